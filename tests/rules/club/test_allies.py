"""Who sees a sealed order when there are sides."""

import pytest

from tests.rules.club.builders import playing
from tests.twins import seen

TEAMS = """sides = ["North", "South"]
round = {{ orders = "sealed", allies_see = {} }}
orders.strike = {{ target = true, from = "land" }}
"""
SEATS = "Red", "Blue", "Green", "Gold", "gm", "public"


def who_can_tell(allies_see, *first):
    """The seats that see any difference between two orders of Red's, whose ally is Blue."""
    one, other = (playing(TEAMS.format(allies_see), SEATS[:4]) for _ in range(2))
    for campaign, place in (one, "E5"), (other, "E6"):
        for command in first:
            campaign.do("gm", command)
        campaign.do("Red", f"seal strike {place}")
    return [seat for seat in SEATS if seen(one, seat) != seen(other, seat)]


@pytest.mark.parametrize(("allies_see", "seats"), [("false", ["Red"]), ("true", ["Red", "Blue"])])
def test_an_ally_sees_a_sealed_order_only_if_the_file_says_so(allies_see, seats):
    assert who_can_tell(allies_see) == seats


def test_an_ally_who_has_left_sees_nothing():
    assert who_can_tell("true", "leave Blue") == ["Red"]


def test_an_ally_sees_the_order_s_arrow_until_it_is_taken_back():
    campaign = playing(TEAMS.format("true"), SEATS[:4])
    campaign.do("Red", "seal strike E5")
    assert campaign.view("Blue").scene.arrows == campaign.view("Red").scene.arrows != ()
    campaign.do("Red", "unseal")
    assert campaign.view("Blue").scene.arrows == ()
