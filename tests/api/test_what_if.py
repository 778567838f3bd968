import pytest

import warassist
from tests.campaigns import an_advanced_campaign, deployed


def test_a_what_if_shows_the_differences_and_leaves_the_folder_as_it_was(campaign, tmp_path):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before = files()
    what_if = campaign.what_if("raid I13", "result I13 attacker")
    rows = what_if.differences().rows()
    assert {("Red", "VP", "8", "7"), ("Green", "VP", "7", "8"), ("I13", "Owner", "Red", "Green")} <= set(rows)
    assert not [row for row in rows if row[0] == "Blue"]
    assert "Green beats Red at I13" in repr(what_if)
    assert "I13, Owner: Red → Green" in repr(what_if)
    assert files() == before
    assert campaign.standings()["player"][0] == "Red"


def test_a_what_if_can_be_played_on_overridden_and_undone(campaign):
    what_if = campaign.what_if()
    assert what_if.differences().is_empty()
    what_if.do("gm", "expand F7", override="suppose")
    assert what_if.differences().filter(what="Owner").rows() == [("F7", "Owner", None, "Green")]
    what_if.undo()
    assert what_if.differences().is_empty()


def test_a_what_if_foretells_neither_new_dice_nor_those_kept_from_an_undone_step():
    campaign = warassist.create(None, "culdor", ["Red", "Blue", "Green", "Gold"], seed=1)

    def faces(played):
        return tuple(played.rolls()["total"][:4])

    foretold = {faces(campaign.what_if("pick-order")) for _ in range(6)}
    campaign.do("gm", "pick-order")
    campaign.undo()
    assert len(foretold) > 1
    assert len({faces(campaign.what_if("pick-order")) for _ in range(6)}) > 1


@pytest.mark.parametrize("seat", ["Red", "public"])
def test_with_hidden_armies_it_is_the_gms_alone(seat):
    campaign = warassist.Campaign(deployed(an_advanced_campaign()).journal)
    with pytest.raises(warassist.Refused, match="GM's alone"):
        campaign.what_if(seat=seat)
    assert "Red makes no attack" in repr(campaign.what_if("hold"))


@pytest.mark.parametrize("rules", ["endurance", "vogen", "ladder"])
def test_so_it_is_under_any_rule_set_with_secret_orders_even_before_one_is_given(rules):
    with pytest.raises(warassist.Refused, match="GM's alone"):
        warassist.create(None, rules, ["Red", "Blue"]).what_if(seat="Red")


def test_a_player_may_have_one_until_something_is_sealed(campaign):
    campaign.do("Green", "raid D11")
    assert "D11" in repr(campaign.what_if("result D11 attacker", seat="Red"))
    campaign.do("Green", "declare D11 Craftworlds")
    with pytest.raises(warassist.Refused, match="GM's alone"):
        campaign.what_if(seat="Red")
