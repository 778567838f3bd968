"""Players who leave or join, house rules that change, and an early end."""

from dataclasses import replace

from warassist.engine.commands import Refusal
from warassist.engine.log import Step, Tone
from warassist.engine.prompts import FormField, pick_place
from warassist.engine.state import Verdict
from warassist.mechanics.season import Season
from warassist.rules.culdor.battle.results import settle
from warassist.rules.culdor.battle.state import Result
from warassist.rules.culdor.house_rules import Battles, HouseRules
from warassist.rules.culdor.setup.bases import has_room
from warassist.rules.culdor.setup.newcomers import best_landing, cannot_land, land
from warassist.rules.culdor.state import Army, Phase, Player, Turn, TurnStep, War
from warassist.rules.culdor.turn.assets import assets
from warassist.rules.culdor.turn.capture import consequences, declare, knock_out
from warassist.rules.culdor.turn.rounds import call_an_end


class CuldorSeason(Season[War]):
    entrant = Army

    def leave(self, war: War, player: str, step: Step) -> None:
        if war.holdings(player):
            step.say(f"{player}'s land goes neutral.", war.rules.clauses.season)
        with consequences(war, step):
            knock_out(war, step, player)
            if war.in_set_up:
                war.bases.pop(player, None)
        if war.turn and war.turn.player == player:
            war.turn = Turn(player=player, step=TurnStep.DONE)
        for battle in [each for each in war.battles if player in each.players and not each.result]:
            settle(war, step, battle, Result(outcome=None, played=False))
        if len(war.in_play) == 1:
            text = f"{war.in_play[0]} wins the campaign, as the last player in it."
            declare(
                war, step, Verdict(winners=tuple(war.in_play), text=text, clause=war.rules.clauses.season, by_rule=True)
            )

    def join_fields(self, war: War) -> list[FormField]:
        hq = replace(pick_place("place", "HQ"), hint="Best free site", required=False)
        return [] if war.in_set_up else [hq]

    def cannot_join(self, war: War, entrant: Army, place: str | None) -> Refusal | None:
        if war.in_set_up:
            if place:
                return Refusal(
                    "During set-up a newcomer picks an HQ in turn, so give no hex.", war.rules.clauses.season
                )
            return (
                None
                if has_room(war, newcomers=1)
                else Refusal("The map has no room for another base.", war.rules.clauses.season)
            )
        if place:
            return cannot_land(war, place)
        return None if best_landing(war) else Refusal("The map has no room for another base.", war.rules.clauses.season)

    def join(self, war: War, entrant: Army, place: str | None, step: Step) -> None:
        player = Player(**entrant.model_dump())
        if war.in_set_up:
            war.players[player.name] = player
            return
        land(war, step, player, place or str(best_landing(war)))
        step.say(f"{player.name} takes turns from the next initiative roll.", war.rules.clauses.season)

    def cannot_change(self, war: War, new: HouseRules) -> Refusal | None:
        old = war.house_rules
        if new.stages < war.stage:
            return Refusal(f"Stage {war.stage} has begun, so there cannot be fewer stages than that.", "culdor/stages")
        if new.stages == war.stage and war.phase is Phase.STAGE_END:
            return Refusal(f"Stage {war.stage} has been won. To stop here, end the campaign.", "culdor/stages")
        if war.battles and old.battles is Battles.BATCHED and new.battles is Battles.STRICT:
            return Refusal("Battles have been batched this round. Settle them first.", "culdor/batching")
        return None

    def change(self, war: War, new: HouseRules, step: Step) -> None:
        if new.story_vp is not war.house_rules.story_vp and any(each.stories_banked for each in war.players.values()):
            step.say("VP that are banked already stay banked.", "culdor/story-vp", Tone.WARNING)
        with consequences(war, step):
            war.house_rules = new
        for battle in war.battles if new.battles is Battles.BATCHED else ():
            battle.frozen = battle.frozen or {player: assets(war, player) for player in battle.players}

    def end(self, war: War, step: Step) -> None:
        call_an_end(war, step)
