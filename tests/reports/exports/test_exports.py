import io
import json
from collections import Counter

import pytest
from PIL import Image

from tests.campaigns import a_campaign, an_advanced_campaign, at_battle, deployed, in_round_one
from tests.hostile import TITLE, hostile_campaign
from tests.reports.reading import frames, made, rows, unpacked, words
from tests.seasons import TEMPLATES
from warassist.cli import main
from warassist.engine.words import score_in_words
from warassist.reports.exports.bulletin import messages
from warassist.rules import NAMES


def after_a_round():
    """Red has taken I13, one of Blue's seven hexes."""
    campaign = at_battle(a_campaign())
    for command in "result I13 attacker", "pass", "pass", "end-round":
        campaign.do("gm", command)
    return campaign


def test_the_bulletin_tells_the_round():
    post = made(after_a_round(), "bulletin.md").decode()
    assert post.startswith("# Test\nCuldor · Stage 1 · After round 1\n\n## News\n")
    assert "- Red beats Blue at I13 (Communications Array).\n" in post
    assert "## On the map\n- Red gains I13.\n- Blue loses I13.\n" in post
    assert "## Standings\n- Red: 8 VP (+1)\n- Blue: 6 VP (−1)\n" in post
    assert post.endswith("## Waiting for\n- The GM: roll initiative for round 2\n")


def test_an_earlier_rounds_bulletin_stops_where_that_round_did():
    campaign = after_a_round()
    campaign.do("gm", "initiative")
    assert b"Red beats Blue" not in made(campaign, "bulletin.txt")
    assert made(after_a_round(), "bulletin.txt").startswith(made(campaign, "bulletin.txt", round=1))


def test_what_was_undone_is_in_no_export():
    campaign = at_battle(a_campaign())
    campaign.do("gm", "result I13 attacker")
    campaign.undo()
    assert "beats" not in made(campaign, "bulletin.md").decode() + unpacked(made(campaign, "replay.html"))
    assert b"I13: Red v Blue, 2000 points" in made(campaign, "bulletin.md")


def test_a_long_post_is_cut_into_messages_between_sections_or_lines():
    post = "# Title\n\n## News\n" + "\n".join(f"- Line {n}" for n in range(10)) + "\n\n## End\n- Done\n"
    parts = messages(post, limit=50)
    assert max(map(len, parts)) <= 50
    assert "\n".join(parts).split() == post.split()
    assert parts[-1].endswith("## End\n- Done")
    assert messages(post) == [post.strip()]


def test_a_score_reads_as_english():
    scores = (12.5, "VP"), (1, "GP"), (9, "Hexes"), (1, "Hexes"), (1, "Points")
    assert [score_in_words(*each) for each in scores] == ["12½ VP", "1 GP", "9 hexes", "1 hex", "1 point"]


def test_the_ledger_itemises_each_score():
    lines = [list(row.values()) for row in rows(made(after_a_round(), "ledger.csv")) if row["holder"] == "Blue"]
    assert lines == [
        ["0", "Blue", "VP", "Base", "7", "7", "now 7 × 1"],
        ["1", "Blue", "VP", "Base", "-1", "6", "now 6 × 1"],
    ]


@pytest.mark.parametrize("rules", [*NAMES, *TEMPLATES])
def test_every_ledger_adds_up_to_its_balance(rules):
    campaign, sums = hostile_campaign(rules), Counter()
    for row in rows(made(campaign, "ledger.csv", "gm")):
        sums[key := (row["holder"].lstrip("'"), row["account"].lstrip("'"))] += float(row["change"])
        assert sums[key] == float(row["balance"])
    view = campaign.view("gm")
    assert all(sums[row.player, view.scene.score] == row.total for row in view.standings)
    assert all(sums[account.holder, account.name] == account.balance for account in view.scene.printables.accounts)


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_template_has_every_export_with_its_names_as_text(template):
    campaign = hostile_campaign(template)
    for document in "bulletin", "briefings", "forces", "rules", "yearbook", "replay":
        page = made(campaign, f"{document}.html").decode()
        assert "<b>x</b>" not in page
        assert TITLE in words(page)
    for name in "bulletin.md", "standings.csv", "map.svg":
        assert "Khârn" in made(campaign, name).decode()
    assert made(campaign, "standings.xlsx").startswith(b"PK")
    # A PNG is slow to draw.
    assert template != "stakes" or made(campaign, "map.png").startswith(b"\x89PNG")


def test_advanceds_ledger_has_each_turns_income_once():
    campaign = hostile_campaign("advanced")
    income = [
        row["round"]
        for row in rows(made(campaign, "ledger.csv"))
        if (row["holder"], row["item"]) == ("Khârn", "Income")
    ]
    assert income == [str(turn) for turn in range(1, campaign.state.round)]


def test_the_replay_has_a_frame_for_each_change_of_the_map():
    film = frames(made(after_a_round(), "replay.html"))
    assert [frame["round"] for frame in film if "ground/Blue" in frame["slots"]] == [0, 1]
    taking = [frame["slots"] for frame in film if "ground/Red" in frame["slots"]][-1]
    assert "Red takes I13." in words(taking["story"])
    assert "piece/I14" not in taking


@pytest.mark.parametrize("rules", [*NAMES, *TEMPLATES])
def test_nothing_public_holds_a_private_line_or_the_seed(rules):
    campaign = hostile_campaign(rules)
    lines = {line for seat in ("gm", *campaign.players) for entry in campaign.log(seat) for line in entry.lines}
    secrets = {line.text for line in lines if line.audience} - {line.text for line in lines if not line.audience}
    pages = [unpacked(made(campaign, "replay.html", "Khârn")), made(campaign, "briefings.html").decode()]
    pages.append(made(campaign, "yearbook.html", "Khârn").decode())
    shown = " ".join([*map(words, pages), made(campaign, "bulletin.txt").decode()])
    assert not [secret for secret in secrets if secret in shown]
    assert campaign.journal.header.seed not in "".join(pages)


def test_a_secret_changes_only_its_owners_exports():
    def moved(*units):
        campaign = deployed(an_advanced_campaign())
        campaign.do("Red", "hold")
        campaign.do("Blue", "hold")
        campaign.do("Red", {"do": "move", "to": "Saltgate", "units": units})
        return campaign

    one, other = moved("Reeve"), moved("Reeve", "Peat Wagon")
    for name in "bulletin.md", "bulletin.html", "map.svg", "forces.html", "ledger.csv", "replay.html":
        for seat in "public", "gm", "Blue":
            assert made(one, name, seat) == made(other, name, seat)
    assert made(one, "replay.html", "Red") == made(other, "replay.html")
    assert made(one, "map.svg", "Red") != made(other, "map.svg", "Red")
    assert "Reeve" in words(made(one, "heroes.html", "Red").decode())
    assert "Reeve" not in words(made(one, "heroes.html", "Blue").decode())


def test_a_png_draws_accents_from_the_bundled_font():
    # A letter that the font lacked would be a blank or a box, the same for both names.
    first, second = (made(a_campaign([name, "Blue"]), "map.png") for name in ("Khârn", "Khärn"))
    assert first != second
    assert Image.open(io.BytesIO(first)).width >= 1600


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    in_round_one(a_campaign()).journal.save_as(tmp_path / "war.csv")
    return tmp_path / "war.csv"


@pytest.mark.parametrize(
    ("out", "document", "start"),
    [
        ("a.MD", "bulletin", b"# Test"),
        ("a.svg", "map", b"<svg"),
        ("a.html", "replay", b"<!DOC"),
        ("a.xlsx", "standings", b"PK"),
    ],
)
def test_the_extension_says_what_to_make_and_an_earlier_export_is_replaced(file, capsys, out, document, start):
    (file.parent / out).write_text("last week's")
    assert main(["export", "war.csv", out, "--as", "red", "--json"]) == 0
    assert (file.parent / out).read_bytes().startswith(start)
    report = json.loads(capsys.readouterr().out)
    assert (report["document"], report["seat"]) == (document, "public" if document == "replay" else "Red")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("war.csv", "never overwritten"),
        ("a.pdf", "must end in .html, .md, .txt, .svg, .png, .ics, .csv or .xlsx"),
        ("a.md --document heroes", "must end in .html"),
        ("a.html --document villains", "no document called 'villains'"),
        ("a.html --document briefings", "No battle is waiting"),
        ("a.md --as Pink", "no seat called 'Pink'"),
        ("a.md --round 9", "no round 9"),
        ("a.csv --round 1", "Only the bulletin and the map"),
        ("nowhere/a.md", "no folder nowhere"),
    ],
)
def test_a_bad_export_says_why_and_leaves_the_folder_as_it_was(file, capsys, words, cause):
    before = file.read_bytes()
    assert main(["export", "war.csv", *words.split()]) == 1
    assert cause in capsys.readouterr().err
    assert {each: each.read_bytes() for each in file.parent.iterdir()} == {file: before}
