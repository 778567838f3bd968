"""The prompt of the non-combat-move phase."""

from collections.abc import Iterator

from warassist.engine.prompts import (
    Action,
    Choice,
    FormField,
    Kind,
    Prompt,
    button,
    choose,
    form,
    must_choose,
    pick_place,
)
from warassist.engine.words import listed, spelt
from warassist.rules.advanced.state import War
from warassist.rules.advanced.turn import movement, squads
from warassist.rules.advanced.turn.attacks import may_teleport
from warassist.rules.advanced.turn.flow import Done
from warassist.rules.advanced.turn.secret_command import part
from warassist.rules.advanced.view.prompts.fields import (
    captions_of,
    own_note,
    pick_unit,
    place_and_units,
    secret_prompt,
)


def moves(war: War, player: str) -> Prompt:
    units = list(war.players[player].units.values())
    staying = [unit.label for unit in units if unit.place and movement.may_move(unit)]
    is_everyone = len(staying) > 1 and len(staying) == sum(bool(unit.place) for unit in units)
    text = "No unit can move again this turn." if is_everyone else f"Staying put: {listed(staying)}."
    notes = [own_note(player, text, "advanced/who-moves")] if staying else []
    actions = (
        *_move_actions(war, player),
        *_merges(war, player),
        *splits(war, player),
        button("Done", Done(player=player), war),
    )
    return secret_prompt(war, player, "non-combat moves", actions, notes)


def _move_actions(war: War, player: str) -> Iterator[Action]:
    army, land = war.players[player], war.holdings(player)
    free = [unit for unit in army.units.values() if unit.place and not movement.may_move(unit)]
    if fields := place_and_units(army, "to", free, lambda unit: movement.destinations(war, player, unit), ticked=free):
        yield form("Move", movement.Move, *fields, player=player)
    teleporters = [unit for unit in free if not may_teleport(war, player, unit)]
    if fields := place_and_units(
        army, "to", teleporters, lambda unit: [place for place in land if place != unit.place]
    ):
        yield form("Teleport", movement.Teleport, *fields, player=player)
    bearers = {
        part(u, i): f"{g.name} of {u.label}" for u in free for i, g in enumerate(u.groups) if movement.warp_jump_of(g)
    }
    if bearers:
        yield form(
            "Warp Jump",
            movement.WarpJump,
            pick_place("to", "Territory", land),
            choose("models", "Bearer", bearers),
            player=player,
        )
    if boosters := [unit for unit in free if not movement.may_boost(unit)]:
        fast = f"Fast enough for {spelt(war.house_rules.fast_move_range, 'territory')}"
        boosts = {"fast": fast, "slow": "Not fast enough", "wrecked": "It is wrecked"}
        rolled = must_choose("result", "Its speed card, as you rolled it", boosts)
        yield form("Speed card", movement.UseBooster, pick_unit(army, "unit", "Unit", boosters), rolled, player=player)


def _merges(war: War, player: str) -> Iterator[Action]:
    army = war.players[player]
    units = list(army.units.values())
    for unit in units:
        # A veteran squad takes others in. Otherwise the smaller joins the larger, so each pair is offered once.
        hosts = [
            each
            for each in units
            if (each.is_veteran_squad, each.size, each.label) > (unit.is_veteran_squad, unit.size, unit.label)
        ]
        if room := [
            each for each in hosts if not squads.Merge(player=player, unit=unit.label, into=each.label).check(war)
        ]:
            into = pick_unit(army, "into", "Into", room)
            yield form(f"Merge {captions_of(army)[unit.label]}", squads.Merge, into, player=player, unit=unit.label)


def splits(war: War, player: str) -> Iterator[Action]:
    army = war.players[player]
    free = (unit for unit in army.units.values() if unit.label not in army.spying)
    large = [unit for unit in free if not unit.is_single and unit.size >= 2 * unit.fewest]
    if not large:
        return
    odd_ones = tuple(
        Choice(part(unit, index), group.described(cards=True), group=unit.label)
        for unit in large
        for index, group in enumerate(unit.groups)
        if group.count == 1
    )
    fields = [
        pick_unit(army, "unit", "Squad", large),
        FormField("count", "Models to split off", Kind.NUMBER),
    ]
    if odd_ones:
        fields.append(FormField("including", "Taking with them", Kind.MANY, odd_ones, required=False))
    yield form("Split", squads.Split, *fields, player=player)
