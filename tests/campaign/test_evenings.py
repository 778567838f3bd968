from warassist.campaign.evenings import Diary


def test_games_declared_together_share_an_evening():
    diary = Diary()
    diary.declare(["A1", "B2"])
    diary.book("A1", [["Red", "Blue"]])
    diary.book("B2", [["Green", "Gold"]])
    assert diary.evenings == 1


def test_a_player_has_one_game_an_evening():
    diary = Diary()
    diary.declare(["A1", "B2", "C3"])
    diary.book("A1", [["Red", "Blue"]])
    diary.book("B2", [["Red", "Green"]])
    diary.book("C3", [["Gold"]])
    assert (diary.evenings, diary.games) == (2, {"Red": 2, "Blue": 1, "Green": 1, "Gold": 1})


def test_a_game_declared_after_a_result_waits_for_another_evening():
    diary = Diary()
    for place, players in ("A1", ["Red", "Blue"]), ("B2", ["Green", "Gold"]):
        diary.declare([place])
        diary.book(place, [players])
    assert diary.evenings == 2


def test_a_game_that_was_never_played_leaves_no_date_behind():
    diary = Diary()
    diary.declare(["A1", "B2"])
    diary.strike_out("A1")
    diary.book("B2", [["Red", "Blue"]])
    diary.declare(["A1"])
    diary.book("A1", [["Green", "Gold"]])
    assert diary.evenings == 2
