"""The GM's command for replacing one of a rule set's lists, such as its missions."""

from typing import Any

from pydantic import JsonValue

from warassist.engine.commands import Refusal
from warassist.engine.content import ContentList
from warassist.engine.fields import Name
from warassist.engine.log import Step, Tone
from warassist.engine.rules import Rules
from warassist.engine.words import counted, listed
from warassist.errors import BadInput
from warassist.mechanics.season_commands import SeasonCommand
from warassist.mechanics.state import CampaignState


def find_list(rules: Rules[Any], name: str) -> ContentList[Any]:
    for content in rules.lists:
        if name.casefold() in (content.name, content.title.casefold()):
            return content
    names = listed(content.name for content in rules.lists) if rules.lists else "none"
    raise BadInput(f"{rules.rulebook.title} has no list called {name!r}. It has {names}.")


class SetList(SeasonCommand):
    """Replace a whole list. With no `rows`, it goes back to the samples."""

    verb = "set-list"
    name: Name
    rows: tuple[dict[str, JsonValue], ...] | None = None

    def obstacle(self, war: CampaignState) -> Refusal | None:
        content = find_list(war.rules, self.name)
        if self._rows(content) == list(content.of(war)):
            return Refusal(f"That would change nothing in {content.title}.")
        return None

    def apply(self, war: CampaignState, step: Step) -> None:
        content = find_list(war.rules, self.name)
        old, new = content.of(war), self._rows(content)
        change = f"{counted(len(new), 'row')}, {sum(row not in old for row in new)} of them new or changed"
        step.say(f"The GM edits the {content.title.lower()}: {change}.", content.clause, Tone.GM)
        content.keep(war, new, step)

    def _rows(self, content: ContentList[Any]) -> list[Any]:
        return content.read(content.samples if self.rows is None else self.rows)
