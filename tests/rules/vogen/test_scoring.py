from tests.marks import clause
from tests.rules.vogen.builders import HABS, PALACE, a_street, a_war
from warassist.engine.migrations import migrated
from warassist.engine.standings import side_totals
from warassist.rules.vogen.state import War
from warassist.rules.vogen.turn.scoring import standings


def race(hammer, anvil, **house_rules):
    """Red and Blue each claim a prize. Each side has 1 VP besides."""
    city = a_street(*"ABCDEF", B={"value": hammer}, E={"value": anvil})
    return a_war(city, Red="A", Gold="C", Green="D", Blue="F", house_rules=house_rules).turn(Red="B", Blue="E")


@clause("vogen/vp", "vogen/halves")
def test_a_territory_scores_its_value_or_a_half_by_player_and_by_side():
    table = a_war(Red=["Bastion", "Lane 1", "Lane 2"], Gold="Angel Square")
    assert table.scores("Red") == {"Valued": 3, "Blank": 1.5}
    assert side_totals(table.campaign.view().standings) == {"Hammer": 7, "Anvil": 1}
    assert "After turn 1, Hammer has 7 VP (Red 4½, Gold 2½), 53 short of 60." in table.turn().log()


@clause("vogen/vp")
def test_vp_are_counted_only_once_the_games_are_over():
    table = a_war(Blue="Bastion").turn(Red="Bastion", Gold="Mint")
    assert table.vp()["Gold"] == 0.5
    table.result("Bastion", "Red")
    assert table.vp() == {"Gold": 15.5, "Red": 3.5, "Blue": 0.5, "Green": 0.5}
    assert {row.player: row.total for row in table.campaign.standings_by_round()[1]} == table.vp()


@clause("vogen/held-vp")
def test_vp_are_what_is_held_or_by_a_house_rule_a_running_sum():
    assert a_war(Red="Bastion").turn().turn().vp()["Red"] == 3.5
    table = a_war(Red="Bastion", house_rules={"scoring": "added-up"})
    assert table.vp()["Red"] == 0
    table.turn().turn(Blue="Bastion").result("Bastion", "Blue")
    assert (table.vp()["Red"], table.vp()["Blue"]) == (3.5 + 0.5, 0.5 + 3.5)


@clause("vogen/held-vp", "vogen/gate-timing")
def test_a_running_sum_opens_the_palace_and_wins():
    table = a_war(Red="Mint", house_rules={"scoring": "added-up"}).turn()
    assert PALACE not in table.lit("Red")
    assert PALACE in table.turn().lit("Red")
    assert not table.turn().war.verdict
    assert table.turn().war.verdict.text == "Hammer (Red, Gold) wins the campaign: 64 VP to 4."


@clause("vogen/hab-set", "vogen/hab-values")
def test_the_four_hab_blocks_are_worth_8_in_place_of_their_own_values():
    table = a_war(Red=HABS[:3])
    assert table.vp()["Red"] == 3.5
    assert table.turn(Red=HABS[3]).scores("Red") == {"Valued": 0, "Blank": 0.5, "Hab set": 8}


@clause("vogen/hab-set", "vogen/perks")
def test_the_set_must_be_one_players_unless_the_side_shares():
    personal = a_war(Red=HABS[:3], Gold=HABS[3]).vp()
    shared = a_war(Red=HABS[:3], Gold=HABS[3], house_rules={"perks": "shared"}).vp()
    assert [(vp["Red"], vp["Gold"]) for vp in (personal, shared)] == [(3.5, 1.5), (6.5, 2.5)]


@clause("vogen/hab-set", "vogen/sample-map")
def test_a_map_that_lacks_a_block_has_no_set():
    city = a_street(*"ABCDE", A={"mark": "hab-alpha"}, B={"mark": "hab-beta"})
    assert a_war(city, Red=["A", "B"], Gold="C", Blue="D", Green="E").vp()["Red"] == 1


@clause("vogen/victory", "vogen/halves")
def test_60_wins_and_59_and_a_half_does_not():
    assert race(58.5, 1).war.verdict is None
    verdict = race(59, 1).war.verdict
    assert (verdict.winners, verdict.by_rule) == (("Red", "Gold"), True)


@clause("vogen/victory")
def test_a_club_can_set_another_target():
    assert race(1, 9, target=10).war.verdict.winners == ("Blue", "Green")


@clause("vogen/victory-timing")
def test_with_both_sides_on_60_the_higher_wins_and_level_sides_play_on():
    assert race(60, 60.5).war.verdict.winners == ("Blue", "Green")
    level = race(60, 60)
    assert (level.war.verdict, level.war.turn) == (None, 2)


@clause("vogen/elimination", "vogen/elimination-timing")
def test_a_player_with_no_pins_is_out_for_good():
    table = a_war(a_street(*"ABCDEF"), Red="A", Blue="B", Green="C", Gold="F").turn(Red="B")
    table.result("B", "Red")
    assert table.war.awaited == ["Red", "Gold", "Green"]
    assert table.refusal("Blue", "pin D").clause == "vogen/elimination"


@clause("vogen/elimination-timing")
def test_a_pin_won_that_turn_saves_a_player():
    table = a_war(a_street(*"ABCDEF"), Red="A", Blue="B", Green="E", Gold="F").turn(Red="B", Blue="C")
    table.result("B", "Red")
    assert "Blue" in table.war.in_play


@clause("vogen/elimination", "vogen/elimination-timing")
def test_a_side_with_no_pins_loses_even_with_60_banked():
    table = a_war(a_street(*"ABCD"), Red="A", Blue="B", Green="C", Gold="D", house_rules={"scoring": "added-up"})
    table.do("gm", "award-vp Blue 60 reason=bribery")
    table.turn(Red="B", Gold="C").result("B", "Red")
    table.result("C", "Gold")
    assert table.war.verdict.winners == ("Red", "Gold")


@clause("vogen/elimination-timing")
def test_with_both_sides_gone_the_campaign_is_drawn():
    table = a_war(a_street(*"ABCD"), Red="A", Blue="B", Green="C", Gold="D")
    table.turn(Red="B", Blue="A", Green="D", Gold="C")
    for place in "ABCD":
        table.result(place, "draw")
    assert (table.war.verdict.winners, table.war.verdict.by_rule) == ((), True)


def test_the_blocks_that_a_player_lacks_are_listed_in_their_own_order():
    (reason,) = a_war(Red=HABS[0]).campaign.view().scene.markings[HABS[0]].reasons
    assert reason.text == "For the Hab set, Red lacks Hab Block Beta, Hab Block Gamma and Hab Block Delta."


def test_awards_that_a_release_kept_on_each_player_still_score():
    war = a_war().war
    saved = war.saved()
    del saved["awards"]
    for name, player in saved["players"].items():
        player["awarded"] = 2.5 if name == "Gold" else 0.0
    opened = War.restored(migrated(saved, War, 1), war.rules, war.board)
    assert {row.player: row.total for row in standings(opened)} == {"Gold": 3, "Red": 0.5, "Blue": 0.5, "Green": 0.5}
