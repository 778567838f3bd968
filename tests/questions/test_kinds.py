"""Each kind of question gets its own answer, and a question that is only nearly of that kind gets none."""

import random
from dataclasses import replace

import pytest

from tests.campaigns import HQS, a_campaign, an_advanced_campaign, at_battle, deployed, in_round_one
from tests.questions.test_why import why
from tests.rules.endurance import builders as endurance
from tests.rules.vogen import builders as vogen
from warassist import questions, rules
from warassist.campaign import OpenCampaign, create_journal
from warassist.campaign.moves import legal_moves
from warassist.engine.fields import IS_PLACE
from warassist.mechanics.facts import Count, Facts
from warassist.questions.judging import MoveQuestion
from warassist.simulation import bots


def told(answer):
    return [line.text for line in answer.lines]


@pytest.fixture(scope="module")
def war():
    """Red has lost a raid on Blue, and is still to move. Blue has an Arsenal, a hero with 37 XP and one more hex."""
    campaign = at_battle(a_campaign())
    campaign.do("gm", "result I13 defender")
    campaign.do("gm", "mark-hex I12 bx reason=test")
    campaign.do("gm", "set-owner I12 Blue reason=test", dice=[3])
    campaign.do("Blue", "name hero Seer")
    campaign.do("gm", "add-xp player=Blue name=Seer xp=37 reason=test")
    return campaign


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("who has the most land", "Blue has the most hexes: 8."),
        ("Who's got the fewest hexes?", "Red has the fewest hexes: 7."),
        ("who has the most arsenals", "Blue has the most Arsenals: 1."),
        ("who has won the most battles", "Blue has won the most battles: 1."),
        ("who has fought the most", "All are level: each has fought 1 battle."),
        ("how many losses does Red have", "Red has lost 1 battle."),
        ("how much XP has Blue got", "Blue has 37 XP."),
        ("how many active BX does Blue hold right now", "Blue has 1 active Base Expansion."),
        ("does Red have more VP than Blue", "Blue has 10 VP to Red's 7: 3 more."),
        ("why is Red winning", "Red is 2nd of 2, on 7 VP."),
        ("how many VP does Blue need to win", "Blue has 10 VP, 40 short of the 50 now being played for."),
        ("how far is I12 from I14", "I12 is 2 hexes from I14."),
        ("how far is Blue's Arsenal from Blue's HQ", "Blue's Arsenal (I12) is 2 hexes from Blue's HQ (I14)."),
        ("is I12 next to I14", "I12 does not border I14."),
        ("what is I12 worth", "I12 is worth 3 VP."),
        ("does Red hold I12", "I12 is held by Blue. Red does not hold it."),
        ("what level is the Seer", "Seer (Blue) is at level 2."),
        ("what does Seer need for level 2", "Seer (Blue) has 37 XP, which is enough: level 2 takes 20."),
        ("what does Seer need for level 5", "Seer (Blue) has 37 XP, and no level 5 to earn."),
        ("can Red field flyers", "Red can field Flyers."),
        ("is Red allowed to use the nuke", "Red cannot use the nuke."),
        ("when does Red's build finish", "Red is not building anything."),
        ("who goes first", "Red is first in the order now being played."),
    ],
)
def test_a_question_gets_its_answer(war, question, text):
    assert why(war, question).text == text


@pytest.mark.parametrize(
    "question",
    [
        "who had the most hexes last round",
        "who has the second most hexes",
        "who has the most hexes next to Blue",
        "how many hexes did Red have",
        "how many hexes has Red lost",
        "how many battles has Red won this round",
        "how many battles does Red have left",
        "who doesn't have an Arsenal",
        "who held I12",
        "what does Red win",
        "will Red win",
        "what are the odds Red goes last",
        "what are the odds Red beats Blue",
        "which hexes can't Red expand to",
        "which hexes can Red expand to next round",
        "can Red raid F7 next turn",
        "can Red raid F7 twice",
        "can Red raid F7 and F8",
        "can Red raid F7 if Blue counters",
        "could Red have raided F7",
        "can Red be attacked by Blue",
        "is Red raiding F7",
        "did Red raid I13",
        "should Red raid F7",
        "can Red field Flyers without Naval Operations",
        "can Red field a Baneblade",
        "how far is Red from Blue by road",
        "how far can Red move",
        "what did Seer need for level 2",
        "what if I12 had not fallen",
        "what if Red took I12 and I13",
        "why is Red's army painted red",
    ],
)
def test_a_question_that_is_not_wholly_understood_is_declined(war, question):
    answer = why(war, question)
    assert (answer.declined, answer.text, answer.lines) == (True, "warassist cannot answer that question.", ())


def test_a_declined_question_gets_the_nearest_clauses_in_the_rules_box_too(war):
    answer = questions.explain(war, war.view(), "can Red counter after raiding")
    assert answer.declined
    assert "culdor/who-may-counter" in [each.clause.id for each in answer.citations]


def test_the_odds_of_going_first_count_the_last_battle(war):
    """At +1 against −1, Blue is higher in 26 of 36 rolls, and wins half of the 4 roll-offs."""
    assert "Red has a chance of 22.2% (2/9) of going first" in why(war, "what are the odds Red goes first").text
    assert why(war, "who is most likely to go first").text.startswith("Blue is the likeliest, with a chance of 77.8%")


def test_the_odds_of_going_first_count_a_result_that_is_held():
    campaign = at_battle(a_campaign(battles="batched"))
    campaign.do("gm", "result I13 attacker")
    assert campaign.state.battles[0].result
    assert "(7/9)" in why(campaign, "what are the odds Red goes first").text


def test_players_are_as_far_apart_as_their_nearest_hexes():
    campaign = in_round_one(a_campaign())
    between_rings = campaign.board.distance(HQS["Red"], HQS["Blue"]) - 2
    assert f"is {between_rings} hexes from Blue's land" in why(campaign, "how far is Red from Blue").text


def test_the_hexes_to_expand_to_are_those_two_from_the_hq():
    campaign = in_round_one(a_campaign())
    *others, last = ring = [hex for hex in campaign.board if campaign.board.distance(hex, HQS["Red"]) == 2]
    text = f"Red can now expand into {len(ring)} hexes: {', '.join(others)} and {last}."
    assert why(campaign, "which hexes can Red expand to").text == text
    assert why(campaign, "where can Blue expand").text == "Blue cannot expand now."
    assert why(campaign, "who can Red raid").text == "Red can now raid a hex of Blue."


@pytest.mark.parametrize("name", rules.NAMES)
def test_the_places_listed_for_a_move_are_those_that_the_referee_allows(name):
    rule_set, rng, checked = rules.rule_set(name), random.Random(2), set()
    campaign = OpenCampaign(create_journal(rule_set, rule_set.demo.entrants, title="Test", seed=2))
    verb = {"culdor": "expand", "advanced": "attack", "endurance": "move", "vogen": "pin", "ladder": "challenge"}[name]
    assert campaign.referee.commands[verb].fields_marked(IS_PLACE)
    while len(checked) < 2:
        bots.take_a_step(campaign, rng)
        owed = (prompt for prompt in campaign.prompts() if any(each.verb == verb for each in prompt.actions))
        for player in {seat for prompt in owed for seat in prompt.seats} - checked - {"gm"}:
            view = campaign.view(player)
            if any((move.verb, move.player) == (verb, player) for move in legal_moves(view, campaign.referee.commands)):
                move = MoveQuestion(campaign, view, player, verb, ())
                one_by_one = [each for each in view.board if " can " in replace(move, places=[each]).explain().text]
                assert move.allowed_among(view.board) == one_by_one
                checked.add(player)


def test_a_level_takes_the_clubs_own_xp():
    campaign = in_round_one(a_campaign(level_xp="10,25,45,75"))
    campaign.do("Red", "name hero Seer")
    campaign.do("gm", "add-xp player=Red name=Seer xp=12 reason=test")
    answer = why(campaign, "what does my hero need to level up", "Red")
    assert answer.text.startswith("Seer (Red) needs 13 more XP for level 3, having 12 of 25.")


def test_a_build_begun_in_round_one_ends_with_round_four():
    campaign = in_round_one(a_campaign())
    campaign.do("gm", "mark-hex I12 bx reason=test")
    campaign.do("gm", "set-owner I12 Blue reason=test", dice=[6])
    campaign.do("gm", "build I12 arsenal player=Blue")
    text = "Blue's Arsenal at I12 is ready at the end of round 4, unless it is cut off."
    rng = random.Random(1)
    while campaign.state.round < 3:
        assert why(campaign, "when will Blue's Arsenal be finished").text == text
        offers = [move for move in legal_moves(campaign.view("gm"), campaign.referee.commands) if not move.optional]
        campaign.do(
            "gm", rng.choice([each for each in offers if each.verb in ("pass", "end-round", "initiative")]).command
        )
    campaign.do("gm", "set-owner I13 Red reason=test")
    assert "paused" in why(campaign, "when does the build at I12 end").text


def test_losing_a_facility_bans_what_it_allowed():
    campaign = in_round_one(a_campaign())
    campaign.do("gm", f"set-owner {campaign.state.bases['Blue'].ring['armory']} Red reason=test")
    assert why(campaign, "can Blue bring a Lord of War").text == "Blue cannot field Lords of War."
    assert why(campaign, "who can field lords of war").text == "Red can field Lords of War."
    campaign.do("Red", "raid I13")
    assert why(campaign, "can Blue field Lords of War at I13").text == "Blue cannot field Lords of War at I13."


def test_what_a_fall_would_change_is_told_and_not_saved(war):
    before = war.revision(), war.state.saved()
    answer = why(war, "what would change if Red took I13")
    assert answer.text == "If Red took I13 from Blue, VP would change: Blue from 10 to 9 and Red from 7 to 8."
    assert "Then: Arsenal at I12 is inactive: it is not connected to the HQ." in told(answer)
    assert "Blue would lose strikes from orbit." in told(answer)
    assert "Blue would be out." in told(why(war, "what if Blue's HQ fell"))
    assert why(war, "what if Red lost I13").text == "Red does not hold I13: Blue does."
    assert (war.revision(), war.state.saved()) == before


def test_a_lost_capital_would_stop_the_income():
    answer = why(deployed(an_advanced_campaign()), "what if Blue captured Saltgate")
    assert "Red's points of income would go from 100 to 0." in told(answer)


def test_a_vogen_territory_would_take_its_vp_to_the_other_side():
    answer = why(vogen.a_war(Red="Treasury").campaign, "what if Red lost the Treasury")
    assert "Hammer from 16½ to 1" in answer.text


def test_a_hidden_army_is_counted_only_for_its_owner():
    campaign = deployed(an_advanced_campaign())
    assert why(campaign, "how many units do I have", "Blue").text == "Blue has 2 units."
    assert why(campaign, "what does the Margrave need for promotion", "Blue").text.startswith(
        "Margrave (Blue) needs 90"
    )
    assert why(campaign, "how many units does Blue have", "Red").text.endswith("the units of Blue are secret.")
    assert why(campaign, "who has the most XP", "Red").text.endswith("the XP of Blue are secret.")


def test_endurance_counts_el_and_rolls_for_sides():
    campaign = endurance.a_battle().settle("Dale", "minor").campaign
    assert why(campaign, "how much EL do I have left", "Red").text == "Red has 8 EL."
    assert why(campaign, "what are the odds Red goes first").text.startswith("Imperium has a chance of 50%")


def test_playing_a_player_is_not_taken_for_playing_a_card():
    campaign = endurance.a_war().deal(endurance.card("Hospital", "held", "el", 2, "own-unit")).campaign
    assert why(campaign, "can I play Blue", "Red").declined


def test_a_ladder_player_may_field_uniques_until_their_defences_are_used():
    campaign = OpenCampaign(create_journal(rules.rule_set("ladder"), ["Red", "Blue"], title="Test", seed=1))
    campaign.state.players["Red"].unique_defences = 3
    assert why(campaign, "can Red field uniques in defence").text == "Red cannot field unique characters in defence."
    assert why(campaign, "who has the most unique defences left").text.startswith("Blue has the most")
    assert why(campaign, "what are the odds Red goes first").declined


def test_any_rule_set_can_supply_a_count_of_its_own():
    relics = Facts(counts=[Count("relic", {"Red": 1, "Blue": 4}, "artefact")])
    own = replace(rules.rule_set("ladder"), facts=lambda war, seat: relics)
    campaign = OpenCampaign(create_journal(own, ["Red", "Blue"], title="Test", seed=1), own)
    assert why(campaign, "who has the most artefacts").text == "Blue has the most relics: 4."
