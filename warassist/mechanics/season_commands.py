"""The GM's commands that are the same under every rule set, and their forms."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from pydantic import ConfigDict, JsonValue

from warassist.engine.commands import Command, Refusal
from warassist.engine.content import ContentList
from warassist.engine.fields import PALETTE, Model, Name, OptionalReason, PlaceName, PlayerName, Words
from warassist.engine.log import Step, Tone
from warassist.engine.prompts import Action, FormField, Kind, Prompt, choose, form
from warassist.engine.reading import validated
from warassist.engine.seats import GM
from warassist.engine.state import Entrant, State
from warassist.engine.words import counted, listed
from warassist.errors import BadInput
from warassist.mechanics.ruleset import RuleSet
from warassist.uploads.names import find_name

Rules = RuleSet[Any]


class Upkeep(Command[State]):
    """The referee hands these the rule set, in place of calling `obstacle` and `apply`."""

    def obstacle_for(self, rules: Rules, state: State) -> Refusal | None:
        """May raise `BadInput`, for fields that only the rule set can read."""
        return None

    def carry_out(self, rules: Rules, state: State, step: Step) -> None:
        raise NotImplementedError


class _OpenEnded(Upkeep):
    """Also takes fields that the rule set names."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, JsonValue]


def in_play(rules: Rules, state: State) -> list[str]:
    out = {row.player for row in rules.standings(state) if row.out}
    return [name for name in rules.players(state) if name not in out and name not in state.left]


def _because(reason: str) -> str:
    return f" Reason: {reason}" if reason else ""


class Leave(Upkeep):
    verb = "leave"
    who: PlayerName
    reason: OptionalReason = ""

    def obstacle_for(self, rules: Rules, state: State) -> Refusal | None:
        if not (player := find_name(self.who, state.players)):
            return Refusal(f"There is no player called {self.who}. The players are {listed(state.players)}.")
        if player not in in_play(rules, state):
            return Refusal(f"{player} is out of the campaign already.", rules.season.clause)
        return None

    def carry_out(self, rules: Rules, state: State, step: Step) -> None:
        player = str(find_name(self.who, state.players))
        step.announce(f"{player} leaves the campaign.{_because(self.reason)}", rules.season.clause)
        state.left.append(player)
        for report in state.reports.values():
            report.judges = tuple(judge for judge in report.judges if judge != player)
        rules.season.leave(state, player, step)


def _spare_colours(state: State) -> dict[str, str]:
    """Those that nobody has had come first, then those of players who have left."""
    holders = {player.colour: name for name, player in state.players.items()}
    spare = {name: colour for name, colour in PALETTE.items() if holders.get(colour) in (None, *state.left)}
    return dict(sorted(spare.items(), key=lambda item: item[1] in holders))


class Join(_OpenEnded):
    """Also takes whatever the rule set asks of a player at set-up."""

    verb = "join"
    name: Name
    place: PlaceName | None = None
    colour: Words = ""

    def obstacle_for(self, rules: Rules, state: State) -> Refusal | None:
        most = rules.player_counts[-1]
        if len(in_play(rules, state)) >= most or not _spare_colours(state):
            return Refusal(f"{rules.rulebook.title} takes {most} players at most.", rules.season.clause)
        entrant = self._entrant(rules, state)
        if namesake := find_name(entrant.name, state.players):
            return Refusal(f"This campaign has had a player called {namesake}; each needs their own name.")
        for name, player in state.players.items():
            if player.colour == entrant.colour and name not in state.left:
                return Refusal(f"{name} has that colour; each player needs their own.")
        if self.place and self.place not in state.board:
            return Refusal(f"There is no {state.board.noun} called {self.place} on this map.")
        return rules.season.cannot_join(state, entrant, self.place)

    def carry_out(self, rules: Rules, state: State, step: Step) -> None:
        step.announce(f"{self.name} joins the campaign.", rules.season.clause)
        rules.season.join(state, self._entrant(rules, state), self.place, step)

    def _entrant(self, rules: Rules, state: State) -> Entrant:
        spare = _spare_colours(state)
        colour = self.colour or spare.get(self.name.title()) or next(iter(spare))
        details = {field: value for field, value in self.__pydantic_extra__.items() if value not in (None, "")}
        entrant = validated(rules.season.entrant, {**details, "name": self.name, "colour": colour})
        # A stored step keeps its own spelling, which the steps after it use.
        return entrant.model_copy(update={"name": self.name})


class ChangeHouseRules(_OpenEnded):
    """Takes any of the rule set's house rules. Whatever is left out stays as it is."""

    verb = "house-rule"

    def obstacle_for(self, rules: Rules, state: State) -> Refusal | None:
        changes = self._changes(rules, state)
        if not changes:
            return Refusal("That would change no house rule.")
        for name, (label, _) in changes.items():
            if name in rules.season.set_up_only:
                return Refusal(f"“{label}” was settled at set-up, and cannot change now.", rules.season.clause)
        return rules.season.cannot_change(state, self._new(state))

    def carry_out(self, rules: Rules, state: State, step: Step) -> None:
        for label, change in self._changes(rules, state).values():
            step.announce(f"A house rule changes from now on. {label}: {change}.", rules.season.clause)
        rules.season.change(state, self._new(state), step)

    def _new(self, state: State) -> Model:
        values = {**state.house_rules.model_dump(mode="json"), **self.__pydantic_extra__}
        return validated(type(state.house_rules), values, "House rules: ")

    def _changes(self, rules: Rules, state: State) -> dict[str, tuple[str, str]]:
        old, new = state.house_rules.model_dump(mode="json"), self._new(state).model_dump(mode="json")
        fields = {field.name: field for field in rules.house_rule_fields}
        changed = [fields.get(name) or FormField(name, name, Kind.TEXT) for name in old if old[name] != new[name]]
        return {
            field.name: (field.label, f"{in_words(field, new[field.name])} (was: {in_words(field, old[field.name])})")
            for field in changed
        }


def in_words(field: FormField, value: object) -> str:
    if isinstance(value, bool) and field.kind is Kind.FLAG:
        return "Yes" if value else "No"
    if value in (None, ""):
        return field.hint or "Not set"
    labels = {choice.value.casefold(): choice.label for choice in field.choices or ()}
    return labels.get(str(value).casefold(), str(value))


def prefilled(field: FormField, values: Mapping[str, Any]) -> FormField:
    """The blank, with its value in `values` as its default."""
    if field.name not in values:
        return field
    value = values[field.name]
    if field.kind is Kind.CHOICE:
        text = "" if value is None else str(value).casefold()
        value = next((each.value for each in field.choices or () if each.value.casefold() == text), field.default)
    elif isinstance(value, list) and field.kind is not Kind.MANY:
        value = ", ".join(map(str, value))
    return replace(field, default=value)


class EndCampaign(Upkeep):
    verb = "end-campaign"
    reason: OptionalReason = ""

    def carry_out(self, rules: Rules, state: State, step: Step) -> None:
        step.say(f"The GM ends the campaign.{_because(self.reason)}", rules.season.ending_clause, Tone.GM)
        rules.season.end(state, step)


def find_list(rules: Rules, name: str) -> ContentList[Any]:
    for content in rules.lists:
        if name.casefold() in (content.name, content.title.casefold()):
            return content
    names = listed(content.name for content in rules.lists) if rules.lists else "none"
    raise BadInput(f"{rules.rulebook.title} has no list called {name!r}. It has {names}.")


class SetList(Upkeep):
    """Replace a whole list. With no `rows`, it goes back to the samples."""

    verb = "set-list"
    name: Name
    rows: tuple[dict[str, JsonValue], ...] | None = None

    def obstacle_for(self, rules: Rules, state: State) -> Refusal | None:
        content = find_list(rules, self.name)
        if self._rows(content) == list(content.of(state)):
            return Refusal(f"That would change nothing in {content.title}.")
        return None

    def carry_out(self, rules: Rules, state: State, step: Step) -> None:
        content = find_list(rules, self.name)
        old, new = content.of(state), self._rows(content)
        change = f"{counted(len(new), 'row')}, {sum(row not in old for row in new)} of them new or changed"
        step.say(f"The GM edits the {content.title.lower()}: {change}.", content.clause, Tone.GM)
        content.keep(state, new, step)

    def _rows(self, content: ContentList[Any]) -> list[Any]:
        return content.read(content.samples if self.rows is None else self.rows)


UPKEEP = Leave, Join, ChangeHouseRules, EndCampaign, SetList


def upkeep_tools(rules: Rules, state: State) -> Prompt:
    return Prompt("tools/season", (GM,), "The campaign", tuple(_forms(rules, state)), optional=True)


def _forms(rules: Rules, state: State) -> Iterator[Action]:
    reason = FormField("reason", "Reason, for the log", Kind.TEXT, required=False)
    playing = in_play(rules, state)
    yield form("A player leaves", Leave, choose("who", "Player", playing), reason)
    if (colours := _spare_colours(state)) and len(playing) < rules.player_counts[-1]:
        basics = FormField("name", "Name", Kind.TEXT), choose("colour", "Colour", list(colours))
        asked = {each.name: each for each in (*basics, *rules.entrant_fields, *rules.season.join_fields(state))}
        yield form("A player joins", Join, *asked.values())
    now = state.house_rules.model_dump(mode="json")
    if fields := [
        prefilled(each, now) for each in rules.house_rule_fields if each.name not in rules.season.set_up_only
    ]:
        yield form("Change a house rule", ChangeHouseRules, *fields)
    yield form("End the campaign on the standings", EndCampaign, reason)
