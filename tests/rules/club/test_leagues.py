"""Leagues with no map: a ladder with ratings, and Swiss pairings."""

from tests.rules.club.builders import actions, counter, playing

PLAYERS = "Red", "Blue", "Green", "Gold"
LADDER = """
pool = {}
counters = { rung = {}, gap = { on = "campaign", shown = false }, rating = { start = 1000 } }
start.each_player = [{ set = "rung", to = "highest(players, rung) + 1" }]
round.orders = "free"
orders.challenge = { opponent = "rung < rung(me) and rung >= rung(me) - 2", battle = "match" }
ending.most = "-rung"

[battles.match]
attacker_wins = [
  { set = "gap", to = "rung - rung(loser)" },
  { give = "rung", amount = "-gap" },
  { give = "rung", to = "loser", amount = "gap" },
]
win = [{ give = "rating", amount = "round(32 / (1 + 10 ^ ((rating - rating(loser)) / 400)))" }]
"""
SWISS = """
pool = {}
battles.game = {}
ending = { after_rounds = 3, most = "3 x wins" }

[round]
orders = "none"
once_at_start = [{ for_each = "numbers(1, count(players) / 2)", call = "n", do = [
  { for_each = "item(ranked(players, wins), 2 x n - 1)", do = [
    { battle = "game", against = "item(ranked(players, wins), 2 x n)" },
  ] },
] }]
"""


def test_a_challenger_who_wins_swaps_rungs_and_gains_rating():
    campaign = playing(LADDER, PLAYERS)
    assert [each.value for each in actions(campaign, "Gold")["Challenge"].fields[0].choices] == ["Blue", "Green"]
    campaign.do("Gold", "order challenge opponent=Blue")
    campaign.do("gm", 'result "Game 1" Gold')
    assert [counter(campaign, "rung", name) for name in PLAYERS] == [1, 4, 3, 2]
    assert counter(campaign, "rating", "Gold") == 1016


def test_winners_are_paired_with_winners():
    campaign = playing(SWISS, PLAYERS)
    campaign.do("gm", 'result "Game 1" Blue')
    campaign.do("gm", 'result "Game 2" Green')
    assert [battle.players for battle in campaign.state.battles] == [("Blue", "Green"), ("Red", "Gold")]
