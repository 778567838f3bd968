"""Army lists as targets, and attached to battles."""

import pytest
from ipywidgets import Textarea

from tests.campaigns import a_campaign, at_battle
from tests.widgets.screen import fill, shown, tap, text, upload
from warassist import Refused
from warassist.armies import read_list_text
from warassist.mechanics.targets import read_targets
from warassist.widgets import BombardmentResolver
from warassist.widgets.dashboard.laptop import Dashboard
from warassist.widgets.parts.army_lists import ListReader, target_lines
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


def test_a_target_has_the_save_of_most_of_its_models_even_if_that_is_none():
    army = read_list_text("3 x Ogre, 9 each, W3, 4+\n+ 2 x Imp, 5 each, W1, 7+, net\n+ 2 x Imp, 5 each, W1, 7+")
    [target] = read_targets("\n".join(target_lines(army)))
    assert (target.models, target.wounds, target.save) == (7, 13, 7)


def test_importing_shows_one_box_at_a_time_and_keeps_what_was_typed():
    def boxes():
        return [each.value for each in shown(panel) if isinstance(each, Textarea)]

    panel = BombardmentResolver(rules="culdor")
    tap(panel, "Add units", nth=-1)
    fill(panel, "Or list them", "Seer")
    tap(panel, "Import an army list")
    fill(panel, "Army list", "Reeve 80")
    assert boxes() == ["Reeve 80"]
    assert "Seer Reeve, 1 model" in text(panel)
    tap(panel, "Edit the units")
    assert boxes() == ["Seer\nReeve, 1 model"]


def test_an_empty_roster_is_refused_in_words_and_loses_nothing():
    reader = ListReader(lambda: None)
    reader.box.value = LIST
    upload(reader, "levy.ros", b"<roster/>")
    assert "levy.ros has no units" in text(reader)
    assert (reader.box.value, reader.army.points) == (LIST, 408)
