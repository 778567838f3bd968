"""What every form and card does: nothing preselected, a price asked once, labels in errors, nothing stale."""

from dataclasses import replace

import pytest

from tests.campaigns import a_campaign, at_battle, in_round_one
from tests.disputes import BATTLES, an_advanced_battle
from tests.seasons import in_mid_play
from tests.widgets.screen import fill, labels, tap, text
from tests.widgets.test_drafts import all_cards, forms
from warassist.engine.prompts import Kind, must_choose
from warassist.engine.reading import validated
from warassist.errors import BadInput
from warassist.rules import NAMES
from warassist.rules.advanced.calculators.recovery import Casualty
from warassist.widgets.parts.actions import ActionForm, Sender
from warassist.widgets.parts.basics import Column
from warassist.widgets.parts.cards import PromptCard
from warassist.widgets.parts.fields import Inputs, number
from warassist.widgets.session import SeatSession


@pytest.mark.parametrize("rules", BATTLES)
@pytest.mark.parametrize("label", ["Record the result", "Not played", "A player leaves"])
def test_a_result_a_ruling_and_a_leaver_open_with_nothing_chosen_and_say_what_is_missing(rules, label):
    session = SeatSession(BATTLES[rules]()[0], "gm")
    page = all_cards(session)
    tap(page, label)
    (form,) = forms(page)
    assert form.confirm.disabled
    assert "Still to fill in: " in text(form)


@pytest.mark.parametrize("rules", NAMES)
def test_no_correction_opens_with_a_player_or_a_unit_chosen(rules):
    session = SeatSession(in_mid_play(rules, 0, 12), "gm")
    asked = 0
    for prompt in session.view.tools:
        for action in prompt.actions:
            for field in action.fields:
                is_subject = field.name in ("who", "of", "player", "owner", "unit") and action.verb != "gm-plays"
                if field.kind is Kind.CHOICE and is_subject and len(field.choices) > 1:
                    assert ActionForm(session, prompt, action).inputs.values()[field.name] is None, action.label
                    asked += 1
    assert asked >= 3


def test_a_program_that_leaves_out_a_choice_still_gets_the_first():
    (prompt,) = (each for each in at_battle(a_campaign()).view("gm").prompts if each.briefing and not each.optional)
    assert prompt.actions[0].filled()["winner"] == "attacker"


def test_nothing_becomes_chosen_when_the_choices_change():
    inputs = Inputs([must_choose("who", "Player", ["Red", "Blue", "Green"])])
    tap(inputs, "Red")
    inputs.offer([must_choose("who", "Player", ["Blue", "Green"])])
    assert inputs.values() == {"who": None}


def test_an_action_with_a_price_shows_it_and_asks_once():
    campaign = in_round_one(a_campaign())
    session, before = SeatSession(campaign, "Red"), campaign.revision()
    prompt = session.view.prompts[0]
    priced = [replace(each, price="You give up both moves.") for each in prompt.actions if each.label == "Pass"]
    card = PromptCard(session, replace(prompt, actions=tuple(priced)))
    tap(card, "Pass")
    assert "You give up both moves." in text(card)
    assert campaign.revision() == before
    tap(card, "Pass", nth=1)
    assert campaign.steps("gm")[-1].command["do"] == priced[0].verb


def test_an_error_names_the_box_by_its_label():
    page = all_cards(SeatSession(an_advanced_battle(), "gm"))
    tap(page, "Record the result")
    assert "Still to fill in: Red's VP and Blue's VP." in text(page)
    fill(page, "Red's VP", "lots")
    fill(page, "Blue's VP", 2)
    assert "“Red's VP” must be a whole number." in text(page)


def test_a_calculator_names_the_box_by_its_label():
    inputs = Inputs([number("toughness", "Its Toughness")], values={"toughness": "high"})
    values = inputs.values()
    values["name"] = "Reeve"
    with pytest.raises(BadInput, match="“Its Toughness” must be a whole number"):
        validated(Casualty, values)


@pytest.mark.parametrize("next_tap", ["Award VP", "Pass"])
def test_a_buttons_refusal_goes_when_another_form_opens_or_a_step_is_saved(next_tap):
    session = SeatSession(in_round_one(a_campaign()), "gm")
    page = Column(sender := Sender(session), all_cards(session))
    sender.dispatch({"do": "expand", "hex": "P9"})
    assert "does not touch" in text(page)
    tap(page, next_tap)
    assert "does not touch" not in text(page)
    assert "Override" not in labels(page)
