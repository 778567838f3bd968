from typing import Annotated

from warassist.engine.prompts import Kind
from warassist.mechanics.house_rules import HouseRule, HouseRules


class Club(HouseRules):
    ending: Annotated[str, HouseRule("Ends", {"score": "On VP", "time": "On time"})] = "time"
    weeks: Annotated[int, HouseRule("Weeks", only_if=("ending", "time"))] = 8
    ruins: Annotated[int | None, HouseRule("Ruins", hint="As on the map", set_up_only=True)] = None


def test_each_declaration_gives_a_form_field_at_its_default():
    assert [(field.name, field.kind, field.default, field.required, field.hint) for field in Club.form_fields()] == [
        ("ending", Kind.CHOICE, "time", True, ""),
        ("weeks", Kind.NUMBER, 8, True, ""),
        ("ruins", Kind.NUMBER, None, False, "As on the map"),
    ]


def test_only_the_rules_that_are_set_and_matter_are_described():
    assert Club().described() == [("Ends", "On time"), ("Weeks", "8")]
    assert Club(ending="score", ruins=0).described() == [("Ends", "On VP"), ("Ruins", "0")]
