"""A commander or hero: what is stored of them, and what their XP amounts to."""

from bisect import bisect_right

from pydantic import Field

from warassist.engine.content import labelled
from warassist.engine.fields import Model
from warassist.engine.words import counted
from warassist.rules.culdor.calculators import levels
from warassist.rules.culdor.calculators.levels import Rank, Stat, stat_choice
from warassist.rules.culdor.house_rules import HouseRules
from warassist.uploads.names import name_key


class Character(Model):
    name: str
    rank: Rank
    army: str = ""
    xp: int = 0
    abilities: list[str] = []
    sample_abilities: list[str] = []
    """Those of them that were picked from our invented samples."""
    stat: Stat | None = None
    unavailable: bool = False

    def has_ability(self, ability: str) -> bool:
        return name_key(ability) in map(name_key, self.abilities)

    def levelled(self, rules: HouseRules) -> "LevelledCharacter":
        return LevelledCharacter(**self.model_dump(), rules=rules)


class LevelledCharacter(Character):
    """A copy of a character, with the level and the gains that a club's numbers give them."""

    rules: HouseRules = Field(exclude=True, repr=False)

    @property
    def level(self) -> int:
        return levels.level(self.xp, self.rank, house_rules=self.rules)

    @property
    def next_level_at(self) -> int | None:
        return levels.next_level_at(self.xp, self.rank, house_rules=self.rules)

    @property
    def abilities_due(self) -> int:
        return max(0, bisect_right(self.rank.ability_levels(self.rules), self.level) - len(self.abilities))

    @property
    def stat_due(self) -> bool:
        return self.stat is None and self.level >= self.rules.stat_level

    @property
    def choices_due(self) -> list[str]:
        abilities = [counted(self.abilities_due, "ability")] if self.abilities_due else []
        return [*abilities, *([stat_choice(self.rules)] if self.stat_due else [])]

    @property
    def upgrades(self) -> list[str]:
        """The abilities and improved stats that the character has gained so far."""
        rules, level = self.rules, self.level
        upgrades = [labelled(each, each in self.sample_abilities) for each in self.abilities]
        if wounds := sum(rules.level_wounds[: level - 1]):
            upgrades.append(f"+{counted(wounds, 'Wound')}")
        if level >= rules.aura_level:
            upgrades += [f"Leadership {rules.leadership}", "aura: re-roll all hits"]
        return [*upgrades, *([self.stat.gain(rules)] if self.stat else [])]

    @property
    def summary(self) -> str:
        text = ", ".join(filter(None, [f"Level {self.level} {self.rank.label}", self.army, f"{self.xp} XP"]))
        if upgrades := self.upgrades:
            text += f". Has {', '.join(upgrades)}"
        if choices := self.choices_due:
            text += f". Still to choose: {' and '.join(choices)}"
        return f"{text}."
