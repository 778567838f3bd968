"""The GM's tools: the map and scores, the prices of promotions, and corrections to each army."""

from collections.abc import Iterator, Sequence

from warassist.engine.prompts import Action, Choice, FormField, Kind, Prompt, choose, form, pick_place
from warassist.engine.seats import GM
from warassist.rules.advanced.calculators.veterans import GM_PRICED, SQUADS
from warassist.rules.advanced.state import War
from warassist.rules.advanced.turn import corrections, unit_corrections
from warassist.rules.advanced.turn.commands import part
from warassist.rules.advanced.turn.promotions import PricePromotion
from warassist.rules.advanced.units import LOCATIONS, Trait, Unit, UnitKind
from warassist.rules.advanced.view.prompts.blanks import owner_field

_REASON = FormField("reason", "Reason, for the log", Kind.TEXT)
_UNCHANGED = "As it is"


def gm_tools(war: War) -> Iterator[Prompt]:
    player = choose("player", "Player", war.in_play)
    points = FormField("points", "Reinforcement points", Kind.NUMBER)
    actions = (
        form("Set an owner", corrections.SetOwner, pick_place("place", "Territory"), owner_field(war), _REASON),
        form("Award GP", corrections.AwardGP, player, FormField("gp", "GP, plus or minus", Kind.NUMBER), _REASON),
        form("Give points", corrections.AwardPoints, player, points, _REASON),
        form(
            "Price a promotion",
            PricePromotion,
            choose("kind", "For", {kind: kind.label for kind in GM_PRICED}),
            FormField("ability", "What it gains", Kind.TEXT),
            FormField("price", "Price for each model", Kind.NUMBER, hint="Empty withdraws it", required=False),
        ),
    )
    yield Prompt("tools/campaign", (GM,), "Map and scores", actions, optional=True)
    for name in war.in_play:
        if units := list(war.players[name].units.values()):
            fixes = tuple(_corrections(name, units))
            yield Prompt(f"tools/{name}", (name,), f"{name}'s army", fixes, optional=True, private=True)


def _corrections(player: str, units: Sequence[Unit]) -> Iterator[Action]:
    yield form(
        "Correct a unit",
        unit_corrections.CorrectUnit,
        choose("unit", "Unit", {unit.label: str(unit) for unit in units}),
        FormField("xp", "XP, plus or minus", Kind.NUMBER, default=0),
        FormField("to", "Put it in", Kind.PLACE, required=False),
        FormField("remove", "Remove it", Kind.FLAG, default=False),
        _REASON,
        player=player,
    )
    if troops := [unit for unit in units if unit.kind is not UnitKind.SPY]:
        yield form("Correct models", unit_corrections.CorrectModels, *_model_fields(troops), _REASON, player=player)
        yield form("Correct a profile", unit_corrections.CorrectProfile, *_profile_fields(troops), player=player)
    if vehicles := [unit for unit in units if unit.kind is UnitKind.VEHICLE]:
        now = {unit.label: f"{unit.label}: {', '.join(unit.damage) or 'undamaged'}" for unit in vehicles}
        locations = dict.fromkeys([*LOCATIONS, *(location for unit in vehicles for location in unit.damage)])
        choices = tuple(Choice(location, location) for location in locations)
        fields = (
            choose("unit", "Vehicle", now),
            FormField("damage", "All its damage", Kind.MANY, choices, required=False),
        )
        yield form("Correct damage", unit_corrections.CorrectDamage, *fields, _REASON, player=player)


def _model_fields(units: Sequence[Unit]) -> Iterator[FormField]:
    groups = {
        part(unit, index): f"{unit.label}: {each.described(cards=True)}, T{each.toughness}, W{each.wounds}"
        for unit in units
        for index, each in enumerate(unit.groups)
    }
    yield choose("models", "Models", groups)
    yield FormField("count", "How many", Kind.NUMBER, hint="All", required=False)
    yield from _numbers(wounds_left="Wounds left", wounds="Wounds", toughness="Toughness", cost="Cost of each")


def _profile_fields(units: Sequence[Unit]) -> Iterator[FormField]:
    one_of_each = {unit.name: unit for unit in units}.values()
    kinds = {kind.value: kind.label for kind in UnitKind if kind is not UnitKind.SPY}
    squads = {kind.value: kind.label for kind in SQUADS}
    traits = tuple(Choice(trait, trait.label) for trait in Trait)
    yield choose("unit", "Every unit of", {unit.label: f"{unit.name}: {unit.summary}" for unit in one_of_each})
    yield from _numbers(smallest="Smallest squad", largest="Largest squad", speed='Speed, in "', capacity="Carries")
    yield choose("kind", "Kind", {"": _UNCHANGED, **kinds})
    yield choose("promotes_as", "A squad is promoted as", {"": _UNCHANGED, **squads})
    yield FormField("gains", "It gains", Kind.MANY, traits, required=False)
    yield FormField("loses", "It loses", Kind.MANY, traits, required=False)
    yield _REASON


def _numbers(**labels: str) -> Iterator[FormField]:
    return (FormField(name, label, Kind.NUMBER, hint=_UNCHANGED, required=False) for name, label in labels.items())
