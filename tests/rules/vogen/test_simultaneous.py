"""Pins and results in any order give one outcome."""

import random

from hypothesis import given, settings

from tests.marks import clause
from tests.rules.vogen.builders import a_war
from tests.rules.vogen.mid_play import campaigns, give, rngs, some_orders, twin
from warassist.campaign.history.amending import Amendment, results


def play_a_turn(table, orders, luck, rng):
    """`luck` settles every result and choice, and `rng` only the order that they come in."""
    for player in rng.sample(list(orders), len(orders)):
        give(table, player, orders[player])
    revealed, turn, briefings = table.do("gm", "reveal"), table.war.round, {}
    while table.war.turn == turn:
        if table.prompt("gm", "missions"):
            table.do("gm", "missions")
        elif games := table.war.open_battles:
            game = rng.choice(games)
            briefings[game.id] = table.briefing(game.id)
            table.result(game.id, random.Random(f"{luck}/{game.id}").choice([game.attacker, game.defender, "draw"]))
        else:
            (action,) = table.prompt("gm", "palace").actions
            table.do("gm", action.filled(place=action.fields[0].choices[0].value))
    return revealed, briefings, table.war.saved(), table.campaign.view().standings


@clause("vogen/sealed", "vogen/start-of-turn", "vogen/crossed")
@settings(max_examples=15)
@given(campaigns, rngs)
def test_pins_and_results_in_any_order_give_the_same_reveal_briefings_and_map(campaign, rng):
    first, second = twin(campaign), twin(campaign)
    orders, luck = some_orders(first, first.war.in_play, rng), rng.random()
    assert play_a_turn(first, orders, luck, rng) == play_a_turn(second, orders, luck, rng)


def test_amending_an_old_result_replays_later_turns_with_the_same_dice():
    table = a_war(Blue=["Bastion", "Genatorium"]).turn(Red="Bastion")
    table.result("Bastion", "Blue")
    before = table.turn([5, 3], Red="Genatorium").briefing("Genatorium")
    ((_, old),) = results(table.campaign)
    Amendment(table.campaign, old.id).confirm("result Bastion Red")
    assert (table.owner("Bastion"), table.briefing("Genatorium")) == ("Red", before)
