import pytest

from tests.campaigns import a_door, at_battle, awaited, in_round_one, log_of, vp
from warassist import Refused
from warassist.campaign import rewinding


@pytest.fixture
def door():
    """Red has expanded twice and passed the raid, and Blue has expanded once."""
    door = in_round_one(a_door())
    for seat, command in ("Red", "expand D10"), ("Red", "expand D9"), ("Red", "pass"), ("Blue", "expand I12"):
        door.do(seat, command)
    return door


def test_the_map_and_standings_can_be_seen_at_any_step(door):
    views = [door.view_at("public", play.id) for play in door.plays()]
    assert [view.step for view in views] == list(range(1, len(views) + 1))
    assert [sum(row.total for row in view.standings) for view in views[-5:]] == [14, 15, 16, 16, 17]
    assert [view.scene.markings["D9"].owner for view in views[-3:]] == ["Red"] * 3
    assert "D9" not in views[-4].scene.markings


def test_undo_and_redo_go_any_distance(door):
    before, steps = door.state.saved(), door.view("gm").step
    rewinding.go_to(door, rewinding.numbered(door, 1))
    assert vp(door) == {"Red": 0, "Blue": 0}
    rewinding.redo(door)
    assert door.view("gm").step == 2
    rewinding.redo(door, everything=True)
    assert (door.state.saved(), door.view("gm").step) == (before, steps)
    assert len(door.plays("gm")) == steps
    with pytest.raises(Refused, match="nothing to redo"):
        rewinding.redo(door)


def test_a_step_can_be_undone_and_redone_over_and_over(door):
    for _ in range(3):
        door.undo()
        assert vp(door)["Blue"] == 7
        rewinding.redo(door)
        assert vp(door)["Blue"] == 8
    assert not next(
        entry for entry in door.log() if "I12" in entry.lines[0].text and "GM" not in entry.lines[0].text
    ).undone


def test_a_different_step_starts_a_new_line_and_the_old_one_can_be_restored(door):
    old = door.state.saved()
    rewinding.go_to(door, door.plays()[-5].id)
    door.do("Red", "expand C11")
    new = door.state.saved()
    assert rewinding.ahead(door) == []
    (line,) = rewinding.old_lines(door)
    assert (line.steps, "D10" in line.first, "I12" in line.last) == (4, True, True)
    rewinding.go_to(door, line.tip)
    assert door.state.saved() == old
    rewinding.go_to(door, rewinding.old_lines(door)[0].tip)
    assert door.state.saved() == new


def test_battles_and_scores_by_round_follow_the_line_that_stands():
    door = at_battle(a_door())
    door.do("gm", "result I13 attacker")
    door.undo()
    assert (door.journal.records("battle"), door.standings_by_round()[1][0].total) == ([], 7)
    rewinding.redo(door)
    assert (len(door.journal.records("battle")), door.standings_by_round()[1][0].total) == (1, 8)


def test_going_back_over_a_reveal_warns_everyone():
    door = at_battle(a_door())
    start = door.plays()[-1].id
    door.do("Red", "declare I13 Goffs")
    assert not rewinding.crosses_a_reveal(door, start)
    door.do("Blue", "declare I13 Ulthwe")
    assert rewinding.crosses_a_reveal(door, start)
    rewinding.go_to(door, start)
    assert "revealed something sealed" in log_of(door)[-1]


def test_going_back_drops_a_step_that_waits_for_dice(door):
    door.do("Blue", "pass")
    door.do("Blue", "pass")
    door.do("gm", "end-round")
    door.do("gm", "initiative", dice=[3])
    rewinding.go_to(door, door.plays()[-5].id)
    assert awaited(door)[0].text == "expansion move 1 of 2"


def test_it_is_refused_if_anything_happened_since_the_gm_looked(door):
    seen = door.revision()
    door.do("Blue", "pass")
    with pytest.raises(Refused, match="moved on"):
        rewinding.go_to(door, door.plays()[0].id, revision=seen)
