import pytest

from tests.campaigns import a_campaign, at_battle, in_round_one
from warassist import BadInput, Refused

TO_BLUE = {"do": "set-owner", "owner": "blue", "reason": "From the paper map"}


def at_each(places, command=TO_BLUE):
    return {"do": "at-each", "places": places, "command": command}


def test_one_undo_takes_back_the_change_at_every_place():
    campaign = in_round_one(a_campaign())
    campaign.do("gm", at_each(["p9", "P10", "P9"]))
    assert [campaign.state.owners.get(place) for place in ("P9", "P10")] == ["Blue", "Blue"]
    campaign.undo("gm")
    assert not {"P9", "P10"} & set(campaign.state.owners)


def test_one_bad_place_refuses_them_all():
    campaign = in_round_one(a_campaign())
    with pytest.raises(Refused, match="Z99"):
        campaign.do("gm", at_each(["P9", "Z99"]))
    assert "P9" not in campaign.state.owners


def test_it_is_the_gms_alone():
    with pytest.raises(Refused, match="GM"):
        in_round_one(a_campaign()).do("Blue", at_each(["P9"]))


@pytest.mark.parametrize("verb", ["expand", "unplayed", "award-vp", "at-each", "nonsense"])
def test_only_a_correction_of_a_place_can_be_repeated(verb):
    with pytest.raises(BadInput, match="not one of the GM's corrections of a place"):
        at_battle(a_campaign()).do("gm", at_each(["I13"], {"do": verb}))
