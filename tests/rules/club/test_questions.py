"""Questions about a campaign under a club's own rules."""

import pytest

from tests.rules.club.builders import BORDER_WARS, gm, lit, playing
from tests.rules.club.tutorial import STEPS, file_of
from warassist.questions import why
from warassist.questions.examples import examples

SALT = file_of(*STEPS)


def ask(campaign, question, seat="Red"):
    answer = why(campaign, campaign.view(seat), question)
    return " ".join([answer.text, *(line.text for line in answer.lines)])


def test_an_answer_is_about_the_order_that_was_named():
    campaign = gm(playing(SALT), "set-counter water 3 Red")
    home, front = campaign.state.homes["Red"], min(lit(campaign, "Red", "Attack"))
    assert ask(campaign, f"can I attack {front}?") == f"Red can attack at {front} now."
    assert ask(campaign, f"can I build a wall at {home}?") == f"Red can build wall at {home} now."
    assert "“Attack a hex next to your own land.”" in ask(campaign, f"why can't I attack {home}?")
    assert ask(campaign, f"order name=build_wall place={front}").startswith(f"Red cannot build wall at {front} now.")
    assert ask(campaign, "where can I build a wall?").startswith("Red can now build wall at 3 hexes")
    assert "It is Red's turn." in ask(campaign, "can Blue attack?")
    assert examples(campaign, campaign.view("Red"))[1].startswith("Why can't Red attack at ")


def test_an_order_is_judged_as_sealed_only_in_a_sealed_phase():
    campaign = playing(BORDER_WARS + '[phases.open]\norders = "in turn"\n[phases.secret]\n')
    question = f"can Red conquer {(front := min(lit(campaign, 'Red', 'Conquer')))}?"
    assert ask(campaign, question, "Blue") == f"Red can conquer at {front} now."
    campaign.do("Red", "pass")
    campaign.do("Blue", "pass")
    assert ask(campaign, question) == f"Red can conquer at {front} now."
    assert ask(campaign, question, "Blue").startswith("As far as everyone can see, Red can conquer")


def test_an_order_s_opponent_can_be_named_or_asked_for():
    text = 'sides = ["A", "B"]\n[round]\norders = "free"\n[orders.duel]\ntarget = true\nopponent = true\n'
    campaign = playing(text, ["Red", "Blue", "Green", "Gold"])
    assert ask(campaign, "who can I duel?") == "Red can now duel against Green or Gold."
    assert ask(campaign, "can I duel Green?").startswith("Red can duel")
    assert "Blue is on Red's own side." in ask(campaign, "can I duel at E5 against Blue?")


def test_each_token_is_tried_unless_one_is_named():
    campaign = playing('[tokens.army]\nstart = 2\n[orders.march]\ntoken = "army"\ntarget = "neighbours(origin)"\n')
    gm(campaign, "set-token 1 A4", "set-token 2 I5")
    assert ask(campaign, "can I march to I6?") == "Red can march at I6 now."
    assert ask(campaign, "can my army 1 move to I6?").startswith("Red cannot march")


@pytest.mark.parametrize(
    ("on", "correction", "question", "answer"),
    [
        ("player", "7 Red", "how much fuel do I have?", "Red has 7 fuel."),
        ("side", "7 A", "how much fuel does Red have?", "A has 7 fuel."),
        (
            "player in place",
            "7 Blue E5",
            "who has the most fuel?",
            "Blue has the most fuel: 7. Blue: 7 fuel (7 at E5).",
        ),
    ],
)
def test_counters_are_counted(on, correction, question, answer):
    campaign = gm(playing(f'sides = ["A", "B"]\n[counters.fuel]\non = "{on}"'), f"set-counter fuel {correction}")
    assert ask(campaign, question).startswith(answer)


def test_a_counter_that_is_the_score_is_told_once():
    campaign = gm(playing(BORDER_WARS), "set-counter glory 4 Red")
    assert ask(campaign, "how much glory do I have?") == "Red has 4 glory."


def test_a_what_if_scores_the_place_and_razes_what_would_fall():
    campaign = playing(file_of(*STEPS, "Building"))
    home = campaign.state.homes["Blue"]
    answer = ask(gm(campaign, f"set-kind {home} well", f"set-structure {home} wall"), "what if I took Blue's well?")
    assert "Blue from 5 to 2 and Red from 3 to 6" in answer
    assert "Blue's walls would go from 1 to 0." in answer
    assert "Red's walls" not in answer
    assert campaign.state.structures == {home: ["wall"]}
