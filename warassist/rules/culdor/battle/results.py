"""Recording a battle's result, and applying it to the map."""

from collections.abc import Iterator

from warassist.engine.commands import Refusal, first_refusal
from warassist.engine.fields import OptionalReason, PlayerName
from warassist.engine.log import Step, Tone
from warassist.engine.words import listed, sentence
from warassist.mechanics.battles import Ruling, record_battle
from warassist.rules.culdor.battle.muster import BattleCommand
from warassist.rules.culdor.battle.state import Battle, Deeds, Outcome, Result
from warassist.rules.culdor.battle.table import may_field, may_use_nuke, spend_nuke
from warassist.rules.culdor.calculators.experience import battle_xp
from warassist.rules.culdor.house_rules import Battles
from warassist.rules.culdor.state import War
from warassist.rules.culdor.turn.capture import capture
from warassist.rules.culdor.turn.characters import gain_xp, no_such_character
from warassist.rules.culdor.turn.entering import defender_name
from warassist.uploads.names import name_key


def is_next_to_settle(war: War, battle: Battle) -> bool:
    """Batched results are held until everyone has moved, and then applied in the order declared."""
    return battle is war.battles[0] and not (war.house_rules.battles is Battles.BATCHED and war.turn)


def settle(war: War, step: Step, battle: Battle, result: Result) -> None:
    war.battles.remove(battle)
    sides = {Outcome.ATTACKER: battle.attacker, Outcome.DEFENDER: battle.defender}
    winner = sides.get(result.outcome) if result.outcome else None
    step.announce(_headline(war, battle, result), "culdor/battle" if result.played else "culdor/unplayed")
    names = battle.attacker, defender_name(war, battle)
    record_battle(step, war.round, battle.hex, names, battle.size, str(result.outcome or "void"), played=result.played)
    if result.outcome in sides:
        for name in battle.players:
            if name == winner:
                war.players[name].won_at = battle.hex
            else:
                war.players[name].lost_at = battle.hex
    for deeds in result.deeds:
        character = war.players[deeds.player].named(deeds.name)
        earned = battle_xp(deeds.rounds, survived=deeds.survived, won=deeds.player == winner)
        step.say(f"{deeds.player}'s {character.name} gains {earned.xp} XP: {earned.working}.", "culdor/xp")
        gain_xp(step, character, earned.xp)
    holder = war.owners.get(battle.hex)
    if winner and war.players[winner].out:
        step.say(f"{winner} is out of the campaign, so takes nothing.", "culdor/batching")
    elif winner and winner != holder:
        step.say(f"{winner} takes {battle.hex}.", "culdor/counter-battle" if battle.countered else "culdor/benefits")
        capture(war, step, battle.hex, winner)
    elif holder:
        step.say(f"{holder} keeps {battle.hex}.", "culdor/draws" if result.outcome is Outcome.DRAW else "culdor/battle")
    elif war.event_at(battle.hex):
        step.say(f"{battle.hex} stays unowned, and anyone may try its event again.", "culdor/story-failure")
    else:
        step.say(f"{battle.hex} stays unowned.", "culdor/draws")


def _headline(war: War, battle: Battle, result: Result) -> str:
    attacker, defender, where = battle.attacker, defender_name(war, battle), war.describe(battle.hex)
    match result.outcome:
        case None:
            return f"The battle between {attacker} and {defender} at {where} is void."
        case Outcome.DRAW:
            return f"{attacker} and {defender} draw at {where}{'' if result.played else ', without a game'}."
        case Outcome.ATTACKER:
            return f"{attacker} beats {defender} at {where}{'' if result.played else ', by forfeit'}."
        case Outcome.DEFENDER:
            return f"{attacker} loses to {defender} at {where}{'' if result.played else ', by forfeit'}."


def _holdups(war: War, battle: Battle) -> Iterator[str]:
    if war.fallen:
        yield "the decision to play on"
    if war.turn and war.house_rules.battles is Battles.BATCHED:
        yield "the rest of this round's moves"
    yield from (f"the result at {each.hex}" for each in war.battles[: war.battles.index(battle)] if not each.result)


def _file(war: War, step: Step, battle: Battle, result: Result) -> None:
    battle.result = result
    if war.fallen or not is_next_to_settle(war, battle):
        step.announce(f"Result held: {_headline(war, battle, result)}", "culdor/batching")
        step.say(f"It waits for {listed(_holdups(war, battle))}.", "culdor/batching")
        draft = war.draft()
        step.foresee(lambda trial: settle(draft, trial, draft.battles[war.battles.index(battle)], result))


class ReportResult(BattleCommand):
    """`deeds` lists the characters who were fielded, and `nukes` the players who placed one."""

    verb = "result"
    winner: Outcome
    deeds: tuple[Deeds, ...] = ()
    nukes: tuple[PlayerName, ...] = ()

    def seats(self, war: War) -> tuple[str, ...]:
        return self.fighters(war)

    def report_subject(self) -> str:
        return f"the battle at {self.hex}"

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := super().obstacle(war):
            return refusal
        for player in (*(deeds.player for deeds in self.deeds), *self.nukes):
            if player not in self.fighters(war):
                return Refusal(f"{player} is not fighting at {self.hex}.", "culdor/battle")
        if len({(deeds.player, name_key(deeds.name)) for deeds in self.deeds}) < len(self.deeds):
            return Refusal("A character can be listed only once.", "culdor/xp")
        return first_refusal(no_such_character(war, each.player, each.name) for each in self.deeds)

    def objection(self, war: War) -> Refusal | None:
        battle = self.battle(war)
        refusals = [
            *(may_field(war, battle, deeds.player, deeds.name) for deeds in self.deeds),
            *(may_use_nuke(war, battle, player) for player in self.nukes),
        ]
        return first_refusal(refusals)

    def apply(self, war: War, step: Step) -> None:
        battle = self.battle(war)
        for player in self.nukes:
            if player not in battle.nukes:
                spend_nuke(war, step, battle, player)
        fielded = {(deeds.player, name_key(deeds.name)) for deeds in self.deeds}
        for tally in battle.tallies:
            if (tally.player, name_key(tally.name)) not in fielded:
                text = f"{tally.name} has a tally, but the result does not list them as fielded, so they gain no XP."
                step.say(text, "culdor/xp-per-round", Tone.WARNING)
        _file(war, step, battle, Result(outcome=self.winner, deeds=self.deeds))


class RuleUnplayed(BattleCommand):
    verb = "unplayed"
    ruling: Ruling
    reason: OptionalReason = ""

    def apply(self, war: War, step: Step) -> None:
        outcomes = {
            Ruling.ATTACKER_FORFEITS: Outcome.DEFENDER,
            Ruling.DEFENDER_FORFEITS: Outcome.ATTACKER,
            Ruling.DRAW: Outcome.DRAW,
        }
        why = f" {sentence(self.reason)}" if self.reason else ""
        step.say(f"The GM rules on the unplayed battle at {self.hex}.{why}", "culdor/unplayed", Tone.GM)
        _file(war, step, self.battle(war), Result(outcome=outcomes.get(self.ruling), played=False))
