"""The GM as a mailbox, and as a player."""

import pytest

from tests.marks import clause
from tests.rules.vogen.builders import PALACE, a_war
from warassist import Refused


def typed(**orders):
    return {"do": "type-in", "orders": orders}


@clause("vogen/playing-gm")
def test_several_emailed_orders_go_in_as_one_step_that_everyone_can_find_in_the_log():
    table = a_war()
    table.do("gm", typed(red="mint", Blue="pass", Green=""))
    assert table.war.awaited == ["Gold", "Green"]
    assert "The GM types in, and so knows, what was ordered by Red and Blue." in table.log()
    assert ["Mint" in table.log(seat) for seat in ("Red", "Gold", "Blue", "gm")] == [True, True, False, False]
    assert table.turn().owner("Mint") == "Red"


@clause("vogen/playing-gm")
def test_a_gm_who_plays_seals_their_own_order_first_and_it_then_stands():
    table = a_war(gm_plays="Red")
    table.do("Green", "pass")
    for command in "pin Mint player=Blue", "peek":
        assert table.refusal("gm", command).clause == "vogen/playing-gm"
    table.do("gm", "pin Bastion player=Red")
    table.do("Red", "pin Treasury")
    table.do("gm", "pin Mint player=Blue")
    for seat, command in ("Red", "pin Mint"), ("Red", "pass"), ("gm", "pin Mint player=Red"):
        assert table.refusal(seat, command).clause == "vogen/playing-gm"
    table.turn().do("Red", "pass")
    table.do("Red", "pin Bastion")


@clause("vogen/playing-gm")
def test_a_gm_who_overrides_their_own_lock_does_so_in_public():
    table = a_war(gm_plays="Red")
    table.do("gm", typed(Red="Bastion", Blue="Mint"))
    table.do("gm", "pin Mint player=Red", override="why not")
    assert "The GM changes their own order after seeing others'." in table.log("Blue")


@clause("vogen/playing-gm")
def test_a_peek_shows_the_gm_the_orders_and_everyone_the_peek():
    table = a_war(gm_plays="Red").seal(Blue="Mint", Green="Bastion")
    assert "Mint" not in str(table.campaign.preview("gm", "peek").lines)
    assert "Mint" not in table.log("gm")
    table.do("gm", "peek Blue")
    assert ("Blue pins Mint" in table.log("gm"), "Bastion" in table.log("gm")) == (True, False)
    assert table.refusal("Red", "pin Mint").clause == "vogen/playing-gm"
    table.campaign.undo()
    for seat in "public", "Red", "Gold":
        assert "The GM peeks at what was sealed by Blue." in table.log(seat)
        assert "Mint" not in table.log(seat)
    assert "That is for the GM" in str(table.refusal("Gold", "peek"))


@clause("vogen/teammates", "vogen/playing-gm")
def test_a_typed_clash_with_an_order_that_the_gm_does_not_know_is_found_only_in_the_log():
    table = a_war()
    table.do("Blue", "pin Mint")
    hit, miss = (table.campaign.preview("gm", f"pin {place} player=Green") for place in ("Mint", "Bastion"))
    assert hit == miss
    table.do("gm", "pin Mint player=Green")
    assert "Green" in table.war.awaited
    assert "Green must choose again: Blue has that territory, as the GM now knows." in table.log()
    assert "Mint" not in table.log()


@clause("vogen/teammates")
def test_a_clash_between_orders_that_the_gm_typed_is_simply_refused():
    table = a_war()
    assert table.refusal("gm", typed(Blue="Mint", Green="Mint")).clause == "vogen/teammates"
    table.do("gm", typed(Blue="Mint", Green="Bastion"))
    assert table.refusal("gm", typed(Green="Mint")).clause == "vogen/teammates"
    table.do("gm", typed(Blue="Bastion", Green="Mint"))


def test_one_bad_order_keeps_out_the_whole_batch_and_is_overridden_only_alone():
    table = a_war()
    assert not table.refusal("gm", typed(Red="Mint", Blue=PALACE)).overridable
    assert len(table.war.awaited) == 4
    table.do("gm", typed(Blue=PALACE), override="a wager")
    assert [PALACE in table.log(seat) for seat in ("Blue", "Red", "public")] == [True, False, False]
    assert "no player called Mauve" in str(table.refusal("gm", typed(Mauve="Mint")))


@clause("vogen/playing-gm", "vogen/replace")
def test_a_peek_shows_the_gm_that_order_alone_until_it_is_replaced():
    table = a_war()
    table.do("Red", "pin Mint")
    table.do("gm", typed(Blue="Bastion"))
    table.do("gm", "peek Red")

    def seen():
        return {seat: table.campaign.view(seat).scene.details.orders for seat in ("gm", "Green", "public")}

    assert seen() == {"gm": {"Red": "Mint"}, "Green": {"Blue": "Bastion"}, "public": {}}
    table.do("Red", "pin Treasury")
    assert seen()["gm"] == {}


@clause("vogen/playing-gm")
def test_everyone_is_told_when_the_gm_types_over_an_order():
    table = a_war()
    table.do("Red", "pin Mint")
    table.do("gm", typed(Red="Bastion", Blue="Mint"))
    assert "That replaces what was already in from Red." in table.log()


LOOKS = pytest.mark.parametrize("look", ["hand-over", "show-link"])


@LOOKS
@clause("vogen/playing-gm")
def test_a_gm_who_opens_an_enemys_seat_cannot_then_change_their_own_order(look):
    table = a_war(gm_plays="Red")
    table.do("Red", "pin Bastion")
    table.do("Blue", "pin Mint")
    table.do("gm", f"{look} green")
    for seat, command in ("Red", "pin Mint"), ("Red", "pass"), ("gm", "pin Mint player=Red"):
        assert table.refusal(seat, command).clause == "vogen/playing-gm"
    with pytest.raises(Refused, match="their own stands"):
        table.campaign.do("Red", "pin Mint", with_gm=True)
    assert "Green's" in table.log()
    assert "cannot change once it is in" in table.log()
    assert table.campaign.view("gm").undoable.reveals
    table.turn().do("Red", "pass")
    table.do("Red", "pin Treasury")


@LOOKS
@clause("vogen/playing-gm")
def test_a_gm_seals_their_own_order_before_opening_an_enemys_seat_or_overrides_in_public(look):
    table = a_war(gm_plays="Red")
    table.do("Blue", "pin Mint")
    assert table.refusal("gm", f"{look} Green").clause == "vogen/playing-gm"
    assert table.campaign.preview("gm", f"{look} Green").refusal.clause == "vogen/playing-gm"
    table.do("gm", f"{look} Green", override="a lost phone")
    assert "The GM's own order is not in yet." in table.log()
    assert table.refusal("gm", f"{look} Blue").clause == "vogen/playing-gm"


@LOOKS
def test_opening_a_seat_of_the_gms_own_side_or_with_no_army_is_only_logged(look):
    for table, seats in (a_war(gm_plays="Red"), ["Red", "Gold"]), (a_war(), ["Blue"]):
        table.do("Red", "pin Bastion")
        step = table.campaign.view("gm").step
        for seat in seats:
            table.do("gm", f"{look} {seat}")
        assert table.campaign.view("gm").step == step
        table.do("Red", "pin Mint")


def test_links_can_be_given_out_before_any_order_is_in_but_the_screen_cannot_be_lent():
    table = a_war(gm_plays="Red")
    assert table.refusal("gm", "hand-over Blue").clause == "vogen/playing-gm"
    table.do("gm", "show-link Blue")
    table.do("gm", "show-link Green")
    table.do("Red", "pin Bastion")
    assert table.refusal("Red", "pin Mint").clause == "vogen/playing-gm"


def test_a_gm_who_has_looked_cannot_free_their_order_by_saying_that_they_play_no_army():
    table = a_war(gm_plays="Red").seal(Red="Bastion", Blue="Mint")
    table.do("gm", "hand-over Blue")
    assert table.refusal("gm", "gm-plays").clause == "vogen/playing-gm"
