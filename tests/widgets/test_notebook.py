"""A campaign's widgets for a notebook, through their traits."""

import asyncio
import subprocess
import sys

import ipyleaflet
import ipywidgets as w
import polars as pl
import pytest

import warassist
from tests.campaign.test_twins import each_secret, twins
from tests.campaigns import a_campaign, in_round_one
from tests.widgets.screen import fill, labels, shown, tap, text
from warassist.engine.fields import PALETTE
from warassist.rules import NAMES
from warassist.widgets import CampaignMap, Dashboard, Log, RulesSearch, Standings
from warassist.widgets.parts.basics import descendants

WIDGETS = CampaignMap, Dashboard, Log, RulesSearch, Standings
LOWEST, MIDDLE, HIGHEST, GREY = "#440154", "#21918c", "#fde725", "#8d9099"


@pytest.fixture
def campaign():
    return warassist.Campaign(in_round_one(a_campaign()).journal)


def fills(widget):
    layers = (each for each in widget.map.layers if isinstance(each, ipyleaflet.GeoJSON))
    styles = (feature["properties"]["style"] for layer in layers for feature in layer.data["features"])
    return {style["fillColor"] for style in styles if style["pane"] == "fills"}


def test_importing_the_widgets_loads_no_map_and_no_frames():
    check = (
        "import sys; from warassist.widgets import Log, XPTracker; print({'polars', 'ipyleaflet'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"


@pytest.mark.parametrize("rules", NAMES)
def test_every_widget_opens_under_every_rule_set(rules):
    campaign = warassist.create(None, rules, ["Red", "Blue", "Green", "Gold"], seed=1)
    for make in WIDGETS:
        widget = make(campaign, "gm")
        assert text(widget)
        widget.close()


def test_a_house_rule_set_has_them_too():
    land_grab = warassist.HouseRuleSet("Land Grab", rounds=6)

    @land_grab.scores("Land")
    def land(position, player):
        """Each place is worth 1 VP."""
        return len(position.holdings(player))

    campaign = warassist.create(None, land_grab, ["Red", "Blue"])
    assert all(text(make(campaign)) for make in WIDGETS)
    assert "Red" in campaign.places()["owner"]


def test_they_follow_the_file_until_they_are_closed(campaign, tmp_path):
    campaign.backup(tmp_path / "war.warassist")

    async def watch():
        with warassist.load(tmp_path / "war.warassist") as own, warassist.load(tmp_path / "war.warassist") as other:
            log, map = Log(own), CampaignMap(own).colour_by(own.most_fought_over, "battles")
            map.selected = "I13"
            other.do("Red", "raid I13")
            other.do("gm", "result I13 attacker")
            await asyncio.sleep(0)
            assert "I13" in text(log)
            assert "battles: 1" in text(map)
            log.close()
            map.close()
            _, running = await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()}, timeout=60)
            assert not running

    asyncio.run(watch())


def test_a_closed_campaign_is_reported(campaign):
    async def watch():
        log = Log(campaign)
        campaign.close()
        await asyncio.sleep(0)
        return next(each.value for each in shown(log) if isinstance(each, w.HTML))

    assert "closed" in asyncio.run(watch())


def test_the_public_dashboard_cannot_act_and_the_gms_can(campaign):
    assert "Pass" not in labels(Dashboard(campaign))
    tap(Dashboard(campaign, seat="gm"), "Pass")
    assert set(campaign.legal_moves("Red")["verb"]) >= {"raid"}
    assert "Now" in labels(Dashboard(campaign, "Red", phone=True))


def test_the_search_quotes_the_clubs_numbers():
    campaign = warassist.Campaign(in_round_one(a_campaign(nuke_damage="7D6,2D6,D6")).journal)
    search = RulesSearch(campaign)
    fill(search, "Search the rules", "nuke blast")
    assert "7D6" in text(search).partition("After the Culdor")[0]


def test_an_old_line_of_the_log_quotes_its_clause_as_it_now_reads(campaign):
    campaign.do("Red", "expand D10")
    Log(campaign)
    campaign.do("gm", "house-rule base_vp=2")
    page = "".join(each.value for each in shown(Log(campaign)) if isinstance(each, w.HTML))
    assert "2, in place of 1." in page.partition("Red expands into D10")[2]


@each_secret
def test_an_outsider_is_sent_nothing_of_a_secret(secret):
    campaigns, _, outsider = twins(secret)

    def sent(campaign):
        campaign = warassist.Campaign(campaign.journal)
        map, log = CampaignMap(campaign, outsider), Log(campaign, outsider)
        pages = [each.value for each in descendants(map) if isinstance(each, w.HTML)]
        return pages, [getattr(each, "url", None) or each.data for each in map.map.layers], text(log).count(".")

    assert sent(campaigns[0]) == sent(campaigns[1])


def test_selected_is_set_by_a_tap_or_from_python(campaign):
    map, heard = CampaignMap(campaign), []
    map.observe(lambda change: heard.append(change["new"]), "selected")
    x, y = campaign._opened.board["I14"].centre
    map.map._interaction_callbacks(type="click", coordinates=[-y, x])
    assert "Blue's Headquarters" in text(map)
    map.selected = "d12"
    assert "Red's Headquarters" in text(map)
    with pytest.raises(warassist.BadInput, match="no hex called 'Z99'"):
        map.selected = "Z99"
    map.selected = None
    assert heard == ["I14", "D12", None]


def test_numbers_go_on_a_scale_and_the_owners_come_back(campaign):
    frame = pl.DataFrame(
        {"hex": ["d12", "I14", "F7", "F8", "F9", None], "heat": [-5, 2.5, 10, None, float("nan"), 99.0]}, strict=False
    )
    map = CampaignMap(campaign).colour_by(frame, "heat", place="hex")
    assert fills(map) == {LOWEST, MIDDLE, HIGHEST, GREY}
    assert "heat -5 10 No value" in text(map)
    assert fills(map.colour_by_owner()) == {PALETTE["Red"], PALETTE["Blue"]}
    assert fills(map.colour_by(frame.clear(), "heat", place="hex")) == {GREY}


def test_other_values_go_by_category_and_a_player_keeps_their_colour(campaign):
    frame = pl.DataFrame({"place": ["D12", "I14"], "wanted by": ["Red", "<b>Orks</b>"]})
    map = CampaignMap(campaign).colour_by(frame, "wanted by")
    assert fills(map) == {PALETTE["Red"], PALETTE["Blue"], GREY}
    assert "wanted by Red <b>Orks</b>" in text(map)
    assert "contested False" in text(map.colour_by(campaign.places(), "contested"))


@pytest.mark.parametrize(
    ("make", "column", "problem"),
    [
        (lambda campaign: campaign.places(), "ownr", "no column 'ownr'. Did you mean 'owner'?"),
        (lambda campaign: campaign.standings(), "vp", "no column 'place'"),
        (lambda campaign: campaign.borders(), "owner", "has more than one row"),
        (lambda campaign: campaign.places(), "place", "different values, and a map can show 29"),
        (lambda campaign: pl.DataFrame({"place": ["Z99"], "n": [1]}), "n", "no hex called 'Z99'"),
        (lambda campaign: {"F7": 1}, "n", "from a polars DataFrame, not a dict"),
    ],
)
def test_a_frame_that_cannot_colour_the_map_says_why_and_changes_nothing(campaign, make, column, problem):
    map = CampaignMap(campaign)
    with pytest.raises(warassist.BadInput, match=problem):
        map.colour_by(make(campaign), column)
    assert fills(map) == {PALETTE["Red"], PALETTE["Blue"]}


def test_a_file_name_or_an_unknown_seat_is_refused(campaign):
    with pytest.raises(warassist.BadInput, match=r"Standings needs a campaign from warassist\.load"):
        Standings("war.warassist")
    with pytest.raises(warassist.BadInput, match="Mauve"):
        Log(campaign, seat="Mauve")
