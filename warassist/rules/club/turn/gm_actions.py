"""What the GM can set going at any time: a battle between anyone, a new briefing, or a roll on any table."""

from pydantic import Field

from warassist.engine.commands import Command, Refusal
from warassist.engine.fields import OptionalReason
from warassist.engine.log import Step, Tone
from warassist.engine.words import listed
from warassist.mechanics.battles import BattleCommand
from warassist.rules.club.battle.briefing import write_briefing
from warassist.rules.club.battle.declaring import MAX_BATTLES, new_battle
from warassist.rules.club.battle.state import Battle, Fighter
from warassist.rules.club.effects.control import roll_on
from warassist.rules.club.effects.running import Running
from warassist.rules.club.file.book import GM_TOOLS
from warassist.rules.club.file.fields import MAX_COUNT
from warassist.rules.club.formulas.position import Position
from warassist.rules.club.formulas.values import Type
from warassist.rules.club.state import War
from warassist.rules.club.turn.command_fields import AnyPlace, AnyPlayer, Key, Players, not_in_play, unknown


class StartBattle(Command[War]):
    """Starts a battle between anyone. With no `defenders`, each attacker fights for themselves."""

    verb = "start-battle"
    attackers: Players
    defenders: Players = ()
    place: AnyPlace = None
    kind: Key = ""
    reason: OptionalReason = ""

    def obstacle(self, war: War) -> Refusal | None:
        kinds, everyone = war.document.battle_kinds, [*self.attackers, *self.defenders]
        if refusal := unknown(self._kind(war), kinds, "battle") or not_in_play(war, self.place, *everyone):
            return refusal
        if len(war.battles) >= MAX_BATTLES:
            return Refusal(f"{MAX_BATTLES} battles are waiting already.")
        if len(set(everyone)) < len(everyone):
            return Refusal("Nobody can be named twice in one battle.")
        if not self.attackers or len(everyone) + bool(kinds[self._kind(war)].garrison) < 2:
            return Refusal("A battle needs an attacker, and somebody for them to fight.")
        return None

    def apply(self, war: War, step: Step) -> None:
        attackers, defenders = ([Fighter(name=name) for name in names] for names in (self.attackers, self.defenders))
        camps = [attackers, defenders] if defenders else [[each] for each in attackers]
        step.say(f"The GM starts a battle for {listed(self.attackers)}. {self.reason}".strip(), GM_TOOLS, Tone.GM)
        new_battle(war, self._kind(war), self.place, camps, defended=bool(defenders))

    def _kind(self, war: War) -> str:
        return self.kind or next(iter(war.document.battle_kinds))


class Rebrief(BattleCommand[War, Battle]):
    """Works out a battle's army sizes and briefing again, from the position and the rules as they now stand."""

    verb = "rebrief"

    def apply(self, war: War, step: Step) -> None:
        step.say(f"The GM renews the briefing of the battle {self.battle(war).where}.", GM_TOOLS, Tone.GM)
        write_briefing(war, step, self.battle(war))


class RollOnTable(Command[War]):
    """Rolls on any table, for a player and a place if its rows need them."""

    verb = "roll-table"
    table: Key
    of: AnyPlayer = None
    place: AnyPlace = None
    plus: int = Field(0, ge=-MAX_COUNT, le=MAX_COUNT)

    def obstacle(self, war: War) -> Refusal | None:
        return unknown(self.table, war.document.tables, "table") or not_in_play(war, self.place, self.of)

    def apply(self, war: War, step: Step) -> None:
        at, job = Position(war), war.add_job(f"the GM's roll on {self.table}", [])
        run = Running(war, step, at, job, "gm", at.about(at.of_player(self.of), Type.PLACE, self.place), GM_TOOLS)
        step.say(f"The GM rolls on {war.document.tables[self.table].called(self.table)}.", GM_TOOLS, Tone.GM)
        roll_on(run, self.table, self.plus)
        job.frames = run.later
