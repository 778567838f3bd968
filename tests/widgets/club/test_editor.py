"""Our own rules, on the start page and under Manage."""

import base64
import re
import tomllib
from contextlib import closing

import ipywidgets as w
import pytest

from tests.rules.club.builders import BORDER_WARS, playing, text_of
from tests.widgets.screen import fill, labels, shown, tap, text, upload
from warassist.campaign import OpenCampaign
from warassist.campaign.files.folder import CampaignFolder
from warassist.rules.club.file.effects import EFFECTS
from warassist.rules.club.file.loading import templates
from warassist.store import Journal
from warassist.widgets.club import trying
from warassist.widgets.club.draft import RulesDraft
from warassist.widgets.club.forms import EffectList
from warassist.widgets.club.pages import MAIN_SECTIONS, other_sections, questions, section
from warassist.widgets.dashboard.page import PageOptions, dashboard
from warassist.widgets.session import SeatSession
from warassist.widgets.start.folds import Fold
from warassist.widgets.start.page import StartPage

SEALED = templates()["sealed-conquest"].read_text(encoding="utf-8")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "bookmark").touch()
    return CampaignFolder(tmp_path, tmp_path / "bookmark")


@pytest.fixture
def opened():
    return []


@pytest.fixture
def page(folder, opened):
    tap(page := StartPage(folder, opened.append), "Write our own rules")
    return page


def downloaded(page):
    tap(page, "Download the file")
    links = " ".join(each.value for each in shown(page) if isinstance(each, w.HTML))
    return base64.b64decode(re.search(r'base64,([^"]*)"', links)[1]).decode()


def box(page, label):
    return next(each for each in shown(page) if getattr(each, "description", "") == label)


def created(page, folder, opened):
    tap(page, "Create the campaign")
    with closing(OpenCampaign(Journal.open(folder.folder / opened[-1]))) as campaign:
        return campaign.state


def test_answers_to_the_questions_are_played_and_every_comment_stays(page, folder, opened):
    tap(page, "Use this: Sealed conquest", "In turn, one player at a time")
    for label, answer in {"What is it called": "Ashes", "How many rounds": 5, "How many points": 1250}.items():
        fill(page, label, answer)
    assert re.findall("#.*", downloaded(page)) == re.findall("#.*", SEALED)
    tap(page, "Start with these rules")
    rules = created(page, folder, opened).document
    assert (rules.title, rules.ending.after_rounds, rules.round.orders) == ("Ashes", 5, "in turn")
    assert rules.battles["clash"].size.text == "1250"


def test_a_counter_an_outcome_a_place_and_a_table_are_made_in_forms_and_read_on_the_sheet(page):
    tap(page, "Use this: Sealed conquest", "Counters")
    fill(page, "Name of a new", "War Chest")
    tap(page, "Add the counter")
    fill(page, "Starts at", 7)
    tap(page, "Places", "Depot")
    fill(page, "How many to scatter", 9)
    tap(page, "Tables")
    fill(page, "Name of a new", "Weather")
    tap(page, "Add the table")
    fill(page, "Result", "Rain.", nth=1)
    tap(page, "Battles", "Clash")
    box(page, "Add an effect: After a draw").value = "give"
    tap(page, "War chest", nth=-1)
    fill(page, "How much", "2 * round", nth=-1)
    written = tomllib.loads(downloaded(page))
    assert written["places"]["depot"]["scatter"] == 9
    assert written["battles"]["clash"]["draw"][-1] == {"give": "war_chest", "amount": "2 * round"}
    tap(page, "Sheet")
    for sentence in "Each player starts with 7.", "add 2 * round to war_chest", "4–6: Rain.":
        assert sentence in text(page)


def test_a_wrong_entry_has_its_line_cause_and_suggestion_and_outlasts_a_reload(page, folder, opened):
    tap(page, "Use this: Sealed conquest")
    fill(page, "How many points", "100 * renwon")
    line = SEALED[: SEALED.index("\nsize =")].count("\n") + 2
    for each in page, StartPage(folder, opened.append):
        assert re.search(f"Line {line}: .*'renwon'.*Did you mean 'renown'", text(each))
        assert box(each, "How many points is a game?").value == "100 * renwon"
        tap(each, "Start with these rules")
        assert "Create the campaign" not in labels(each)


def test_text_that_is_not_toml_is_kept_and_the_forms_wait_for_it(page, folder, opened):
    tap(page, "Use this: Sealed conquest", "Text")
    fill(page, "The rules file", "title = Ours")
    page = StartPage(folder, opened.append)
    assert box(page, "The rules file").value == "title = Ours"
    tap(page, "Basics")
    assert "Line 1: this is not TOML" in text(page)
    assert "The forms cannot read the file" in text(page)


def test_removing_and_starting_over_can_be_undone_and_another_template_loses_nothing(page):
    tap(page, "Use this: Sealed conquest", "Places", "Relay", "Remove this kind of place")
    assert "relay" not in tomllib.loads(downloaded(page))["places"]
    tap(page, "Choose another", "Use this: Freeform", "Choose another", "Resume: Sealed conquest", "Start over")
    assert downloaded(page) == SEALED
    tap(page, "Undo my edit")
    assert "relay" not in tomllib.loads(downloaded(page))["places"]


def test_an_upload_with_no_map_is_set_up_without_one_and_a_reload_returns_to_the_form(page, folder, opened):
    upload(page, "league.toml", text_of("league").replace("\n", "\r\n").encode())
    tap(page, "Start with these rules")
    page = StartPage(folder, opened.append)
    assert "Map" not in labels(page)
    assert list(created(page, folder, opened).board) == ["Ashfall", "Brine", "Cinder"]


def test_an_upload_that_is_not_text_is_refused(page):
    upload(page, "photo.png", b"\x89PNG\r\n\x1a\n\0\0\0")
    assert "photo.png" in text(page)
    assert "Use this: Freeform" in labels(page)


def test_players_are_put_on_the_sides_that_the_rules_name(page, folder, opened):
    upload(page, "three.toml", b'title = "Three"\nsides = ["North", "South", "East"]')
    tap(page, "Start with these rules", "Sides", "East")
    assert created(page, folder, opened).players["Red"].side == "East"


def test_a_templates_demo_opens(page, opened):
    tap(page, "Try the Freeform demo")
    assert opened == ["freeform-demo.warassist"]


def test_bots_try_a_round_at_a_time_and_forecast_the_season(page, monkeypatch):
    monkeypatch.setattr(trying, "FORECAST_RUNS", 2)
    never = '[orders.nap]\nif = "round > 50"\n[ending]'
    upload(page, "ours.toml", BORDER_WARS.replace("= 10", "= 3").replace("[ending]", never).encode())
    tap(page, "Try it", "Try a round")
    assert "After round 1" in text(page)
    tap(page, "Try the next round")
    assert "After round 2" in text(page)
    tap(page, "Forecast the season")
    assert "Rounds 3 3 3" in text(page)
    assert "the order 'nap' was never legal" in text(page)


@pytest.mark.parametrize(
    "written", [text_of("stakes"), "title = 1\ncounters = 3\n[battles.a]\nwin = [1, {}]\ndraw = 2"]
)
def test_every_form_opens_without_changing_the_file(written):
    draft = RulesDraft(written)
    for form in questions(draft), other_sections(draft), *(section(draft, name) for name in MAIN_SECTIONS):
        for part in shown(form):
            if isinstance(part, Fold):
                part.unfold()
    assert draft.text == written


def test_every_effect_can_be_added_with_all_of_its_keys():
    draft = RulesDraft(SEALED)
    form = EffectList(draft, ("orders", "regroup", "do"))
    for key in EFFECTS:
        box(form, "Add an effect: What happens").value = key
        tap(form, "More", nth=-1)
        assert key in draft.value(("orders", "regroup", "do", 1))
        assert not any("is missing" in cause for _, cause in draft.mistakes)
        tap(form, "Remove", nth=1)


def managing(campaign):
    tap(page := dashboard(SeatSession(campaign, "gm"), PageOptions()), "Manage", "Our rules")
    return page


def test_a_change_in_mid_season_is_shown_and_then_put_in_force():
    page = managing(campaign := playing(SEALED))
    fill(page, "How many rounds", 12)
    tap(page, "Review the change")
    assert "after 12 rounds" in text(page)
    assert campaign.state.document.ending.after_rounds == 8
    tap(page, "Put these rules in force")
    assert campaign.state.document.ending.after_rounds == 12
    assert "Review the change" not in labels(page)


def test_a_change_that_would_strand_the_position_says_what_is_in_the_way_and_is_kept():
    page = managing(playing(text_of("league")))
    fill(page, "Which places", "Ashfall")
    tap(page, "Review the change")
    assert "were settled at set-up" in text(page)
    assert tomllib.loads(downloaded(page))["pool"]["places"] == ["Ashfall"]
