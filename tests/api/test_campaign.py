import polars as pl
import pytest

import warassist


def test_standings_are_itemised(campaign):
    assert campaign.standings().select("rank", "player", "vp", "base", "plain").rows() == [
        (1, "Red", 8, 8, 0),
        (2, "Green", 7, 7, 0),
        (3, "Blue", 6, 6, 0),
    ]


def test_level_players_share_a_rank_and_one_who_is_out_has_none(campaign):
    campaign.do("gm", "set-owner I14 Green reason=test")
    campaign.do("gm", "award-vp player=Red vp=0 reason=test")
    assert campaign.standings().select("rank", "player", "out").rows() == [
        (1, "Red", False),
        (1, "Green", False),
        (None, "Blue", True),
    ]


def test_scores_by_round_follows_the_play_as_it_now_stands(campaign):
    campaign.do("gm", "award-vp player=Red vp=5 reason=test")
    assert campaign.scores_by_round().filter(player="Red")["vp"].to_list() == [7, 8, 13]
    campaign.undo()
    assert campaign.scores_by_round().filter(player="Red")["vp"].to_list() == [7, 8, 8]


def test_an_undone_battle_leaves_the_table_of_battles(campaign):
    assert campaign.battles().rows() == [(1, "I13", "Red", "Blue", 2000, "attacker", True)]
    for _ in range(7):
        campaign.undo()
    assert campaign.battles().is_empty()
    assert campaign.log().filter(undone=True)["text"][0] == "Red beats Blue at I13 (Communications Array)."


def test_a_preview_refuses_as_the_step_would(campaign):
    with pytest.raises(warassist.Refused, match="does not touch") as refusal:
        campaign.preview("Green", "expand D10")
    assert (refusal.value.clause, refusal.value.overridable) == ("culdor/expansion", True)


def test_a_campaign_draws_itself_with_names_as_plain_text(tmp_path):
    with warassist.create(tmp_path / "war", "culdor", ["<b>x</b>", "Khârn"], title="<script>") as campaign:
        page = campaign._repr_html_()
    assert all(text in page for text in ("<svg", "&lt;b&gt;x&lt;/b&gt;", "Khârn", "&lt;script&gt;"))
    assert "<script>" not in page


def test_the_next_campaign_inherits_players_and_house_rules_from_a_campaign_or_its_file(tmp_path):
    path = tmp_path / "spring.warassist"
    with warassist.create(path, "culdor", ["Red", "Blue"], house_rules={"hq_raids": "banned"}) as spring:
        for after in spring, path:
            summer = warassist.create(None, "culdor", after=after)
            assert summer.players == ("Red", "Blue")
            assert summer.search("raiding an HQ")[0].house_rules == {"Raiding an HQ": "Banned: expansion only"}


def test_redo_brings_back_what_was_undone(campaign):
    steps = campaign.steps()
    campaign.undo()
    campaign.redo()
    assert campaign.steps().equals(steps)


def test_an_amendment_is_shown_first_and_saved_once_confirmed(campaign):
    step = campaign.steps("gm").filter(pl.col("text").str.contains("beats"))["step"].item()
    assert campaign.amend(step, "result I13 draw")[-1].startswith("Not saved")
    assert campaign.battles()["result"].to_list() == ["attacker"]
    campaign.amend(step, "result I13 draw", confirm=True)
    assert campaign.battles()["result"].to_list() == ["draw"]
    assert campaign.holdings_by_round().filter(place="I13")["owner"].unique().to_list() == ["Blue"]


def test_a_backup_saves_a_what_if_and_never_overwrites(campaign, tmp_path):
    what_if = campaign.what_if("raid I13", "result I13 attacker")
    with pytest.raises(warassist.CampaignFileError, match="exists already"):
        what_if.backup(tmp_path / "war.warassist")
    what_if.backup(tmp_path / "what_if.warassist")
    with warassist.load(tmp_path / "what_if.warassist") as saved:
        assert saved.standings().equals(what_if.standings())


def test_a_campaign_exports(campaign, tmp_path):
    campaign.export(tmp_path / "table.csv")
    assert pl.read_csv(tmp_path / "table.csv").select("player", "vp").row(0) == ("Red", 8)
