import pytest

from tests.campaigns import a_campaign, at_battle, awaited, in_round_one, log_of, vp
from warassist import Refused
from warassist.campaign.history import rewinding


@pytest.fixture
def campaign():
    """Red has expanded twice and passed the raid, and Blue has expanded once."""
    campaign = in_round_one(a_campaign())
    for seat, command in ("Red", "expand D10"), ("Red", "expand D9"), ("Red", "pass"), ("Blue", "expand I12"):
        campaign.do(seat, command)
    return campaign


def test_the_map_and_standings_can_be_seen_at_any_step(campaign):
    views = [campaign.view_at("public", play.id) for play in campaign.steps()]
    assert [view.step for view in views] == list(range(1, len(views) + 1))
    assert [sum(row.total for row in view.standings) for view in views[-5:]] == [14, 15, 16, 16, 17]
    assert [view.scene.markings["D9"].owner for view in views[-3:]] == ["Red"] * 3
    assert "D9" not in views[-4].scene.markings


def test_undo_and_redo_go_any_distance(campaign):
    before, steps = campaign.state.saved(), campaign.view("gm").step
    rewinding.go_to(campaign, rewinding.numbered(campaign, 1))
    assert vp(campaign) == {"Red": 0, "Blue": 0}
    rewinding.redo(campaign)
    assert campaign.view("gm").step == 2
    rewinding.redo(campaign, everything=True)
    assert (campaign.state.saved(), campaign.view("gm").step) == (before, steps)
    assert len(campaign.steps("gm")) == steps
    with pytest.raises(Refused, match="nothing to redo"):
        rewinding.redo(campaign)


def test_a_step_can_be_undone_and_redone_over_and_over(campaign):
    for _ in range(3):
        campaign.undo()
        assert vp(campaign)["Blue"] == 7
        rewinding.redo(campaign)
        assert vp(campaign)["Blue"] == 8
    assert not next(
        entry for entry in campaign.log() if "I12" in entry.lines[0].text and "GM" not in entry.lines[0].text
    ).undone


def test_a_different_step_starts_a_new_line_and_the_old_one_can_be_restored(campaign):
    old = campaign.state.saved()
    rewinding.go_to(campaign, campaign.steps()[-5].id)
    campaign.do("Red", "expand C11")
    new = campaign.state.saved()
    assert rewinding.ahead(campaign) == []
    (line,) = rewinding.old_lines(campaign)
    assert (line.steps, "D10" in line.first, "I12" in line.last) == (4, True, True)
    rewinding.go_to(campaign, line.tip)
    assert campaign.state.saved() == old
    rewinding.go_to(campaign, rewinding.old_lines(campaign)[0].tip)
    assert campaign.state.saved() == new


def test_battles_and_scores_by_round_follow_the_line_that_stands():
    campaign = at_battle(a_campaign())
    campaign.do("gm", "result I13 attacker")
    campaign.undo()
    assert (campaign.journal.records("battle"), campaign.standings_by_round()[1][0].total) == ([], 7)
    rewinding.redo(campaign)
    assert (len(campaign.journal.records("battle")), campaign.standings_by_round()[1][0].total) == (1, 8)


def test_going_back_over_a_reveal_warns_everyone():
    campaign = at_battle(a_campaign())
    start = campaign.steps()[-1].id
    campaign.do("Red", "declare I13 Goffs")
    assert not rewinding.crosses_a_reveal(campaign, start)
    campaign.do("Blue", "declare I13 Ulthwe")
    assert rewinding.crosses_a_reveal(campaign, start)
    rewinding.go_to(campaign, start)
    assert "revealed something sealed" in log_of(campaign)[-1]


def test_going_back_drops_a_step_that_waits_for_dice(campaign):
    campaign.do("Blue", "pass")
    campaign.do("Blue", "pass")
    campaign.do("gm", "end-round")
    campaign.do("gm", "initiative", dice=[3])
    rewinding.go_to(campaign, campaign.steps()[-5].id)
    assert awaited(campaign)[0].text == "expansion move 1 of 2"


def test_it_is_refused_if_anything_happened_since_the_gm_looked(campaign):
    seen = campaign.revision()
    campaign.do("Blue", "pass")
    with pytest.raises(Refused, match="moved on"):
        rewinding.go_to(campaign, campaign.steps()[0].id, revision=seen)
