import pytest

import warassist


@pytest.fixture
def campaign(tmp_path):
    """Red has taken Blue's Array in round 1, and round 2 has begun, with Green to move."""
    with warassist.create(tmp_path / "war.warassist", "culdor", ["Red", "Blue", "Green"]) as campaign:
        campaign.do("gm", "pick-order", dice=[6, 5, 4])
        for hex in ("D12", "I14", "Q2"):
            campaign.do("gm", f"hq {hex}")
            campaign.do("gm", "keep-ring")
        campaign.do("gm", "initiative", dice=[6, 5, 4])
        for command in ("raid I13", "result I13 attacker", *["pass"] * 4, "end-round"):
            campaign.do("gm", command)
        campaign.do("gm", "initiative", dice=[1, 1, 6])
        yield campaign
