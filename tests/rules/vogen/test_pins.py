from tests.marks import clause
from tests.rules.vogen.builders import HQ, PALACE, a_street, a_war
from warassist.rules.vogen.setup.locations import Mark

STREET = a_street(*"ABCDEFGHIJ")


@clause("vogen/pin", "vogen/claim")
def test_a_pin_goes_next_door_and_takes_empty_ground_with_no_game():
    table = a_war(STREET, Red="B", Gold="J", Blue="E", Green="G")
    assert table.lit("Red") == {"A", "C"}
    assert table.refusal("Red", "pin D").clause == "vogen/pin"
    table.turn(Red="C")
    assert (table.war.holdings("Red"), table.war.turn) == (["B", "C"], 2)


@clause("vogen/pin")
def test_the_gm_can_override_reach_but_not_the_map():
    table = a_war(STREET, Red="B", Gold="J", Blue="E", Green="G")
    table.do("gm", "pin D player=Red", override="agreed at the table")
    assert table.turn().owner("D") == "Red"
    assert not table.refusal("gm", "pin Atlantis player=Red").overridable


@clause("vogen/through-teammate")
def test_a_pin_may_go_beyond_a_teammate_only_by_an_unbroken_path():
    table = a_war(STREET, Red="A", Gold=["B", "C", "F"], Blue="E", Green="J")
    assert table.lit("Red") == {"D"}
    assert table.lit("Gold") == {"D", "E", "G"}
    assert table.refusal("Red", "pin G").clause == "vogen/through-teammate"


@clause("vogen/path")
def test_a_pin_that_is_cut_off_still_scores_and_expands():
    table = a_war(STREET, Red=["A", "F"], Gold="J", Blue="B", Green="I")
    assert table.lit("Red") == {"B", "E", "G"}
    assert table.vp()["Red"] == 1


@clause("vogen/path")
def test_a_path_cannot_use_a_pin_placed_this_turn():
    table = a_war(STREET, Red="A", Gold="B", Blue="H", Green="J")
    table.do("Gold", "pin C")
    assert table.refusal("Red", "pin D").clause == "vogen/pin"


@clause("vogen/harikons-gate", "vogen/gate-links")
def test_each_gate_section_adjoins_the_fortification_due_west_of_it_both_ways():
    def place(x, y, mark=""):
        return {"at": (x, y), "mark": mark}

    city = {
        "Upper Fort": place(0, 0, Mark.FORTIFICATION),
        "Lower Fort": place(0, 2, Mark.FORTIFICATION),
        "Upper Gate": place(4, 0, Mark.HARIKONS_GATE),
        "Lower Gate": place(4, 2, Mark.HARIKONS_GATE),
        "East Fort": place(6, 0, Mark.FORTIFICATION),
        "Hut": place(8, 8),
    }
    table = a_war(city, Red="Upper Gate", Gold="Hut", Blue="Lower Fort", Green="East Fort")
    assert [table.lit(player) for player in ("Red", "Blue", "Green")] == [{"Upper Fort"}, {"Lower Gate"}, set()]


@clause("vogen/teammates", "vogen/clash")
def test_the_second_teammate_to_pick_a_territory_is_turned_down_and_own_ground_is_no_target():
    table = a_war(Gold="Bastion")
    table.do("Red", "pin Mint")
    for place in "Mint", "Bastion":
        refusal = table.refusal("Gold", f"pin {place}")
        assert (refusal.clause, refusal.overridable) == ("vogen/teammates", False)
    assert "Bastion" not in table.lit("Red")


@clause("vogen/clash")
def test_a_pin_lapses_if_a_correction_gives_its_target_to_its_own_side():
    table = a_war()
    table.do("Red", "pin Mint")
    table.give("Mint", "Gold")
    assert table.turn().owner("Mint") == "Gold"
    assert "Red's pin was for Mint, which their side now holds." in table.log()


@clause("vogen/replace")
def test_an_order_can_be_replaced_until_the_reveal():
    table = a_war(Blue="Bastion").seal(Red="Mint")
    table.do("Red", "pin Bastion")
    table.do("Gold", "pin Mint")
    table.do("gm", "reveal")
    assert (table.owner("Mint"), [game.id for game in table.war.games]) == ("Gold", ["Bastion"])
    assert table.refusal("Red", "pin Treasury").clause == "vogen/replace"


@clause("vogen/sealed")
def test_the_reveal_waits_for_every_order():
    table = a_war()
    for player in "Red", "Gold", "Blue":
        table.do(player, "pass")
    assert not table.prompt("gm", "reveal")
    assert "No order is in from Green" in str(table.refusal("gm", "reveal"))


@clause("vogen/pass")
def test_a_pass_is_not_banked():
    table = a_war().turn()
    table.do("Red", "pin Mint")
    table.do("Red", "pin Bastion")
    assert table.turn().war.holdings("Red") == ["Bastion", "Red Home"]


@clause("vogen/pass")
def test_the_gm_counts_a_late_order_as_a_pass_but_not_one_that_is_in():
    table = a_war()
    table.do("Red", "pin Mint")
    table.do("gm", "late blue")
    assert table.war.awaited == ["Gold", "Green"]
    assert "Red's order is in" in str(table.refusal("gm", "late Red"))


@clause("vogen/pass")
def test_a_player_with_nowhere_to_go_is_offered_only_a_pass():
    table = a_war({**STREET, "Island": {}}, Red="Island", Gold="A", Blue="E", Green="J")
    assert [action.verb for action in table.prompt("Red", "pin/1/Red").actions] == ["pass"]


@clause("vogen/palace-gate")
def test_the_palace_takes_16_vp_and_the_prompt_says_so():
    table = a_war(Red="Treasury", Blue="Mint")
    assert (table.vp()["Red"], table.vp()["Blue"]) == (16, 15.5)
    assert PALACE in table.lit("Red") - table.lit("Blue")
    assert table.refusal("Blue", f'pin "{PALACE}"').clause == "vogen/palace-gate"
    assert "Blue has 15½" in table.prompt("Blue", "pin/1/Blue").barred[0].barred.text


@clause("vogen/gate-timing")
def test_the_16_vp_are_needed_to_attack_the_palace_but_not_to_keep_it():
    table = a_war(Blue=PALACE)
    assert table.refusal("Red", f'pin "{PALACE}"').clause == "vogen/palace-gate"
    assert (table.turn().owner(PALACE), table.vp()["Blue"]) == ("Blue", 10.5)


@clause("vogen/gate-timing")
def test_a_pin_on_the_palace_stands_though_the_vp_are_lost_that_turn():
    table = a_war(Red="Treasury").turn(Red=PALACE, Blue="Treasury")
    table.result("Treasury", "Blue")
    assert table.owner(PALACE) == "Red"


@clause("vogen/perks")
def test_a_side_that_shares_pools_its_vp_for_the_palace():
    assert PALACE not in a_war(Gold="Mint").lit("Red")
    assert PALACE in a_war(Gold="Mint", house_rules={"perks": "shared"}).lit("Red")


@clause("vogen/railhead-reach", "vogen/perks")
def test_the_railhead_reaches_the_hq_from_afar_only_by_a_house_rule():
    city = a_street(*"ABCDEFG", HQ, A={"mark": Mark.RAILHEAD}, **{HQ: {"mark": Mark.CADIAN_HQ}})

    def war(**house_rules):
        return a_war(city, Red="A", Gold="C", Blue="E", Green="F", house_rules=house_rules)

    assert war().refusal("Red", f'pin "{HQ}"').clause == "vogen/railhead-reach"
    remote = war(railhead="from-anywhere")
    assert (HQ in remote.lit("Red"), HQ in remote.lit("Gold")) == (True, False)
    assert HQ in war(railhead="from-anywhere", perks="shared").lit("Gold")


def test_one_players_order_changes_no_prompt_of_anyone_else():
    table = a_war()
    before = {
        seat: table.prompt(seat, start) for seat, start in [("Gold", "pin"), ("Blue", "pin"), ("gm", "typed-orders")]
    }
    table.do("Red", "pin Mint")
    assert {seat: table.prompt(seat, prompt.id) for seat, prompt in before.items()} == before
    table.do("Blue", "pin Mint", prompt=before["Blue"].id)


def test_an_order_names_its_turn_and_its_preview_does_not_call_it_sealed():
    table = a_war().turn()
    lines = [line.text for line in table.campaign.preview("Red", "pin Mint").lines]
    assert "For turn 2, Red pins Mint." in lines
    assert "sealed" not in " ".join(lines).casefold()
