"""How a rule set turns a position on paper into its state."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from warassist.engine.log import Record, Step, Tone
from warassist.engine.rolls import DiceSource
from warassist.engine.seats import GM, PUBLIC
from warassist.engine.standings import Standing
from warassist.engine.words import counted, halves, score_in_words
from warassist.errors import BadInput
from warassist.mechanics.battles import record_battle
from warassist.mechanics.setup import Setup
from warassist.mechanics.sides import SidedState
from warassist.mechanics.state import CampaignState, W
from warassist.mechanics.under_way import rows
from warassist.mechanics.under_way.paper import Paper
from warassist.mechanics.under_way.tables import Table
from warassist.mechanics.under_way.transcript import Transcript

_MOST_PROBLEMS_TOLD = 5


@dataclass(frozen=True)
class Total:
    """A player's score as it is worked out, and as the club's paper has it."""

    standing: Standing
    on_paper: float | None

    @property
    def differs(self) -> bool:
        return self.on_paper not in (None, self.standing.total)


@dataclass(frozen=True)
class Transcribed:
    """What a transcript amounts to. While there are `problems`, the state can be drawn but not played."""

    state: CampaignState
    when: str
    """Where play stands, as in "the start of round 5"."""
    totals: Sequence[Total]
    battles: Sequence[Record]
    problems: Sequence[str]
    warnings: Sequence[str]

    def log(self, step: Step) -> None:
        """Write the campaign's first step, or raise `BadInput` if there are problems. It names no secret."""
        if self.problems:
            more = len(self.problems) - _MOST_PROBLEMS_TOLD
            rest = [f"And {counted(more, 'more problem')}."] if more > 0 else []
            raise BadInput(" ".join([*self.problems[:_MOST_PROBLEMS_TOLD], *rest]))
        rules = self.state.rules
        clause, unit = rules.clauses.corrections, rules.scene(self.state, PUBLIC).score
        step.announce(f"The campaign is already under way on {self.state.board.name}, at {self.when}.", clause)
        for total in self.totals:
            row = total.standing
            parts = ", ".join(f"{item.label} {halves(item.points)}" for item in row.items if item.points)
            score = score_in_words(row.total, unit) + f" ({parts})" * bool(parts)
            step.say(f"{row.player} {'is out, with' if row.out else 'has'} {score}.", clause, players=[row.player])
            if total.differs:
                step.say(f"The paper gives {row.player} {total.on_paper:g} instead.", clause, Tone.WARNING)
        if self.battles:
            step.say(f"The records hold {counted(len(self.battles), 'past battle')}.", clause)
        for warning in self.warnings:
            step.say(warning, clause, Tone.WARNING, (GM,))
        step.records += self.battles


class UnderWay(Generic[W]):
    """A rule set's tables for a campaign that is already under way. Extend it with the tables and with `fill`."""

    round_noun = "round"
    campaign: Table[Any]
    """Its row has `round`, unless `set_round` is replaced."""
    map: Table[Any] = rows.map_table(rows.MapRow)
    """Each column after the first must be a choice, since it is painted."""
    players: Table[Any] = rows.players_table(rows.PlayerRow)
    others: Sequence[Table[Any]] = ()
    battles: Table[Any] = rows.battles_table(rows.RoundBattleRow)

    @property
    def tables(self) -> list[Table[Any]]:
        return [self.campaign, self.map, self.players, *self.others, self.battles]

    def fill(self, war: W, paper: Paper) -> None:
        """Set the rest of the state, once the round, the owners, the awards and who is out have been set.

        Leave nothing of what the usual set-up dealt or drew, and leave the state fit to draw whatever is refused.
        """
        raise NotImplementedError

    def set_round(self, war: W, paper: Paper) -> str:
        """Put the state between two rounds, and return that moment in words."""
        row = paper.row(self.campaign)
        war.round = row.round - 1 if row else 0
        return f"the start of {self.round_noun} {war.round + 1}"

    def record(self, war: W, paper: Paper, row: Any, step: Step) -> None:
        """Add a row of past battles to the step's records."""
        if paper.row(self.campaign) and row.round > war.round:
            paper.refuse(row, f"A past battle comes before {self.round_noun} {war.round + 1}, which is the next.")
        record_battle(step, row.round, row.place, (row.attacker, row.defender), row.size, row.result, played=True)

    def transcribe(self, setup: Setup, opening: W, transcript: Transcript) -> Transcribed:
        """Return what a transcript makes of a new campaign's `opening` state, which is left as it is."""
        war, step = opening.draft(), Step(DiceSource(seed=None))
        paper = Paper(transcript, setup, war)
        when = self.set_round(war, paper)
        self._set_players_and_owners(war, paper)
        self.fill(war, paper)
        for row in paper.rows(self.battles):
            if row.attacker == row.defender:
                paper.refuse(row, f"{row.attacker} cannot be both the attacker and the defender.")
            self.record(war, paper, row, step)
        if not paper.problems:
            paper.problems += (f"That position cannot arise: {fault}." for fault in war.rules.all_faults(war))
        players = paper.by_player(self.players)
        totals = [Total(row, players[row.player].total) for row in war.rules.standings(war)]
        battles = sorted(step.records, key=lambda record: record.facts["round"])
        return Transcribed(war, when, totals, battles, paper.problems, paper.warnings)

    def _set_players_and_owners(self, war: W, paper: Paper) -> None:
        for name, player in paper.by_player(self.players).items():
            war.players[name].out = player.out
            if points := getattr(player, "awarded", 0):
                war.awards[name] = int(points) if float(points).is_integer() else points
        war.owners = {}
        for row in paper.rows(self.map):
            if row.owner and war.players[row.owner].out and not war.rules.season.leavers_keep_land:
                paper.refuse(row, f"{row.owner} is out of the campaign, so holds nothing.")
            else:
                war.set_owner(row.place, row.owner)
        if isinstance(war, SidedState):
            for side in (side for side, team in war.teams.items() if not team):
                paper.refuse(self.players, f"Everyone on {side} is out, so the campaign would be over.")
        elif len(war.in_play) < 2:
            paper.refuse(self.players, "Fewer than two players are left, so the campaign would be over.")
