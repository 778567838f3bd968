"""Army lists as targets, and attached to battles."""

import pytest

from tests.campaigns import a_campaign, at_battle
from tests.widgets.screen import fill, tap, text
from warassist import Refused
from warassist.armies import read_list_text
from warassist.mechanics.targets import read_targets
from warassist.widgets import BombardmentResolver
from warassist.widgets.dashboard.laptop import Dashboard
from warassist.widgets.parts.army_lists import target_lines
from warassist.widgets.session import SeatSession

LIST = "Reeve, 80, T4, W3, 3+, character\n9 x Pikeman, 12 each, W1, 5+\n+ Corporal, 20, W2, 4+\nWagon, 200 pts, vehicle"
ATTACH = {"do": "attach-list", "battle": "i13", "side": "Blue", "army": {"points": 80, "units": ["Reeve"]}}


def test_an_imported_list_reads_back_as_the_same_targets():
    targets = read_targets("\n".join(target_lines(read_list_text(LIST))))
    assert [(t.name, t.models, t.wounds, t.save, t.character) for t in targets] == [
        ("Reeve", 1, 3, 3, True),
        ("Pikeman", 10, 11, 5, False),
        ("Wagon", 1, None, None, False),
    ]


def test_the_bombardment_panel_imports_a_list():
    panel = BombardmentResolver(rules="culdor")
    tap(panel, "Add units", "Import an army list", nth=-1)
    fill(panel, "Army list", LIST)
    tap(panel, "Put them on the table", "Airstrip", "Odds")
    # Each of three units takes D3 on a 4+, and the Reeve falls to a 3.
    assert "Defender can expect to lose 3 wounds" in text(panel)
    assert "Reeve 3 of 3 · 1 expected · 16.7% destroyed" in text(panel)


def test_a_list_attached_to_a_battle_is_on_its_table():
    page = Dashboard(SeatSession(at_battle(a_campaign()), "gm"))
    tap(page, "Attach an army list", "Blue")
    fill(page, "Army list", LIST)
    tap(page, "Attach it")
    assert "The list of Blue: 408 points" in text(page)
    tap(page, "Tools", "Bombardment and nuke", "B Blue 3 units")
    assert "Pikeman 11 of 11" in text(page)


def test_an_attached_list_is_for_the_table_only_and_goes_with_the_battle():
    campaign = at_battle(a_campaign(["Red", "Blue", "Green"]))
    with pytest.raises(Refused, match="for Blue or the GM"):
        campaign.do("Red", ATTACH)
    with pytest.raises(Refused, match="Green is not fighting"):
        campaign.do("gm", {**ATTACH, "side": "Green"})
    campaign.do("Blue", ATTACH)
    assert [seat for seat in ("public", "gm", *campaign.players) if campaign.view(seat).army_lists] == [
        "gm",
        "Red",
        "Blue",
    ]
    campaign.do("gm", "result I13 draw")
    assert not campaign.state.army_lists
