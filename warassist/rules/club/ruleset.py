"""The rule set that a club's file amounts to, as a list of its parts."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from warassist.board import Board, read_map_text
from warassist.engine.fields import PALETTE
from warassist.engine.prompts import choose
from warassist.mechanics.ruleset import Blurb, Demo, RuleSet, RulesFile, SharedClauses
from warassist.rules.club.battle.briefing import ClubTable, briefings
from warassist.rules.club.battle.results import ReportResult, RuleUnplayed
from warassist.rules.club.bots import bot
from warassist.rules.club.bots.faults import faults
from warassist.rules.club.effects.answers import Choose, SkipQuestion
from warassist.rules.club.file import book
from warassist.rules.club.file.reading import Club, read_club
from warassist.rules.club.setup.begin import begin
from warassist.rules.club.setup.boards import ClubCartography, own_board
from warassist.rules.club.setup.rule_changes import ChangeRules
from warassist.rules.club.setup.season import ClubSeason
from warassist.rules.club.state import War
from warassist.rules.club.turn import corrections, flow, gm_actions, orders, scoring, sealing
from warassist.rules.club.view.facts import facts, suppose_owner
from warassist.rules.club.view.gm_tools import gm_tools
from warassist.rules.club.view.prompts import prompts
from warassist.rules.club.view.scene import Details, scene

COMMANDS = (
    *(orders.GiveOrder, orders.Pass, sealing.Seal, sealing.Unseal, sealing.Reveal, Choose, flow.MoveOn, flow.Finish),
    *(ReportResult, RuleUnplayed, gm_actions.StartBattle, gm_actions.Rebrief, gm_actions.RollOnTable, SkipQuestion),
    *(corrections.SetOwner, corrections.SetKind, corrections.ClearPlace, corrections.SetCounter, corrections.Award),
    *(corrections.SetStructure, corrections.AddToken, corrections.SetToken, ChangeRules),
)
_DEMO_PLAYERS, _DEMO_ROUND = 4, 3


@dataclass(frozen=True, kw_only=True, eq=False)
class ClubRuleSet(RuleSet[War, Details]):
    """A state has the text of its own rules, and is restored `under` those, whichever file the campaign began with."""

    club: Club
    map_text: str = ""
    """The map that came with the file, if one did."""

    @property
    def source(self) -> RulesFile:
        return RulesFile(self.club.text, self.map_text)

    @property
    def has_map(self) -> bool:
        return not self.club.document.pool

    def sample_map(self) -> Board:
        return self._sample_map

    @cached_property
    def _sample_map(self) -> Board:
        return read_map_text(self.map_text) if self.map_text and self.has_map else own_board(self.club.document)

    def under(self, text: str) -> "ClubRuleSet":
        """Return this rule set as another rules file makes it."""
        return self if text == self.club.text else _under(self, text)


@lru_cache(maxsize=16)
def _under(rules: ClubRuleSet, text: str) -> ClubRuleSet:
    return replace(rules, **_own_parts(read_club(text)))


def _own_parts(club: Club) -> dict[str, Any]:
    """Return the parts of a rule set that differ from one file to another."""
    document = club.document
    players = min(max(_DEMO_PLAYERS, len(document.sides), document.min_players), document.max_players)
    side = choose("side", "Side", {"": "Any", **{name: name for name in document.sides}})
    return {
        "club": club,
        "rulebook": club.book,
        "player_counts": range(document.min_players, document.max_players + 1),
        "entrant_fields": (side,) if document.sides else (),
        "cartography": ClubCartography(document),
        "demo": Demo(entrants=[{"name": name} for name in list(PALETTE)[:players]], is_ready=_shows_the_rules_off),
        "blurb": Blurb(text=document.about),
    }


def _shows_the_rules_off(war: War) -> bool:
    last = war.document.ending.after_rounds or bot.SEASON_ROUNDS
    is_fighting = any(battle.status == "ready" for battle in war.battles)
    return bool(war.verdict) or war.round >= min(last, _DEMO_ROUND if is_fighting else 2 * _DEMO_ROUND + 1)


@lru_cache(maxsize=16)
def club_rule_set(file: RulesFile) -> ClubRuleSet:
    """Return the rule set for a rules file, or raise `BadRules`."""
    return ClubRuleSet(
        **_own_parts(read_club(file.text)),
        map_text=file.map_text,
        clauses=SharedClauses(
            corrections=book.GM_TOOLS,
            season=book.SEASON,
            ending=book.ENDING,
            battle=book.RESULTS,
            unplayed=book.RESULTS,
        ),
        state=War,
        set_up=begin,
        season=ClubSeason(),
        commands=COMMANDS,
        follow_through=flow.follow_through,
        prompts=prompts,
        gm_tools=gm_tools,
        standings=scoring.standings,
        briefings=briefings,
        table=ClubTable(),
        scene=scene,
        turn_order=lambda war: war.order if war.this_phase.orders == "in turn" else (),
        has_secrets=lambda war: war.ordering == "sealed",
        facts=facts,
        suppose_owner=suppose_owner,
        faults=faults,
        bot=bot.bot,
        keen_bot=bot.keen_bot,
        bot_assumptions=bot.ASSUMPTIONS,
    )
