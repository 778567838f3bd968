"""What can be recorded while a game is being played: strikes, the nuke, and kills and assists."""

from pydantic import Field, field_validator

from warassist.engine.commands import Refusal
from warassist.engine.fields import Name, Words
from warassist.engine.log import Step
from warassist.engine.rolls import Roll, roll_key
from warassist.engine.words import counted
from warassist.mechanics.targets import NO_SAVE, Targets
from warassist.mechanics.volleys import MAX_TURNS, Volley
from warassist.rules.culdor.battle.firepower import has_nuke, strikes_of
from warassist.rules.culdor.battle.muster import SideCommand
from warassist.rules.culdor.battle.state import Battle, Deeds, Rounds, Salvo
from warassist.rules.culdor.calculators.experience import battle_xp
from warassist.rules.culdor.calculators.nuke import Band, Countdown, Trigger
from warassist.rules.culdor.calculators.strikes import Strike, orbital_damage, volley
from warassist.rules.culdor.pieces import BX, Facility
from warassist.rules.culdor.state import Nuke, War
from warassist.rules.culdor.turn.assets import assets_in, is_hq_battle
from warassist.rules.culdor.turn.characters import no_such_character


def may_strike(war: War, battle: Battle, player: str, strike: Strike, turn: int) -> Refusal | None:
    title, _, clause = strike.profile
    if strike not in strikes_of(war, battle, player):
        if strike is not Strike.ORBITAL:
            return Refusal(f"{player} has no {title} in this battle.", clause)
        if Facility.ARRAY not in assets_in(war, battle, player).facilities:
            return Refusal(f"{player} has no Communications Array, so cannot attack from space.", "culdor/array")
        return Refusal(f"{player} has no active Comm Tower, so rolls an orbital strike as their codex says.", clause)
    for salvo in battle.salvos:
        if (salvo.player, salvo.strike) == (player, strike) and (salvo.turn == turn or not strike.repeats):
            limit = "turn" if strike.repeats else "battle"
            return Refusal(f"{player} used this on turn {salvo.turn}, and it is once per {limit}.", clause)
    if strike.opens_the_battle and turn != 1:
        return Refusal(f"The {title} comes in its owner's first Movement phase.", clause)
    return None


def may_use_nuke(war: War, battle: Battle, player: str) -> Refusal | None:
    if has_nuke(war, battle, player):
        return None
    if war.players[player].nuke is Nuke.SPENT:
        return Refusal(f"{player} has used their one nuke.", "culdor/nuke-kept")
    return Refusal(f"{player} has no nuke for this battle.", "culdor/nuke-parts")


def spend_nuke(war: War, step: Step, battle: Battle, player: str) -> None:
    battle.nukes[player] = Countdown()
    war.players[player].nuke = Nuke.SPENT
    step.announce(
        f"{player} places the nuke at {battle.place}. It is spent, whatever happens.",
        "culdor/nuke-kept",
        places=[battle.place],
    )


def may_field(war: War, battle: Battle, player: str, name: str) -> Refusal | None:
    character = war.players[player].character(name)
    if character and character.unavailable and not is_hq_battle(war, battle):
        return Refusal(f"{character.name} is unavailable, except for a battle at an HQ.", "culdor/unavailable")
    return None


def _roll_key(war: War, battle: Battle, player: str, purpose: str) -> str:
    """Return the key of a roll in a battle. It names the attacker, since a hex can be fought over twice in a round."""
    return roll_key(war.round, purpose, f"{battle.place}/{battle.attacker}/{player}")


class _Firing(SideCommand):
    targets: Targets

    def fire(self, war: War, step: Step, salvo: Salvo, shots: Volley, clause: str) -> None:
        battle = self.battle(war)
        kind = salvo.strike or "nuke"
        earlier = sum((each.player, each.strike) == (self.player, salvo.strike) for each in battle.salvos)
        key = _roll_key(war, battle, self.player, f"{kind} {earlier + 1}")
        salvo.hits = shots.roll(step.dice, Roll(key, salvo.title, self.player))
        battle.salvos.append(salvo)
        wounds = counted(sum(hit.wounds for hit in salvo.hits), "wound")
        step.say(f"{self.player}'s {salvo.title} at {self.place}, turn {salvo.turn}: {wounds}.", clause)
        for hit in salvo.hits:
            if hit.wounds:
                step.say(f"{hit}.", None)


class CallStrike(_Firing):
    """Rolls a strike. `tower` adds the Comm Tower bonus to one that is not orbital, which is the GM's call."""

    verb = "strike"
    strike: Strike
    turn: int = Field(1, ge=1, le=MAX_TURNS)
    save: int = Field(NO_SAVE, ge=2, le=NO_SAVE)
    tower: bool = False
    hits_on: int = Field(4, ge=1, le=6)
    damage: Words = "D3"

    @field_validator("damage")
    @classmethod
    def _readable(cls, damage: str) -> str:
        return str(orbital_damage(damage))

    def seats(self, war: War) -> tuple[str, ...]:
        return () if self.tower else (self.player,)

    def objection(self, war: War) -> Refusal | None:
        return may_strike(war, self.battle(war), self.player, self.strike, self.turn)

    def apply(self, war: War, step: Step) -> None:
        battle, (title, _, clause) = self.battle(war), self.strike.profile
        boosted = self.tower or self.strike is Strike.ORBITAL
        towers = len(assets_in(war, battle, self.player).active(BX.TOWER)) if boosted else 0
        shots = volley(
            self.strike, self.targets, save=self.save, towers=towers, hits_on=self.hits_on, damage=self.damage
        )
        self.fire(war, step, Salvo(player=self.player, strike=self.strike, title=title, turn=self.turn), shots, clause)
        if self.strike is Strike.SUSTAINED and self.player == battle.defender:
            battle.lord_of_war = False


class PlaceNuke(SideCommand):
    verb = "place-nuke"

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := super().obstacle(war):
            return refusal
        placed = self.player in self.battle(war).nukes
        return Refusal("The marker is on the table already.", "culdor/nuke") if placed else None

    def objection(self, war: War) -> Refusal | None:
        return may_use_nuke(war, self.battle(war), self.player)

    def apply(self, war: War, step: Step) -> None:
        spend_nuke(war, step, self.battle(war), self.player)


class TickNuke(SideCommand):
    verb = "tick-nuke"
    trigger: Trigger = Trigger.ROLL

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := super().obstacle(war):
            return refusal
        countdown = self.battle(war).nukes.get(self.player)
        if not countdown or not countdown.ticking:
            return Refusal(f"{self.player} has no nuke counting down.", "culdor/nuke-countdown")
        return None

    def objection(self, war: War) -> Refusal | None:
        return self.battle(war).nukes[self.player].may(self.trigger)

    def apply(self, war: War, step: Step) -> None:
        countdown = self.battle(war).nukes[self.player]
        key = _roll_key(war, self.battle(war), self.player, f"countdown {countdown.turn}")
        roll = Roll(key, f"the nuke on turn {countdown.turn}", self.player)
        countdown.tick(self.trigger, step.dice, roll)
        step.say(countdown.history[-1], "culdor/nuke-countdown")


class NukeDamage(_Firing):
    """Rolls a nuke's blast the first time, and one battle round of fallout each time after that."""

    verb = "nuke-damage"
    bands: dict[str, Band] = {}

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := super().obstacle(war):
            return refusal
        countdown = self.battle(war).nukes.get(self.player)
        if not countdown or not countdown.detonated_on:
            return Refusal(f"No nuke of {self.player}'s has gone off here.", "culdor/nuke")
        if strangers := set(self.bands) - {target.name for target in self.targets}:
            return Refusal(f"{min(strangers)} has a band, but is not among the targets.")
        return None

    def apply(self, war: War, step: Step) -> None:
        countdown = self.battle(war).nukes[self.player]
        salvo = Salvo(player=self.player, strike=None, title=countdown.next_damage, turn=countdown.turn)
        self.fire(war, step, salvo, countdown.damage(self.targets, self.bands), "culdor/nuke")
        countdown.turn += 1


class Tally(SideCommand):
    """Records a character's kills and assists so far. The result form starts from these."""

    verb = "tally"
    name: Name
    rounds: Rounds

    def obstacle(self, war: War) -> Refusal | None:
        return super().obstacle(war) or no_such_character(war, self.player, self.name)

    def objection(self, war: War) -> Refusal | None:
        return may_field(war, self.battle(war), self.player, self.name)

    def apply(self, war: War, step: Step) -> None:
        battle, name = self.battle(war), war.players[self.player].named(self.name).name
        others = [each for each in battle.tallies if (each.player, each.name) != (self.player, name)]
        battle.tallies = [*others, Deeds(player=self.player, name=name, rounds=self.rounds)]
        earned = battle_xp(self.rounds, survived=False, won=False)
        step.say(f"{name} at {self.place}, so far: {earned.working}.", "culdor/xp-per-round")
