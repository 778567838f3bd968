import doctest
from pathlib import Path

import pytest

import warassist
import warassist.widgets

README = Path(__file__).parents[2] / "README.md"


@pytest.fixture
def campaign(tmp_path):
    """Red has taken Blue's Array in round 1, and round 2 has begun."""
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


def test_the_public_names_are_these():
    assert set(warassist.__all__) == {
        "Campaign",
        "create",
        "demo",
        "load",
        "BadInput",
        "CampaignFileError",
        "Refused",
        "WarassistError",
    }
    assert set(warassist.widgets.__all__) == {
        "BombardmentResolver",
        "InitiativeRoller",
        "ReinforcementPanel",
        "XPTracker",
    }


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


def test_the_readme_example_gives_what_it_shows():
    example = README.read_text(encoding="utf-8").replace("```", "")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(example, {}, "README", None, 0))
    assert result.attempted
    assert not result.failed
