"""What a page does when someone else takes a step."""

from dataclasses import replace

from tests.campaigns import a_campaign, at_battle, in_round_one
from tests.widgets.screen import fill, labels, shown, tap, text
from warassist.engine.log import Line
from warassist.engine.prompts import Action, FormField, Kind, Prompt, choose
from warassist.widgets.dashboard.laptop import Dashboard
from warassist.widgets.parts.cards import Cards, offer_card
from warassist.widgets.session import SeatSession


def a_page(campaign, seat="gm"):
    session = SeatSession(campaign, seat)
    return session, Dashboard(session)


def test_a_form_keeps_what_was_typed_when_only_its_notes_and_choices_change():
    def asking(*colours, id="paint", notes=()):
        fields = (
            FormField("name", "Name", Kind.TEXT),
            choose("colour", "Colour", colours),
            FormField("why", "Why", Kind.TEXT),
        )
        return Prompt(id, ("gm",), "Paint", (Action("Paint it", "paint", {}, fields),), notes, optional=True)

    session, prompts = SeatSession(a_campaign(), "gm"), [asking("Bone", "Rust")]
    cards = Cards(session, lambda: prompts, lambda prompt: offer_card(session, prompt))
    tap(cards, "Paint it", "Rust")
    fill(cards, "Name", "Old Faithful")
    (form,) = (each for each in shown(cards) if hasattr(each, "carry_over"))

    prompts[0] = asking("Soot", "Rust", notes=(Line("Bone has run out."),))
    cards.refresh()
    assert "Bone has run out." in text(cards)
    assert {"Soot", "Bone"} & set(labels(cards)) == {"Soot"}
    assert form.comm
    assert form.inputs.values() == {"name": "Old Faithful", "colour": "Rust", "why": ""}

    prompts[0] = replace(prompts[0], id="paint again")
    cards.refresh()
    assert labels(cards) == ["Paint it"]


def test_a_half_typed_reason_for_an_override_outlasts_another_step():
    session, page = a_page(campaign := in_round_one(a_campaign()))
    page.board.tap("P9")
    fill(page, "To override", "Agreed at the table")
    campaign.do("Blue", "real-dice Blue")
    session.catch_up()
    tap(page, "Override")
    assert campaign.view().scene.markings["P9"].owner == "Red"
    assert "Reason: Agreed at the table" in text(page)


def test_whoever_was_filling_in_a_form_is_told_when_another_step_takes_it_away():
    campaign = at_battle(a_campaign())
    (reporting, red), (watching, blue) = a_page(campaign, "Red"), a_page(campaign, "Blue")
    tap(red, "Record the result")
    campaign.do("gm", "result I13 defender")
    for session in reporting, watching:
        session.catch_up()
    assert "moved on since that was asked. Latest: Red loses to Blue" in text(red)
    assert "moved on" not in text(blue)


def test_a_tap_on_a_button_that_has_gone_is_explained_unless_it_was_a_double_tap():
    session, page = a_page(campaign := in_round_one(a_campaign()))
    tap(page, "Pass")
    session.too_late()
    assert "moved on" not in text(page)
    campaign.do("Red", "raid I13")
    session.catch_up()
    session.too_late()
    assert "moved on since that was asked" in text(page)


def test_a_step_sends_only_the_parts_of_the_map_that_it_changed():
    session, page = a_page(campaign := in_round_one(a_campaign()), "public")
    sent = []
    for layer in page.board.map.layers:
        layer.observe(lambda change: sent.append(change.name), ["url", "data"])
    campaign.do("Red", "expand D10")
    session.catch_up()
    # Red's outline, one tile of pieces, and Red's letter, which moves off the base to the first bare hex.
    assert sorted(sent) == ["data", "url", "url"]
    campaign.do("Red", "pass")
    session.catch_up()
    assert len(sent) == 3
