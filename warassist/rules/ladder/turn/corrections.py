"""The GM's own commands."""

from pydantic import Field

from warassist.engine.commands import Command, Refusal
from warassist.engine.fields import Name, PlaceName, PlayerName, PlayerOrNobody, Reason
from warassist.engine.log import Step, Tone
from warassist.rules.ladder.battle.state import Seal
from warassist.rules.ladder.calculators.dates import Day, in_full, spoken
from warassist.rules.ladder.history import Chapter
from warassist.rules.ladder.player import UNIQUE_DEFENCES, Death
from warassist.rules.ladder.setup.begin import season_told
from warassist.rules.ladder.state import Token, War
from warassist.rules.ladder.turn.passing_time import turn_to
from warassist.rules.ladder.turn.tokens import can_hold, idle_tokens


class _Correction(Command[War]):
    def battle_obstacle(self, war: War) -> Refusal | None:
        return None

    def obstacle(self, war: War) -> Refusal | None:
        return war.not_open() or self.battle_obstacle(war)

    def note(self, step: Step, change: str, reason: str) -> None:
        step.say(f"The GM {change}. Reason: {reason}", "ladder/gm", Tone.GM)


class SetOwner(_Correction):
    """With no `owner`, the hex is nobody's. It leaves no remnant, and clears no other lock."""

    verb = "set-owner"
    hex: PlaceName
    owner: PlayerOrNobody = ""
    reason: Reason

    def battle_obstacle(self, war: War) -> Refusal | None:
        if refusal := war.no_such_hex(self.hex) or (war.no_such_player(self.owner) if self.owner else None):
            return refusal
        if war.owners.get(self.hex, "") == self.owner:
            return Refusal(f"{self.hex} is {self.owner or 'nobody'}'s already.")
        return Refusal(f"{self.hex} is being fought over. Void the battle first.") if self.hex in war.games else None

    def apply(self, war: War, step: Step) -> None:
        self.note(step, f"gives {self.hex} to {self.owner or 'nobody'}", self.reason)
        give(war, self.hex, self.owner or None)


def give(war: War, hex: str, owner: str | None) -> None:
    """Move a hex with no battle."""
    if war.calendar:
        chapter = Chapter(date=war.calendar.current, holder=war.owners.get(hex), owner=owner)
        war.history.setdefault(hex, []).append(chapter)
    war.hand_over(hex, owner)
    if owner:
        war.players[owner].locks.pop(hex, None)
    if war.remnants.get(hex) == owner:
        war.remnants.pop(hex, None)


class SetRemnant(_Correction):
    """With no `former` owner, the hex has no remnant."""

    verb = "set-remnant"
    hex: PlaceName
    former: PlayerOrNobody = ""
    reason: Reason

    def battle_obstacle(self, war: War) -> Refusal | None:
        if refusal := war.no_such_hex(self.hex) or (war.no_such_player(self.former) if self.former else None):
            return refusal
        if war.owners.get(self.hex) == self.former:
            return Refusal(f"{self.former} owns {self.hex}, so cannot be its former owner.", "ladder/former-owner")
        if (game := war.games.get(self.hex)) and game.remnant:
            return Refusal(f"{game.remnant} has joined the battle for {self.hex}. They must withdraw first.")
        return None

    def apply(self, war: War, step: Step) -> None:
        self.note(step, f"gives the remnant at {self.hex} to {self.former or 'nobody'}", self.reason)
        war.remnants.pop(self.hex, None)
        if self.former:
            war.remnants[self.hex] = self.former
        if game := war.games.get(self.hex):
            game.remnant_declined = False


class SetLock(_Correction):
    verb = "set-lock"
    player: PlayerName
    hex: PlaceName
    locked: bool
    reason: Reason

    def battle_obstacle(self, war: War) -> Refusal | None:
        if refusal := war.no_such_player(self.player) or war.no_such_hex(self.hex):
            return refusal
        if war.owners.get(self.hex) == self.player and self.hex not in war.players[self.player].locks:
            return Refusal(f"{self.hex} is {self.player}'s own.")
        return None

    def apply(self, war: War, step: Step) -> None:
        self.note(step, f"{'locks' if self.locked else 'unlocks'} {self.hex} for {self.player}", self.reason)
        war.players[self.player].locks.pop(self.hex, None)
        if self.locked:
            war.players[self.player].locks[self.hex] = war.season.current


class GiveToken(_Correction):
    verb = "give-token"
    player: PlayerName
    token: int = Field(ge=1, le=2)
    reason: Reason

    def battle_obstacle(self, war: War) -> Refusal | None:
        if refusal := war.no_such_player(self.player):
            return refusal
        if self.token not in idle_tokens(war):
            return Refusal(f"Token {self.token} is in a battle, or is not in play.", "ladder/tokens")
        if self.player in war.holders:
            return Refusal(f"{self.player} holds a token already.", "ladder/stalled-token")
        if not can_hold(war, self.player, [name for name, number in war.holders.items() if number != self.token]):
            return Refusal(f"{self.player} would have nobody to attack.", "ladder/stalled-token")
        return None

    def apply(self, war: War, step: Step) -> None:
        self.note(step, f"gives a token to {self.player}", self.reason)
        for number, token in war.tokens.items():
            if not token.holder or token.heir == self.player:
                war.tokens[number] = token.model_copy(update={"heir": None, "attacked_by": None})
        # The old holder stays on it until tokens are handed out, which logs their loss.
        war.tokens[self.token] = Token(since=war.season.current, heir=self.player, holder=war.tokens[self.token].holder)


class SetUniqueDefences(_Correction):
    verb = "set-unique-defences"
    player: PlayerName
    used: int = Field(ge=0, le=UNIQUE_DEFENCES)
    reason: Reason

    def battle_obstacle(self, war: War) -> Refusal | None:
        return war.no_such_player(self.player)

    def apply(self, war: War, step: Step) -> None:
        used = f"{self.used} of {UNIQUE_DEFENCES}"
        self.note(step, f"counts {used} defences with unique characters for {self.player}", self.reason)
        war.players[self.player].unique_defences = self.used


class SetUnique(_Correction):
    """With no day on which they `died`, the character's latest death is struck out."""

    verb = "set-unique"
    player: PlayerName
    name: Name
    reason: Reason
    died: Day | None = None

    def battle_obstacle(self, war: War) -> Refusal | None:
        if refusal := war.no_such_player(self.player):
            return refusal
        player = war.players[self.player]
        if not self.died and player.spelling(self.name) not in player.uniques:
            return Refusal(f"No death of {self.player}'s {self.name} is on record.")
        return war.out_of_season(self.died) if self.died else None

    def apply(self, war: War, step: Step) -> None:
        player = war.players[self.player]
        name = player.spelling(self.name)
        if self.died:
            self.note(step, f"records that {self.player}'s {name} died on {spoken(self.died)}", self.reason)
            death = Death(name=name, date=self.died)
            player.deaths = [
                *(each for each in player.deaths if (each.name, each.returns) != (name, death.returns)),
                death,
            ]
        else:
            death = max((each for each in player.deaths if each.name == name), key=lambda each: each.date)
            self.note(step, f"strikes out the death of {self.player}'s {name} on {spoken(death.date)}", self.reason)
            player.deaths.remove(death)


class ReopenOptions(_Correction):
    """The defender chooses again, and until then so may the attacker. The dice will fall as they did."""

    verb = "reopen"
    hex: PlaceName
    reason: Reason

    def battle_obstacle(self, war: War) -> Refusal | None:
        if refusal := war.no_game(self.hex):
            return refusal
        return None if war.games[self.hex].posture else Refusal(f"The options for {self.hex} are still open.")

    def apply(self, war: War, step: Step) -> None:
        self.note(step, f"reopens the options for {self.hex}", self.reason)
        game = war.games[self.hex]
        game.posture = game.night_roll = game.defence = None
        game.seal = Seal.UNWRITTEN
        game.shots.pop(game.defender, None)
        war.sealed_notes.pop(self.hex, None)


class MoveOpening(_Correction):
    verb = "set-opening"
    date: Day
    reason: Reason

    def battle_obstacle(self, war: War) -> Refusal | None:
        moved = war.season.model_copy(update={"opened": self.date})
        played = (chapter.date for chapters in war.history.values() for chapter in chapters if chapter.played)
        if stray := next((day for day in played if day not in moved), None):
            return Refusal(f"The game of {in_full(stray)} would fall outside the season.", "ladder/date-played")
        return None

    def apply(self, war: War, step: Step) -> None:
        self.note(step, f"moves the opening day to {in_full(self.date)}", self.reason)
        season = war.season
        season.opened = self.date
        if not any(player.games for player in war.players.values()):
            season.today = self.date
            for token in war.tokens.values():
                token.since = self.date
            for game in war.games.values():
                game.declared, game.date = self.date, None
        turn_to(war, step, max(self.date, season.today))
        step.say(season_told(season), "ladder/points")
