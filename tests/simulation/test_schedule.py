from warassist.simulation.schedule import Schedule


def test_games_declared_together_share_an_evening():
    schedule = Schedule()
    schedule.declare(["A1", "B2"])
    schedule.book("A1", [["Red", "Blue"]])
    schedule.book("B2", [["Green", "Gold"]])
    assert schedule.evenings == 1


def test_a_player_has_one_game_an_evening():
    schedule = Schedule()
    schedule.declare(["A1", "B2", "C3"])
    schedule.book("A1", [["Red", "Blue"]])
    schedule.book("B2", [["Red", "Green"]])
    schedule.book("C3", [["Gold"]])
    assert (schedule.evenings, schedule.games) == (2, {"Red": 2, "Blue": 1, "Green": 1, "Gold": 1})


def test_a_game_declared_after_a_result_waits_for_another_evening():
    schedule = Schedule()
    for place, players in ("A1", ["Red", "Blue"]), ("B2", ["Green", "Gold"]):
        schedule.declare([place])
        schedule.book(place, [players])
    assert schedule.evenings == 2


def test_a_game_that_was_never_played_leaves_no_date_behind():
    schedule = Schedule()
    schedule.declare(["A1", "B2"])
    schedule.strike_out("A1")
    schedule.book("B2", [["Red", "Blue"]])
    schedule.declare(["A1"])
    schedule.book("A1", [["Green", "Gold"]])
    assert schedule.evenings == 2
