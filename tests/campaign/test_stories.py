import io
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from tests.campaigns import a_campaign, at_battle, log_of
from tests.photos import a_photo, camera_jpeg
from tests.seasons import in_mid_play
from warassist.campaign import OpenCampaign
from warassist.campaign import stories as limits
from warassist.campaign.files import recovery
from warassist.campaign.history import rewinding
from warassist.campaign.history.amending import Amendment
from warassist.campaign.stories import Stories, read_photo
from warassist.errors import BadInput, Refused
from warassist.rules import NAMES
from warassist.simulation import bots
from warassist.store import Journal, backups

FIXTURES = Path(__file__).parent.parent / "fixtures"


def told(campaign):
    """Each battle that stands, with the text of its stories."""
    stories = Stories(campaign)
    by_battle = stories.by_battle()
    return [(each.outcome, [story.text for story in by_battle.get(each.id, ())]) for each in stories.battles()]


def tell(campaign, text, *photos, seat="Red"):
    stories = Stories(campaign)
    stories.add(seat, stories.battles()[-1].id, text, photos)
    return stories.by_battle()[stories.battles()[-1].id][-1]


@pytest.fixture
def path(tmp_path):
    at_battle(a_campaign()).journal.save_as(tmp_path / "war.warassist")
    return tmp_path / "war.warassist"


@pytest.fixture
def saved(path):
    with closing(OpenCampaign(Journal.open(path))) as campaign:
        yield campaign


def test_a_story_stays_with_its_battle_through_a_result_an_undo_a_redo_and_an_amendment():
    campaign = at_battle(a_campaign())
    raid = campaign.journal.head().play
    tell(campaign, "Before")
    campaign.do("gm", "result I13 attacker")
    result = campaign.journal.head().play
    tell(campaign, "After", seat="Blue")
    assert told(campaign) == [("Red won", ["Before", "After"])]
    campaign.undo()
    assert told(campaign) == [("Not yet settled", ["Before", "After"])]
    campaign.undo()
    assert told(campaign) == []
    rewinding.go_to(campaign, result)
    Amendment(campaign, result).confirm("result I13 defender")
    assert told(campaign) == [("Blue won", ["Before", "After"])]
    Amendment(campaign, raid).confirm("raid I13")
    assert told(campaign) == [("Blue won", ["Before", "After"])]


def test_a_later_battle_for_the_same_hex_does_not_inherit_an_undone_ones_story():
    campaign = at_battle(a_campaign())
    tell(campaign, "Never happened")
    campaign.undo()
    while campaign.state.round == 1:
        verbs = [action.verb for prompt in campaign.prompts() if not prompt.optional for action in prompt.actions]
        verb = next(each for each in ("pass", "end-round", "initiative") if each in verbs)
        campaign.do("gm", verb, dice=[6, 1] if verb == "initiative" else ())
    campaign.do("Red", "raid I13")
    assert told(campaign) == [("Not yet settled", [])]


@pytest.mark.parametrize("name", NAMES)
def test_every_battle_has_one_id_of_its_own_from_its_declaration_on(name):
    campaign, rng, known = in_mid_play(name, 0, 0), random.Random(2), {}
    stories = Stories(campaign)
    while sum(bool(each.result) for each in known.values()) < 6 and not campaign.state.verdict:
        bots.take_a_step(campaign, rng)
        battles = stories.battles()
        assert len({each.id for each in battles}) == len(battles)
        for each in battles:
            if each.result and not (each.id in known and known[each.id].result):
                was_open = [old for old in known.values() if not old.result and old.label == each.label]
                assert not was_open or each.id in [old.id for old in was_open]
            assert known.setdefault(each.id, each).sides[:2] == each.sides[:2]
            known[each.id] = each
    assert {each.id for each in known.values() if each.result} <= {each.id for each in battles}


def test_only_the_battles_players_and_the_gm_add_and_only_the_gm_and_the_author_remove():
    campaign = at_battle(a_campaign(["Red", "Blue", "Green"]))
    story = tell(campaign, "Mine")
    for seat in "Green", "public":
        with pytest.raises(Refused, match="Only a battle's players"):
            tell(campaign, "Hearsay", seat=seat)
    with pytest.raises(Refused, match="Only the GM and its author"):
        Stories(campaign).remove("Blue", story)
    Stories(campaign).remove("Red", story)
    with pytest.raises(Refused, match="removed already"):
        Stories(campaign).remove("gm", story)
    assert log_of(campaign)[-2:] == [
        "Red adds a story to I13: Red v Blue.",
        "Red removes a story (Round 1, I13: Red v Blue).",
    ]


def test_the_limits_are_refused_by_name_and_save_nothing(monkeypatch):
    campaign = at_battle(a_campaign())
    revision = campaign.revision()
    for text, photos, cause in (" \n", 0, "Write something"), ("x" * 10_001, 0, "10,000 char"), ("", 7, "6 photos"):
        with pytest.raises(BadInput, match=cause):
            tell(campaign, text, *map(a_photo, range(photos)))
    monkeypatch.setattr(limits, "ALL_PHOTO_BYTES", 100)
    with pytest.raises(Refused, match="is full"):
        tell(campaign, "Too much", a_photo())
    assert (campaign.revision(), told(campaign)) == (revision, [("Not yet settled", [])])
    for _ in range(5):
        assert tell(campaign, "a\r\n\n\n\n\x00b\u202e\ud800 ").text == "a\n\nb"
    with pytest.raises(Refused, match="5 stories"):
        tell(campaign, "A sixth")


def test_a_photo_is_turned_upright_made_small_and_loses_all_its_metadata():
    upload = camera_jpeg((4032, 3024), sideways=True)
    assert Image.open(io.BytesIO(upload)).getexif().get_ifd(ExifTags.IFD.GPSInfo)
    jpeg = read_photo(upload, "IMG_1.jpg").jpeg
    image = Image.open(io.BytesIO(jpeg))
    assert (image.size, len(jpeg) <= 300_000) == ((1200, 1600), True)
    assert image.getpixel((1100, 100)) == pytest.approx((255, 0, 0), abs=8)
    assert [marker for marker, _ in image.applist] == ["APP0"]
    assert not any(word in jpeg for word in (b"Exif", b"Phonemaker", b"At home"))


@pytest.mark.parametrize(("upload", "cause"), [(b"\0\0\0\x18ftypheic", "is a HEIC"), (b"%PDF-1.7", "is not a PNG")])
def test_what_is_not_a_photo_is_refused_by_name(upload, cause):
    with pytest.raises(BadInput, match=f"IMG_1.*{cause}"):
        read_photo(upload, "IMG_1")


def test_what_is_removed_leaves_the_file_and_its_photos_leave_the_backups(saved, path):
    kept, gone, last = (a_photo(seed, (800, 600)) for seed in range(3))
    tell(saved, "To keep", kept)
    story = tell(saved, "Slander " * 900, gone, last)

    def holds(photo, files):
        pieces = [photo.jpeg[start : start + 32] for start in range(1000, len(photo.jpeg) - 32, 1000)]
        return any(piece in file.read_bytes() for file in files if file.is_file() for piece in pieces)

    assert holds(gone, [path])
    assert holds(gone, saved.journal.backups.folder.rglob("*"))
    Stories(saved).remove("gm", story, gone.photo)
    assert not holds(gone, path.parent.rglob("*"))
    assert holds(last, [path])
    assert recovery.problems_in(path) == ()
    Stories(saved).remove("gm", story)
    assert not holds(last, path.parent.rglob("*"))
    assert holds(kept, [path])
    assert b"Slander" not in path.read_bytes()
    assert recovery.problems_in(path) == ()


@pytest.mark.parametrize("lost", ["the campaign", "the backups of photos"])
def test_backups_hold_a_photo_once_and_a_restore_puts_it_back(saved, path, monkeypatch, lost):
    monkeypatch.setattr(backups, "ROWS_APART", 1)
    photo = a_photo(size=(800, 600))
    tell(saved, "Look", photo)
    saved.do("gm", "result I13 attacker")
    copies = saved.journal.backups
    assert len(copies.listed()) == 2
    assert sum(photo.jpeg[5000:5032] in each.read_bytes() for each in copies.folder.rglob("*.*")) == 1
    saved.close()
    path.unlink() if lost == "the campaign" else shutil.rmtree(copies.folder / "photos")
    recovery.restore(path, recovery.last_good(copies).path)
    with closing(OpenCampaign(Journal.open(path))) as restored:
        assert told(restored) == [("Red won", ["Look"])]
        assert Stories(restored).jpeg(photo.photo) == photo.jpeg
    assert recovery.problems_in(path) == ()


@pytest.mark.parametrize(
    "damage", ["UPDATE stories SET text = 'Lool'", "UPDATE photos SET jpeg = x'00'", "DELETE FROM photos"]
)
def test_verify_finds_a_damaged_story_or_photo(saved, path, damage):
    tell(saved, "Look", a_photo())
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(damage)
    assert recovery.problems_in(path) == ("war.warassist is damaged in the text or photos of 1 story.",)


@pytest.mark.parametrize("fixture", ["culdor-format-1", "ladder-format-2"])
def test_an_older_file_is_read_as_it_is_and_upgraded_by_its_first_story(tmp_path, fixture):
    path = Path(shutil.copy(FIXTURES / f"{fixture}.warassist", tmp_path))
    with closing(OpenCampaign(Journal.open(path))) as campaign:
        assert Stories(campaign).by_battle() == {}
        tell(campaign, "Long ago", a_photo(), seat="gm")
        assert told(campaign)[-1][1] == ["Long ago"]
    assert recovery.problems_in(path) == ()
