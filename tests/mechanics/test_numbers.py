"""A source's numbers as house rules."""

import random

import pytest
from pydantic import model_validator

from warassist.dice import Dice
from warassist.errors import BadInput
from warassist.mechanics.house_rules import HouseRules
from warassist.mechanics.numbers import dice, dice_list, number, numbers, roll_needed
from warassist.rules import NAMES, rule_set


class Club(HouseRules):
    income: int = number(100, "Income", "Money")
    hits_on: int = roll_needed(4, "Hits on", "Strikes")
    prices: tuple[int, ...] = numbers((500, 1000), "Prices", "Money", count=range(1, 4), rising=True)
    damage: Dice = dice("D6", "Damage", "Strikes")
    blast: tuple[Dice, ...] = dice_list("2D6, D6", "Blast", "Strikes", count=2)

    @model_validator(mode="after")
    def _affordable(self):
        if self.income > self.prices[0]:
            raise ValueError("Income must not be more than the first price")
        return self


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("income", " 150 ", 150),
        ("income", "", 100),
        ("hits_on", "5+", 5),
        ("prices", "500,750", (500, 750)),
        ("prices", "500, 750, 1,000", (500, 750, 1000)),
        ("prices", "500;1,250", (500, 1250)),
        ("prices", [600, "1 200"], (600, 1200)),
        ("prices", 900, (900,)),
        ("damage", "2d3 + 1", Dice.read("2D3+1")),
        ("blast", "3D6,2", (Dice.read("3D6"), Dice.read("2"))),
    ],
)
def test_a_value_is_read_as_people_type_it_and_survives_being_saved(name, typed, value):
    rules = Club.of({name: typed})
    assert getattr(rules, name) == value
    assert Club.model_validate_json(rules.model_dump_json()) == Club.of(rules.typed()) == rules


@pytest.mark.parametrize(
    ("name", "typed", "reason"),
    [
        ("income", "lots", "“Income” needs a whole number, not 'lots'"),
        ("income", -1, "must be from 0 to 100,000, not -1"),
        ("income", 501, "Income must not be more than the first price"),
        ("hits_on", 7, "from 1 to 6"),
        ("prices", "750,500", "750 is followed by 500"),
        ("prices", "500,750,1,000", "Write 1,000 as 1000"),
        ("prices", "1,2,3,4", "needs 1 to 3 values"),
        ("damage", "D6-3", "D6-3 rolls -2 to 3"),
        ("blast", "D6, much", "not a dice expression"),
        ("incom", 1, "no house rule 'incom'. Did you mean 'income'"),
    ],
)
def test_a_value_that_cannot_work_is_refused_with_the_reason(name, typed, reason):
    with pytest.raises(BadInput, match=reason):
        Club.of({name: typed})


def test_only_a_changed_number_is_stored_and_listed_as_a_house_rule():
    rules = Club.of({"income": 100, "blast": "3D6,D6"})
    assert (rules.model_dump(), rules.described()) == ({"blast": "3D6, D6"}, [("Blast", "3D6, D6")])
    assert [each.change for each in rules.figures().values() if each.change] == ["Blast: 3D6, D6, in place of 2D6, D6."]


def test_the_table_keeps_each_topics_numbers_together():
    assert [field.name for field in Club.form_fields()] == ["income", "prices", "hits_on", "damage", "blast"]


def test_random_numbers_always_work_together():
    tried = [Club.of(Club.at_random(random.Random(seed))) for seed in range(30)]
    assert {name for rules in tried for name in rules.model_dump()} == set(Club.declared())


@pytest.mark.parametrize("name", NAMES)
def test_each_number_has_a_label_of_its_own_and_a_clause_that_prints_it(name):
    rules = rule_set(name)
    declared = rules.house_rules.declared()
    assert len({rule.label for rule in declared.values()}) == len(declared)
    printed = {each for clause in rules.rulebook.clauses.values() for each in clause.numbers}
    assert {each for each, rule in declared.items() if rule.number} <= printed
