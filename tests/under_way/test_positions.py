"""A position on paper becomes a campaign that can be played on."""

import random

import pytest

import warassist
from tests.under_way.positions import ADVANCED, CULDOR, LADDER, PLAYERS, POSITIONS, held, marked, moved_in, state_of
from warassist import BadInput
from warassist.engine.log import LineKind
from warassist.reports.exports import replay, spreadsheets
from warassist.reports.exports.season_record import SeasonRecord
from warassist.rules import NAMES
from warassist.rules.endurance.setup.deck import DECK, Timing
from warassist.simulation.bots import take_a_checked_step

TOTALS = {
    # Red: 7 base hexes, 1 plain, a BX at 3, and a story hex at 3 with 5 banked.
    # Blue: 6 base hexes, 1 plain, 2 BX, 5 banked for a story hex since lost, and a fine of 2.
    # Green: 7 base hexes and one of Blue's. Gold: 7 base hexes, and a story hex that Blue took first.
    "culdor": {"Red": 19, "Blue": 16, "Green": 8, "Gold": 10},
    # A win is 2 GP, and a tie is 1.
    "advanced": {"Red": 7, "Blue": 1, "Green": 5, "Gold": 0},
    # The printed values. Blue's unit stands in Millrace, which is worth 2.
    "endurance": {"Red": 3 + 5, "Blue": 1 + 2, "Green": 3 + 4, "Gold": 1.5},
    # The printed values, and a half for each blank territory.
    "vogen": {"Red": 6 + 1.5, "Blue": 1 + 1 + 4, "Green": 5.5, "Gold": 0},
    "ladder": {"Red": 4, "Blue": 2, "Green": 3, "Gold": 1},
}


def totals(campaign):
    return {row.player: row.total for row in campaign._opened.view("public").standings}


def first_lines(campaign, seat="gm"):
    return [line.text for line in campaign._opened.log(seat)[-1].lines]


@pytest.mark.parametrize("rules", NAMES)
def test_a_position_is_one_step_with_the_totals_of_the_rules_and_no_dice(rules):
    campaign = moved_in(rules)
    assert totals(campaign) == TOTALS[rules]
    [entry] = campaign._opened.log("gm")
    assert all(line.kind is not LineKind.ROLL for line in entry.lines)
    assert state_of(moved_in(rules, seed=2)).saved() == state_of(campaign).saved()


@pytest.mark.parametrize("rules", NAMES)
def test_past_battles_reach_the_records_and_change_nothing_else(rules):
    campaign = moved_in(rules)
    assert campaign.battles()["result"].to_list() == ["draw", "attacker"]
    assert ("Green", "Blue", 2, 1, 1, 0) in campaign.head_to_head().rows()
    assert len(campaign.most_fought_over()) == 1
    assert state_of(moved_in(rules, {"Past battles": []})).saved() == state_of(campaign).saved()


@pytest.mark.parametrize("rules", NAMES)
def test_bots_play_on_and_the_season_can_be_exported_followed_and_undone(rules):
    campaign, rng = moved_in(rules), random.Random(0)
    opened, start = campaign._opened, state_of(campaign).saved()
    assert spreadsheets.workbook(SeasonRecord(opened, "gm"))
    for seat in ("public", *PLAYERS):
        opened.view(seat)
    for _ in range(25):
        take_a_checked_step(opened, rng)
    assert "already under way" in replay.page(SeasonRecord(opened, "public"))
    assert list(warassist.create(None, rules, after=campaign).players) == PLAYERS
    while len(opened.steps("gm")) > 1:
        campaign.undo()
    assert opened.state.saved() == start


@pytest.mark.parametrize(
    ("rules", "command", "said"),
    [
        ("culdor", "initiative", "Round 5 begins"),
        ("culdor", "initiative", "+1 won at D7"),
        ("advanced", "order", "Turn 4 begins"),
        ("endurance", "initiative", "Week 5: the initiative"),
    ],
)
def test_play_resumes_with_the_next_round(rules, command, said):
    assert said in " ".join(moved_in(rules).do("gm", command))


def test_a_step_after_moving_in_can_be_amended():
    campaign = moved_in("culdor")
    campaign.do("gm", 'award-vp player=Red vp=4 reason="A painted army"')
    campaign.do("gm", "initiative")
    campaign.amend(campaign._opened.steps("gm")[1].id, 'award-vp player=Red vp=1 reason="A painted army"', confirm=True)
    assert totals(campaign)["Red"] == 20


def test_a_total_that_differs_from_the_paper_is_logged_and_changes_nothing():
    campaign = moved_in("culdor", {"Players": [{"player": "Red", "total": 21}]})
    assert "Red has 19 VP (Base 7, Plain 1, BX 3, Story 3, Banked 5)." in first_lines(campaign)
    assert "The paper gives Red 21 instead." in first_lines(campaign)
    assert not any("The paper gives" in line for line in first_lines(moved_in("culdor")))


def test_a_story_hex_that_is_held_is_not_banked_again_nor_a_known_bx_rolled():
    campaign = moved_in("culdor")
    campaign.do("gm", 'set-owner D7 Green "A gift"')
    assert not any("finds" in line for line in campaign.do("gm", 'set-owner J7 Green "A gift"'))
    assert totals(campaign)["Green"] == 8 + 3 + 3


def test_culdor_keeps_rings_builds_and_characters():
    war = state_of(moved_in("culdor"))
    assert war.describe("D3") == "D3 (Barracks)"
    assert war.facility_at("O10")[0] == "Blue"
    assert (war.sites["E6"].build.rounds_left, war.sites["N11"].codex) == (2, "Eels")
    assert (war.stories["J10"].card, war.stories["J10"].won) == (3, False)
    assert war.players["Red"].named("The Seer").levelled(war.house_rules).level == 2


def test_culdor_takes_a_later_stage_and_a_fallen_hq():
    land = [row for row in CULDOR["Map"] if row["owner"] != "Gold"] + held("Red", "R3")
    players = [{"player": "Gold", "out": "yes", "fallen_hq": "R3"}, {"player": "Blue", "stages": 1}]
    war = state_of(moved_in("culdor", {"Campaign": {"round": 9, "stage": 2}, "Map": land, "Players": players}))
    assert (war.target, war.stage_winners, war.describe("R3")) == (100, ["Blue"], "R3 (HQ)")
    assert war.in_play == ["Red", "Blue", "Green"]


def test_an_advanced_army_keeps_its_wounds_wargear_and_promotions():
    war = state_of(moved_in("advanced"))
    red = war.players["Red"]
    assert red.cost == (90 + 10) + (7 * 14 + 20 + 5) + 2 * 50 + 25
    assert (red.capital, red.savings, war.players["Blue"].capital) == ("Highmarch", 45, "Kessin")
    assert (red.commander.groups[0].left, red.commander.xp) == (2, 30)
    assert red.units["Pikemen"].size == 8
    assert red.units["Pikemen"].is_all_veterans
    assert [unit.damage for unit in red.named("Wagon")] == [["Track", "Hull"]] * 2


@pytest.mark.parametrize("seat", ["gm", "public", "Blue"])
def test_an_advanced_army_is_seen_only_by_its_player(seat):
    opened = moved_in("advanced")._opened
    assert "Pikemen" in repr(opened.view("Red").scene)
    assert "Pikemen" not in repr((opened.view(seat), opened.log(seat)))


def test_an_advanced_player_with_no_army_listed_enters_one():
    campaign = moved_in("advanced", {"Armies": ADVANCED["Armies"][:-1]})
    assert [prompt.seats for prompt in campaign._opened.prompts() if not prompt.optional] == [("Gold",)]


def test_a_held_endurance_card_stays_with_its_side_and_out_of_the_deck():
    card = next(each.name for each in DECK.sample_rows if each.timing is Timing.HELD)
    opened = moved_in("endurance", {"Cards": [{"card": card, "side": "chaos"}]})._opened
    assert (opened.state.sides["Chaos"].hand[0].name, opened.state.drawn) == (card, [card])
    assert card in repr(opened.view("Green").scene)
    assert card not in repr((opened.view("Red").scene, opened.log("gm")))


def test_vogen_takes_vp_that_have_been_added_up():
    players = [{"player": "Gold", "out": True}, {"player": "Red", "banked": "40,5"}]
    campaign = moved_in("vogen", {"Players": players}, house_rules={"scoring": "added-up"})
    assert (totals(campaign)["Red"], state_of(campaign).turn) == (40.5, 9)


def test_a_ladder_keeps_its_tokens_locks_and_calendar():
    campaign = moved_in("ladder")
    war = state_of(campaign)
    assert (set(war.holders), war.round, war.remnants) == ({"Red", "Blue"}, 5, {"C4": "Blue"})
    with pytest.raises(warassist.Refused, match="C2 is locked for Red"):
        campaign.do("Red", "challenge C2")


def test_a_position_is_scored_and_dated_by_the_clubs_own_numbers():
    advanced = moved_in("advanced", house_rules={"win_gp": 5})
    assert totals(advanced)["Red"] == 3 * 5 + 1
    later = {"Campaign": LADDER["Campaign"] | {"today": "2027-10-02"}}
    war = state_of(moved_in("ladder", later, house_rules={"monthly_points": "500,600,700,800", "months_dead": 3}))
    assert war.season.points(war.season.today) == 800
    assert str(war.players["Red"].deaths[0].returns) == "2027-11-01"


def more(rules, table, *rows):
    return rules, {table: [*POSITIONS[rules].get(table, []), *rows]}


@pytest.mark.parametrize(
    ("rules", "changes", "error"),
    [
        ("culdor", {"Campaign": {}}, "Campaign: “Next round” must be filled in."),
        ("culdor", {"Campaign": {"round": 9, "stage": 2}}, "Players: One player won Stage 1"),
        ("culdor", {"Heroes": []}, "There is no table 'Heroes'"),
        ("culdor", {"Players": [{"player": "Red", "vp": 3}]}, "Players has no column 'vp'"),
        ("culdor", {"Map": CULDOR["Map"][1:]}, "Map: Mark an HQ for Red"),
        (*more("culdor", "Map", *held("Red", "G4")), "mark which stands at G4"),
        (*more("culdor", "Map", *held("Rad", "G5")), "Map, G5: “Owner” must be Red, Blue, Green or Gold, not “Rad”"),
        (*more("culdor", "Map", *held("Red", "Z99")), "Map, Z99: “Z99” is not on this map"),
        (*more("culdor", "Map", *held("Blue", "d6")), "Map, d6: D6 has a row already"),
        (*more("culdor", "Map", *marked("Red", K8="HQ")), "Map, K8: Each player holds one HQ"),
        (*more("culdor", "Map", *marked("Red", K8="Armory")), "Map, K8: The Armory must be next to an HQ"),
        (*more("culdor", "Characters", {"player": "Red", "name": "X", "rank": "Hero", "xp": "lots"}), "row 3: XP must"),
        (*more("culdor", "Builds and pacts", {"hex": "O13", "built": "Airstrip"}), "row 3: Only a Power Station"),
        (
            *more("culdor", "Past battles", CULDOR["Past battles"][0] | {"round": 5}),
            "row 3: A past battle comes before",
        ),
        (
            *more("advanced", "Armies", {"unit": "X", "cost": 1, "place": "Orrow"}),
            "row 9: X is in Orrow, which the map",
        ),
        (*more("advanced", "Armies", {"unit": "X", "cost": 1, "lost": 1}), "Armies, row 9: A model with W 1"),
        (*more("advanced", "Armies", {"unit": "X", "cost": 1, "wargear": "Axe"}), "row 9: “Axe” needs a name, then a"),
        (*more("advanced", "Armies", {"unit": "X", "cost": 1, "traits": "Brave"}), "row 9: “Brave” is not a trait"),
        (*more("advanced", "Armies", {"cost": 1, "place": "Varrow"}), "row 9: “Unit” must be filled in"),
        (*more("advanced", "Map", *held("Gold", "Saltgate")), "Map: Mark a capital for Gold"),
        ("advanced", {"Campaign": {"round": 11}}, "Campaign: The house rules end the campaign with turn 10"),
        (
            *more("endurance", "Units", {"player": "Gold", "place": "Fenwick", "el": 2}),
            "Units, row 4: Gold's unit is in",
        ),
        (
            *more("endurance", "Units", {"player": "Gold", "place": "The Deeps", "el": 2}),
            "row 4: The Deeps is occupied",
        ),
        ("endurance", {"Campaign": {"round": 9}}, "end the campaign with week 8"),
        ("vogen", {"Players": []}, "Map: Give Gold a territory"),
        (*more("vogen", "Map", *held("Gold", "Shanties")), "Map, Shanties: Gold is out of the campaign"),
        ("ladder", {"Campaign": LADDER["Campaign"] | {"today": "2027-12-01"}}, "Campaign: 1 December 2027 is outside"),
        (*more("ladder", "Players", {"player": "Gold", "token": "x"}), "3 players may attack"),
        (
            *more("ladder", "Locks", {"player": "Red", "hex": "C3", "date": "2/8/2027"}),
            "Locks, row 2: '2/8/2027' could",
        ),
    ],
)
def test_a_wrong_entry_is_named_by_its_table_row_and_cause(rules, changes, error):
    with pytest.raises(BadInput) as raised:
        moved_in(rules, changes)
    assert error in str(raised.value)
