"""What is offered is allowed, and what the GM forces through leaves a campaign that can go on."""

from functools import partial

import pytest
from hypothesis import given, settings

from tests.marks import clause
from tests.rules.advanced.builders import REFEREE, RULES, Table, card, hero, squad
from tests.rules.advanced.mid_play import PHASES, rngs, state_in, states
from warassist.engine.log import Step
from warassist.engine.referee import SeatCommand
from warassist.engine.rolls import DiceSource
from warassist.engine.seats import GM
from warassist.errors import BadInput, Refused
from warassist.rules.advanced.bots import samples
from warassist.rules.advanced.state import Phase
from warassist.rules.advanced.units import Trait, UnitKind

VERBS = {
    Phase.MUSTER: "enlist deploy split equip discard ready",
    Phase.ORDER: "set-owner correct-unit award-points",
    Phase.COMBAT_MOVES: "spy spy attack",
    Phase.COMBAT: "support support fire summon runaway retreat",
    Phase.MOVES: "move teleport warp-jump booster merge merge split set-owner correct-unit",
    Phase.REINFORCEMENTS: "buy buy-more buy-spies equip discard repair recover promote promote set-owner correct-unit",
}


def offered(table, verb, player):
    """Each place and unit that the verb's form lets a player pick together."""
    forms = [action.fields for action in table.offers(verb) if action.given["player"] == player]
    return {(place, choice.value) for _, who in forms for choice in who.choices for place in choice.places}


def allowed(table, verb, player, escorts=lambda unit: [[]]):
    units = table.state.players[player].units.values()
    return {
        (place, unit.label)
        for place in table.state.board
        for unit in units
        for escort in escorts(unit)
        if table.allows(player, f'{verb} "{place}"', **whom(verb, unit.label, escort))
    }


def whom(verb, label, escort):
    return {"unit": label} if verb == "spy" else {"units": [label, *escort]}


@pytest.mark.parametrize(
    ("phase", "verb", "companion"),
    [
        (Phase.COMBAT_MOVES, "attack", UnitKind.CHARACTER),
        (Phase.COMBAT_MOVES, "spy", None),
        (Phase.MOVES, "move", UnitKind.VEHICLE),
        (Phase.MOVES, "teleport", None),
    ],
)
@settings(max_examples=4)
@given(rng=rngs)
def test_the_places_and_units_on_offer_are_exactly_those_allowed(phase, verb, companion, rng):
    table = Table(state_in(phase, rng))
    player = table.state.queue[0]
    companions = [[unit.label] for unit in table.state.players[player].units.values() if unit.kind is companion]
    assert offered(table, verb, player) == allowed(table, verb, player, lambda unit: [[], *companions])


def test_the_calls_on_offer_in_a_battle_are_exactly_those_allowed():
    calls = 0
    for table in [Table(war) for war in states() if war.phase is Phase.COMBAT][::4]:
        for verb in "support", "fire", "summon":
            on_offer = {(each.given["player"], each.given["place"], each.given["unit"]) for each in table.offers(verb)}
            calls += len(on_offer)
            assert on_offer == {
                (player, battle.place, unit)
                for battle in table.state.battles
                for player in battle.players
                for unit in table.places(player)
                if table.allows(player, verb, place=battle.place, unit=unit)
            }
    assert calls


def nearly_valid(war, rng):
    """A command for this phase, made of real names put together at random."""
    pick = rng.choice
    verb = pick([*VERBS[war.phase].split(), f"correct-{pick(['unit', 'models', 'damage', 'profile'])}"])
    fighting = [name for battle in war.battles for name in battle.players]
    asked = war.queue if war.phase is Phase.REINFORCEMENTS else war.queue[:1]
    player = war.retreat.player if war.retreat else pick(asked or fighting or war.in_play)
    labels, anywhere = list(war.players[player].units) or ["Spy"], list(war.board)
    values = {
        "player": player,
        "owner": pick(["", *war.in_play]),
        "place": pick(war.battle_sites if fighting else anywhere),
        "target": pick(anywhere),
        "to": pick(war.holdings(player) or anywhere),
        "unit": pick(labels),
        "into": pick(labels),
        "units": rng.sample(labels, pick([1, min(3, len(labels))])),
        "models": f"{pick(labels)}/{pick([0, 0, 1])}",
        "count": pick([1, 2, 5]),
        "result": pick(["fast", "slow", "wrecked"]),
        "ability": pick(["", "Tough", "A psychic level"]),
        "price": pick([None, 0, 7]),
        "points": pick([-500, 500]),
        "xp": pick([-50, 500]),
        "remove": rng.random() < 0.3,
        "veterans": rng.random() < 0.2,
        "reason": "A test.",
        **pick([*samples.CARDS, card(rarity="unique")]),
    }
    if verb.startswith("correct-"):
        values |= {"count": None, "cost": pick([None, 9]), "kind": pick([None, None, *UnitKind])}
        values |= {"wounds_left": pick([1, 2]), "damage": pick([[], ["Track"]]), "smallest": pick([None, 2, 6])}
        values |= {"gains": rng.sample(list(Trait), 2), "loses": rng.sample(list(Trait), 2)}
    if verb in ("buy", "enlist"):
        values["units"] = rng.sample([*samples.STARTING_ARMY, hero("special"), squad(12, "daemon", "teleports")], 2)
    return {"do": verb, **{name: values[name] for name in REFEREE.commands[verb].typed_fields() if name in values}}


@clause("advanced/gm")
@pytest.mark.parametrize("phase", PHASES)
@settings(max_examples=6)
@given(rng=rngs)
def test_no_override_corrupts_the_campaign_or_leaves_it_without_a_prompt(phase, rng):
    war = state_in(phase, rng)
    for number in range(60):
        forced = rng.random() < 0.7
        values = nearly_valid(war, rng) if forced else RULES.bot(REFEREE.prompts(war), partial(RULES.scene, war), rng)
        try:
            order = SeatCommand(GM, REFEREE.read(values), "The table agreed.")
            war = REFEREE.play(war, order, Step(DiceSource(str(number)))).draft()
        except (Refused, BadInput):
            continue
        assert not list(RULES.all_faults(war)), values
        if war.verdict:
            break
        assert any(prompt.actions and not prompt.optional for prompt in REFEREE.prompts(war)), values
        assert len(RULES.briefings(war)) == sum(battle.awaits_game for battle in war.battles)
