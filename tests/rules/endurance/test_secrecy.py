"""Two campaigns that differ only in one side's secrets look the same from every other seat."""

import random
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.marks import clause
from tests.rules.endurance.builders import RULES, a_battle, a_war, card
from tests.twins import campaign_at, previewed, seen
from warassist.campaign import OpenCampaign, create_journal
from warassist.engine.seats import GM, PUBLIC
from warassist.mechanics.state import AttachedList
from warassist.questions import why
from warassist.reports.exports import render
from warassist.rules.endurance.battle.reports import fallback_choices
from warassist.rules.endurance.battle.state import Game
from warassist.rules.endurance.setup.deck import DECK
from warassist.rules.endurance.state import Order, War
from warassist.rules.endurance.turn.paths import Front
from warassist.rules.endurance.view import details, scene
from warassist.simulation import bots

STEPS = 4
# Orders are carried out, reports are compared or ruled on, or cards are drawn from what is left of the deck.
DISCLOSURES = {f"endurance/{key}" for key in ("movement", "attacking", "comparison", "missed-report", "initiative")}
HELD = [card for card in DECK.sample_rows if card.timing == "held"]


def sealed(war):
    return [(battle, each) for battle in war.battles if not battle.opened for each in battle.combatants if each.game]


def keepers(war, secret):
    """The seats that may know each secret of this kind."""
    if secret == "report":
        return [(each.player,) for _, each in sealed(war)]
    sides = [war.mover] * bool(war.orders) if secret == "orders" else [s for s in war.sides if war.sides[s].hand]
    return [war.team(side) for side in sides]


@cache
def states():
    """Every moment of two bot campaigns."""
    seen = []
    for seed, players in (7, "ABCD"), (8, "ABCDEF"):
        campaign, rng = OpenCampaign(create_journal(RULES, list(players), title="Bots", seed=seed)), random.Random(seed)
        while not campaign.state.verdict:
            seen.append(campaign.state)
            bots.take_a_step(campaign, rng)
    return seen


def with_other_secrets(war, secret, seats, rng):
    war = war.draft()
    if secret == "report":
        for battle, each in sealed(war):
            if each.player in seats:
                army = rng.choice([None, AttachedList(points=rng.randrange(2000), units=("Pikemen",))])
                fallback = rng.choice(["", *fallback_choices(war, battle)])
                each.game = Game(vp=rng.randrange(2000), opponent_vp=rng.randrange(2000), fallback=fallback, army=army)
    elif secret == "orders":
        front, units, war.orders = Front.of(war), [order.unit for order in war.orders], []
        for unit in rng.sample(units, len(units)):
            war.orders.append(
                Order(unit=unit, path=rng.choice([(), *front.paths(unit, war.steps_of(war.units[unit]))]))
            )
            front = front.after(war.orders)
    else:
        side = war.sides[war.side_of(seats[0])]
        hand = rng.sample([card for card in HELD if card.name not in war.drawn] + side.hand, len(side.hand))
        war.drawn = [name for name in war.drawn if name not in (card.name for card in side.hand)]
        side.hand, war.drawn = hand, [*war.drawn, *(card.name for card in hand)]
    assert not list(RULES.all_faults(war))
    return war


def probes(war, keeper, rng):
    """What a curious seat might try."""
    side, place = war.side_of(keeper), rng.choice(list(war.board))
    for unit in war.units_of(side):
        whose = {"player": unit.player, "unit": unit.name}
        yield {"do": "move", "first": rng.choice(list(war.board.neighbours(unit.place))), **whose}
        yield {"do": rng.choice(["hold", "go-first"]), **whose}
    yield {"do": "play-card", "side": side, "card": rng.choice(HELD).name, "unit": keeper}
    yield {"do": "missed-orders"}
    yield {"do": "open-note", "side": side}
    yield {"do": "add-unit", "owner": keeper, "place": place, "reason": "A probe."}
    yield {"do": "resolve"}
    for battle in war.battles:
        game = {"vp": rng.randrange(2000), "opponent_vp": 0}
        yield {"do": "unplayed", "place": battle.place, "ruling": "defender-forfeits"}
        yield {"do": "reports", "place": battle.place, rng.choice(["attacker", "defender"]): game}
        yield {"do": "report", "player": rng.choice(battle.combatants).player, "place": battle.place, **game}


def next_command(campaign, seats, rng):
    """The secret's keepers only hold, since whatever else they chose to do would be a difference in itself."""
    prompts = [prompt for prompt in campaign.prompts() if not (prompt.private and set(seats) & set(prompt.seats))]
    command = RULES.bot(prompts, partial(RULES.scene, campaign.state), rng)
    if command["do"] == "move" and command["player"] in seats:
        return {"do": "hold", "player": command["player"], "unit": command["unit"]}
    return command


def assert_alike(one, other, seats, rng):
    with campaign_at(RULES, one) as first, campaign_at(RULES, other) as second:
        others = [GM, PUBLIC, *(name for name in one.players if name not in seats)]
        for _ in range(STEPS):
            for seat in others:
                assert seen(first, seat) == seen(second, seat)
            command = next_command(first, seats, rng)
            for seat in GM, rng.choice(others[2:]):
                for each in command, *probes(first.state, seats[0], rng):
                    assert previewed(first, seat, each) == previewed(second, seat, each)
            giver = first.state.team(command["side"])[0] if "side" in command else command.get("player", GM)
            for campaign in first, second:
                campaign.do(giver, command)
            if first.view(GM).undoable.reveals:
                assert DISCLOSURES & {line.clause for line in first.log(PUBLIC, 1)[0].lines}
                return
            if first.state.verdict:
                return


def twins(secret, rng):
    war = rng.choice([war for war in states() if keepers(war, secret)])
    seats = rng.choice(keepers(war, secret))
    return with_other_secrets(war, secret, seats, rng), with_other_secrets(war, secret, seats, rng), seats


@clause("endurance/secrets")
@pytest.mark.parametrize("secret", ["report", "orders", "hand"])
@settings(max_examples=10)
@given(rng=st.integers().map(random.Random))
def test_a_secret_changes_nothing_for_anyone_else_until_a_rule_discloses_it(secret, rng):
    assert_alike(*twins(secret, rng), rng)


@pytest.mark.parametrize(
    ("secret", "target", "name", "leak"),
    [
        ("report", scene, "_headline", lambda war: str([each.game.vp for _, each in sealed(war)])),
        ("orders", War, "side_of_seat", lambda war, seat: war.mover),
        ("hand", details, "visible_hands", lambda war, seat: {name: side.hand for name, side in war.sides.items()}),
    ],
)
def test_a_planted_leak_is_caught(monkeypatch, secret, target, name, leak):
    rng = random.Random(1)
    one, other, seats = twins(secret, rng)
    monkeypatch.setattr(target, name, leak)
    with pytest.raises(AssertionError):
        assert_alike(one, other, seats, rng)


FILES = "bulletin.md", "map.svg", "forces.html", "ledger.csv", "replay.html"
QUESTIONS = (
    "can Gold move to Gorse",
    "can Red move to Gorse",
    "can Red play Hospital on Red",
    "play-card side=Imperium card=Hospital unit=Red",
    "can Red report on Dale",
    "why is Dale closed",
)


def all_that_is_told(war, seat):
    campaign, view = war.campaign, war.campaign.view(seat)
    files = (*FILES, "briefings.html") if view.briefings else FILES
    return (
        [render(campaign, Path(name).stem, Path(name).suffix, seat) for name in files],
        [why(campaign, view, question) for question in QUESTIONS],
        [replace(campaign.view_at(seat, play.id), board=None) for play in campaign.steps(seat)],
    )


def holding(name):
    """Both campaigns then get the same deck, so that only the hand differs."""
    return a_war().deal(card(name, "held", "el", 2, "own-unit")).use_deck(card())


@clause("endurance/secrets")
@pytest.mark.parametrize(
    ("make", "secrets"),
    [
        (lambda vp: a_battle().do("Red", f"report {vp} 0"), (876, 123)),
        (lambda path: a_war().do("Gold", f"move {path}"), ("Gorse", "Ash")),
        (holding, ("Hospital", "Depot")),
    ],
    ids=["report", "order", "hand"],
)
def test_no_export_answer_or_look_back_gives_a_secret_away(make, secrets):
    one, other = map(make, secrets)
    for seat in GM, "Blue":
        assert all_that_is_told(one, seat) == all_that_is_told(other, seat)
    assert all_that_is_told(one, "Red") != all_that_is_told(other, "Red")


OWN_TABLE = "Dale (attacker)"


def at_the_table(name, wounds):
    war = a_battle()
    war.do("Red", {"do": "table-army", "battle": OWN_TABLE, "side": "Red", "units": [{"name": name, "wounds": 9}]})
    return war.do("Red", {"do": "table-damage", "battle": OWN_TABLE, "unit": 1, "wounds": wounds})


@clause("endurance/secrets", "endurance/sealed-reports")
def test_how_a_players_game_is_going_changes_nothing_for_any_other_seat_the_gm_included():
    one, other = at_the_table("Pikemen", 9), at_the_table("Archers", 1)
    tries = [
        {"do": verb, "battle": OWN_TABLE, **more}
        for verb, more in [
            ("table-damage", {"unit": 1}),
            ("table-remove", {"units": [1]}),
            ("table-army", {"side": "Red", "source": "last"}),
            ("table-use", {"ability": "anything"}),
        ]
    ]
    for seat in GM, PUBLIC, "Blue", "Gold":
        assert seen(one.campaign, seat) == seen(other.campaign, seat)
        assert seen(one.campaign, seat)[1] == seen(a_battle().campaign, seat)[1]
        for each in tries:
            assert previewed(one.campaign, seat, each) == previewed(other.campaign, seat, each)
    for seat in GM, "Blue":
        assert all_that_is_told(one, seat) == all_that_is_told(other, seat)
    assert seen(one.campaign, "Red") != seen(other.campaign, "Red")
    assert one.campaign.undo() == other.campaign.undo()
    assert seen(one.campaign, GM) == seen(other.campaign, GM)
