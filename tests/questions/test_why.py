import random
from functools import partial

import pytest

from tests.campaigns import a_campaign, an_advanced_campaign, at_battle, deployed, in_round_one
from tests.rules.endurance import builders as endurance
from tests.rules.vogen.builders import PALACE, a_war
from warassist import questions, rules
from warassist.campaign import OpenCampaign, create_journal
from warassist.errors import BadInput


def why(campaign, question, seat="public", place=None):
    return questions.why(campaign, campaign.view(seat), question, place)


def reasons(answer):
    return [(line.text, line.clause) for line in answer.lines if line.clause]


@pytest.fixture(scope="module")
def war():
    """Red is to move. Blue holds an Arsenal at A9, far from home, and HQs cannot be raided."""
    campaign = in_round_one(a_campaign(hq_raids="banned"))
    campaign.do("gm", "mark-hex A9 bx reason=test")
    campaign.do("gm", "set-owner A9 Blue reason=test", dice=[3])
    return campaign


@pytest.mark.parametrize(
    "question",
    [
        "why can't Red raid I14",
        "Why cant red raid i14?",
        "why isn’t Red allowed to raid Blue's HQ",
        "can Red riad I14",
        "Red raid I14",
        "raid I14",
        "raid I14 player=Red",
        {"do": "raid", "hex": "i14"},
    ],
)
def test_a_refused_move_gets_the_referees_reason_however_it_is_put(war, question):
    answer = why(war, question)
    assert answer.text == "Red cannot raid I14 now."
    assert reasons(answer) == [("In this campaign an HQ can be attacked only by expansion.", "culdor/hq-raids")]
    assert [(each.clause.id, each.origin) for each in answer.citations] == [("culdor/hq-raids", "house rule")]
    assert "The GM can override this." in str(answer)


def test_i_is_the_seat_and_this_is_the_place_tapped(war):
    answer = why(war, "why can't I raid this", "Blue", place="f7")
    assert (answer.text, reasons(answer)) == ("Blue cannot raid F7 now.", [("It is Red's turn.", "culdor/turn")])
    assert "override" not in str(answer)


def test_a_move_that_is_allowed_is_said_to_be(war):
    assert why(war, "why can't Red raid F7").text == "Red can raid F7 now."
    assert why(war, "can Red expand").text == "Red can expand now."


def test_a_word_that_covers_two_moves_gets_an_answer_for_each(war):
    assert why(war, "can Red attack F7").text == "Red cannot expand into F7 now. Red can raid F7 now."


def test_a_move_with_no_place_is_tried_everywhere(war):
    assert reasons(why(war, "why can't Red build")) == [("Red has no Power Station at any hex.", "culdor/station")]


@pytest.mark.parametrize("question", ["why can't Purple raid F7", "where do Purple's VP come from"])
def test_a_player_who_is_not_there_is_not_taken_for_the_seat(war, question):
    assert why(war, question, "Red").text == "There is no player called Purple. The players are Red and Blue."


def test_a_die_is_not_taken_for_the_hex_of_that_name(war):
    assert why(war, "why do I roll a D6 for initiative").citations[0].clause.id == "culdor/initiative"


def test_a_place_that_is_not_there_is_named(war):
    assert why(war, "why can't Red raid Z99").text == "There is no hex Z99 on this map."
    with pytest.raises(BadInput, match="no hex 'Z99'"):
        why(war, "why is this inactive", place="Z99")


@pytest.mark.parametrize(
    ("question", "place"),
    [
        ("why is this Arsenal inactive", None),
        ("why is blues arsnal not working?", None),
        ("why is this dark", "A9"),
        ("why is A9 inactive", "F7"),
        ("what is inactive", None),
        ("why are Blue's BX inactive", None),
        ("a9", None),
    ],
)
def test_an_inactive_arsenal_is_explained_with_its_clause(war, question, place):
    answer = why(war, question, place=place)
    assert answer.text == "Arsenal at A9 is inactive: it is not connected to the HQ."
    assert answer.citations[0].clause.id == "culdor/connection"


def test_a_connected_arsenal_with_no_relay_has_another_reason():
    campaign = in_round_one(a_campaign())
    for command, dice in (
        ("mark-hex I12 bx reason=test", []),
        ("set-owner I12 Blue reason=test", [3]),
    ):
        campaign.do("gm", command, dice=dice)
    assert "Nothing there is marked as inactive" in why(campaign, "why is the Arsenal inactive").text
    campaign.do("gm", f"set-owner {campaign.state.bases['Blue'].ring['relay']} Red reason=test")
    assert why(campaign, "why is the Arsenal inactive").clause == "culdor/power"
    assert why(campaign, "why is Red's Arsenal inactive").text == "Nothing on the map fits “Red's Arsenal” just now."


@pytest.mark.parametrize("question", ["where do Blue's 10 VP come from", "how did Blue get 10", "Blue", "my score?"])
def test_a_score_is_itemised_with_a_clause_for_each_part(war, question):
    answer = why(war, question, "Blue")
    assert answer.text == "Blue has 10 VP."
    assert reasons(answer) == [("Base: 7 VP (7 × 1).", "culdor/held-vp"), ("BX: 3 VP (1 × 3).", "culdor/vp")]


def test_a_wrong_total_is_put_right(war):
    assert why(war, "where do Blue's 43 VP come from").text == "Blue has 10 VP, not 43."


def test_a_sides_score_is_its_players_in_halves():
    table = a_war(Red="Treasury")
    answer = why(table.campaign, "where do Hammer's points come from")
    assert answer.text == "Hammer has 16½ VP."
    assert [text.partition(" VP")[0] for text, _ in reasons(answer)] == [
        "Red, Valued: 15½",
        "Red, Blank: ½",
        "Gold, Blank: ½",
    ]


def test_a_question_about_the_rules_gets_the_nearest_clauses(war):
    assert why(war, "how does the nuke work").citations[0].clause.id == "culdor/nuke"
    assert questions.explain(war, war.view("Red"), "can I counter after raiding") is None


def test_a_name_with_spaces_accents_or_markup_is_found():
    campaign = in_round_one(a_campaign(["Iron Khârn", "<b>x</b>"]))
    assert why(campaign, "where do iron kharn's VP come from").text == "Iron Khârn has 7 VP."
    assert why(campaign, "why can't <b>x</b> raid F7").text == "<b>x</b> cannot raid F7 now."


def test_asking_writes_and_rolls_nothing(war):
    before = war.revision()
    why(war, "can Red raid F7", "gm")
    assert war.revision() == before


def test_any_jumble_gets_an_answer(war):
    rng, pieces = random.Random(1), "why can't Red Blue's my raid build result join F7 this HQ 43 VP = \" a=b"
    for _ in range(40):
        assert why(war, " ".join(rng.choices(pieces.split(), k=rng.randint(1, 6))), "Red").text


def test_a_player_is_told_about_their_own_units():
    campaign = deployed(an_advanced_campaign())
    assert why(campaign, "can I attack dry reech", "Red").text == "Red can attack Dry Reach now."
    assert reasons(why(campaign, "why can't my Pikeman attack Dry Reach", "Red")) == [
        ("An attack must be led by at least one character.", "advanced/escort")
    ]


@pytest.mark.parametrize("seat", ["public", "gm", "Blue"])
def test_where_an_army_stands_changes_no_answer_to_anyone_else(seat):
    at_the_border, at_home = deployed(an_advanced_campaign()), deployed(an_advanced_campaign())
    for unit in at_home.state.players["Red"].units.values():
        unit.place = "Saltgate"
    attack = "why can't Red attack Dry Reach"
    assert why(at_the_border, attack, "Red") != why(at_home, attack, "Red")
    exact = {"do": "attack", "player": "Red", "target": "Dry Reach", "units": ["Reeve"]}
    for question in attack, exact, "can Red's Reeve attack Dry Reach", "can Red spy on Dry Reach", "Sunscar", "Red":
        assert why(at_the_border, question, seat) == why(at_home, question, seat)


@pytest.mark.parametrize("seat", ["public", "gm", "Blue"])
def test_a_sealed_pin_changes_no_answer_to_anyone_else(seat):
    here, there = (a_war().campaign for _ in range(2))
    here.do("Gold", "pin Bastion")
    there.do("Gold", "pin Mint")
    assert why(here, "can I pin the Bastion", "Red").text == "Red cannot pin Bastion now."
    assert why(there, "can I pin the Bastion", "Red").text == "Red can pin Bastion now."
    for question in "can Red pin the Bastion", "can Gold pin the Bastion", "Bastion":
        assert why(here, question, seat) == why(there, question, seat)


def test_anyone_is_told_of_a_refusal_that_rests_on_no_secret():
    answer = why(a_war().campaign, "why can't Red attack the peace palace", "gm")
    assert answer.text == f"Red cannot pin {PALACE} now."
    assert [clause for _, clause in reasons(answer)] == ["vogen/palace-gate"]


def test_part_of_a_name_will_do_unless_it_fits_several_places():
    campaign = a_war().campaign
    assert why(campaign, "can I take the spaceport", "Red").text == "Red can pin Spaceport Complex now."
    assert why(campaign, "can I take the hab block", "Red").text.startswith("Which do you mean: Hab Block Alpha, Hab")


def test_the_tables_word_for_a_move_comes_before_a_command_of_that_name():
    campaign = OpenCampaign(create_journal(rules.rule_set("ladder"), ["Red", "Blue"], title="Test", seed=1))
    assert why(campaign, "why can't Red attack A3").text == "Red cannot challenge for A3 now."
    assert why(campaign, "Red").text == "Red has 30 hexes."


def test_a_sealed_declaration_is_not_given_away_by_asking():
    campaign = at_battle(a_campaign())
    campaign.do("Red", 'declare I13 "Night Host"')
    assert "Night Host" not in str(why(campaign, "I13", "Blue"))
    assert "secrets" in why(campaign, 'declare I13 army="Night Host" player=Red', "Blue").text


@pytest.mark.parametrize("name", rules.NAMES)
def test_in_every_rule_set_no_seat_is_told_that_a_bots_move_is_refused(name):
    rule_set, rng = rules.rule_set(name), random.Random(1)
    campaign = OpenCampaign(create_journal(rule_set, rule_set.demo.entrants, title="Test", seed=1))
    asked = 0
    while asked < 8:
        command = rule_set.bot(campaign.prompts(), partial(rule_set.scene, campaign.state), rng)
        places = [value for value in command.values() if isinstance(value, str) and value in campaign.board]
        if (player := command.get("player")) and places and campaign.state.round:
            question, asked = f"can {player} {command['do']} {command.get('place') or places[-1]}", asked + 1
            assert f"{player} can " in why(campaign, question, player).text, question
            assert not why(campaign, question, "public").text.startswith(f"{player} cannot"), question
        campaign.do("gm", command)
    for row in campaign.view().standings:
        assert all(line.clause for line in why(campaign, row.player).lines if "From the start" not in line.text)
    assert all(place in why(campaign, f"why is {place} like that").text for place in list(campaign.board)[:10])


@pytest.mark.parametrize("question", ["Whose turn is it?", "what are we waiting for", "who’s up"])
def test_a_question_about_the_turn_says_who_is_awaited(war, question):
    answer = questions.explain(war, war.view(), question)
    assert [line.text for line in answer.lines] == ["Waiting for Red: expansion move 1 of 2."]


def test_a_player_who_is_not_awaited_is_told_so_and_not_their_score(war):
    assert why(war, "why can't I do anything", "Blue").text == "Nothing is asked of Blue just now."
    assert questions.explain(war, war.view(), "what do Arsenals do") is None


def test_who_is_winning(war):
    assert why(war, "who's winning?").text == "Blue leads."
    assert why(in_round_one(a_campaign()), "who is winning").text == "Red and Blue are level."


def test_a_name_in_a_question_is_not_tried_for_a_field_that_the_offer_fixes():
    campaign = endurance.a_war().deal(endurance.card("Hospital", "held", "el", 2, "own-unit")).campaign
    assert why(campaign, "can Red play Hospital on Red", "Red").text == "Red can play a card (Hospital Red) now."


def test_a_units_el_is_explained_by_this_weeks_postings():
    answer = why(endurance.a_battle().settle("Dale", "minor").campaign, "why does Red have 8 EL")
    assert answer.text == "EL of Red: 8."
    assert [line.text[-2:] for line in answer.lines if "combat" in line.text.lower() or "loss" in line.text] == [
        "1."
    ] * 2
