"""Each Endurance player's own table."""

from tests.marks import clause
from tests.rules.endurance.builders import a_battle, a_war, card
from warassist import Campaign


def due(war, seat):
    return [each.title for top in war.campaign.view(seat).tables.values() for each in top.abilities]


@clause("endurance/reports")
def test_each_player_has_a_table_for_their_own_game_and_nobody_else_has_one():
    war = a_battle()
    tables = {seat: list(war.campaign.view(seat).tables) for seat in ("Red", "Blue", "Gold", "gm")}
    assert tables == {"Red": ["Dale (attacker)"], "Blue": ["Dale (defender)"], "Gold": [], "gm": []}


@clause("endurance/effects", "endurance/held-cards")
def test_a_card_falls_due_once_it_is_played_and_only_for_its_unit():
    war = a_war().deal(card("Guides", "held", target="own-unit")).move(Red="Cedar Dale")
    assert due(war, "Red") == []
    war.do("Red", "play-card Imperium Guides Red")
    assert (due(war, "Red"), due(war, "Blue")) == (["Guides"], [])


@clause("endurance/reports")
def test_all_four_totals_reach_the_list_of_battles_but_a_forfeit_keeps_a_report_sealed():
    war = a_battle().do("Red", "report 700 650").do("Blue", "report 400 380").gm("resolve")
    assert Campaign(war.campaign.journal).battles().select("^.*_score$").row(0, named=True) == {
        "attacker_score": 700,
        "defender_score": 400,
        "attacker_opponent_score": 650,
        "defender_opponent_score": 380,
    }
    war = a_battle().do("Red", "report 700 650").gm("unplayed Dale draw").gm("resolve")
    assert "attacker_score" not in Campaign(war.campaign.journal).battles().columns


@clause("endurance/reports")
def test_the_vp_counters_fill_the_report_until_one_is_in():
    war = a_battle()

    def filled():
        return war.campaign.view("Red").tables["Dale (attacker)"].result

    assert filled() == {}
    war.do("Red", 'table-score "Dale (attacker)" "Local opponent" 250')
    assert filled() == {"vp": 0, "opponent_vp": 250}
    assert "250" not in war.log("Blue") + war.log("gm")
    war.do("Red", "report 40 250")
    assert filled() == {}
