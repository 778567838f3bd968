"""The XP tracker for Culdor's commanders and heroes."""

from pydantic import Field

from warassist.engine.fields import Model
from warassist.engine.reading import validated
from warassist.engine.words import listed
from warassist.render.pages import draw
from warassist.rules.culdor.calculators.experience import battle_xp
from warassist.rules.culdor.calculators.levels import Rank, level, level_ups, next_level_at, share_of_level
from warassist.rules.culdor.calculators.table_abilities import HEROES
from warassist.rules.culdor.house_rules import HouseRules
from warassist.rules.culdor.turn.characters import ChooseAbility, ChooseStat
from warassist.rules.culdor.view.details import Details
from warassist.widgets.culdor.round_boxes import HINT, RoundBoxes
from warassist.widgets.parts.basics import Column, Html, Notice, Row, Segments, button, note, on_change, toggle
from warassist.widgets.parts.cards import offers_of
from warassist.widgets.parts.fields import Inputs, number
from warassist.widgets.session import SeatSession
from warassist.widgets.table.in_campaign import tables_panel


class _Start(Model):
    xp: int = Field(ge=0, le=100_000)


def _progress(title: str, xp: int, rank: Rank, rules: HouseRules) -> str:
    now, needed = level(xp, rank, house_rules=rules), next_level_at(xp, rank, house_rules=rules)
    status = f"{xp} of {needed} XP for level {now + 1}" if needed else f"{xp} XP, at the top level"
    return draw("panels.progress", f"{title}, level {now}", status, share_of_level(xp, rank, rules))


class XP(Column):
    def __init__(self) -> None:
        self.rank = Segments({rank: rank.label for rank in Rank}, Rank.HERO)
        self._start = Inputs([number("xp", "XP before the battle", 0)], self._update)
        self.boxes = RoundBoxes(self._update)
        self.survived, self.won = toggle("Survived"), toggle("Won")
        self._notice, self._result, self._total = Notice(), Html(), 0
        super().__init__(
            self.rank,
            self._start,
            note(HINT, "culdor/xp-per-round"),
            self.boxes,
            Row(self.survived, self.won),
            self._notice,
            self._result,
            Row(button("Carry to the next battle", self._carry)),
        )
        on_change(self._update, self.rank, self.survived, self.won)
        self._update()

    def _update(self) -> None:
        self._result.show()
        with self._notice.catching():
            before, rank, rules = validated(_Start, self._start.values()).xp, self.rank.value, HouseRules()
            earned = battle_xp(self.boxes.rounds, rules, survived=self.survived.value, won=self.won.value)
            self._total = before + earned.xp
            rows = [("Before", before, "", None), ("This battle", earned.xp, earned.working, "culdor/xp")]
            due = (
                draw("common.note", f"Level {reached} brings {listed(gains)}.", "culdor/levels", "warning")
                for reached, gains in level_ups(before, self._total, rank, rules).items()
            )
            self._result.show(
                draw("panels.ledger", rows, "XP", self._total), _progress(rank.label, self._total, rank, rules), *due
            )

    def _carry(self) -> None:
        total = self._total
        self.boxes.set(())
        self.survived.value = self.won.value = False
        self._start.controls["xp"].value = str(total)
        self._update()


class CampaignXP(Column):
    """The tallies of the open battles, the choices that are due, and every character's progress."""

    def __init__(self, session: SeatSession[Details]) -> None:
        self._session, self._levels = session, Html()
        idle = "No character is in a battle. Their kills and assists appear here when one is."
        tallies = tables_panel(session, [HEROES], idle)
        super().__init__(tallies, offers_of(session, [ChooseAbility.verb, ChooseStat.verb]), self._levels)
        session.watch(self, self._refresh)

    def _refresh(self) -> None:
        characters = self._session.details.characters
        bars = [
            _progress(f"{each.name} ({player})", each.xp, each.rank, each.rules)
            for player in sorted(characters, key=lambda player: player != self._session.seat)
            for each in characters[player]
        ]
        cited = draw("common.cites", ["culdor/xp", "culdor/levels", "culdor/abilities"])
        self._levels.show(*([draw("common.heading", "Progress"), *bars] if bars else []), cited)
