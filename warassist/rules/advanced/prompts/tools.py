"""The GM's tools: the map and scores, the prices of promotions, and corrections to each army."""

from collections.abc import Iterator, Sequence

from warassist.engine.prompts import Action, Blank, Choice, Kind, Prompt, choose, form, pick_place
from warassist.engine.seats import GM
from warassist.rules.advanced import corrections, unit_corrections
from warassist.rules.advanced.orders import part
from warassist.rules.advanced.promotions import PricePromotion
from warassist.rules.advanced.prompts.blanks import owner_blank
from warassist.rules.advanced.units import LOCATIONS, Trait, Unit, UnitKind
from warassist.rules.advanced.veterans import GM_PRICED, SQUADS
from warassist.rules.advanced.war import War

_REASON = Blank("reason", "Reason, for the log", Kind.TEXT)
_UNCHANGED = "As it is"


def gm_tools(war: War) -> Iterator[Prompt]:
    player = choose("player", "Player", war.standing)
    points = Blank("points", "Reinforcement points", Kind.NUMBER)
    actions = (
        form("Set an owner", corrections.SetOwner, pick_place("place", "Territory"), owner_blank(war), _REASON),
        form("Award GP", corrections.AwardGP, player, Blank("gp", "GP, plus or minus", Kind.NUMBER), _REASON),
        form("Give points", corrections.AwardPoints, player, points, _REASON),
        form(
            "Price a promotion",
            PricePromotion,
            choose("kind", "For", {kind: kind.label for kind in GM_PRICED}),
            Blank("ability", "What it gains", Kind.TEXT),
            Blank("price", "Price for each model", Kind.NUMBER, hint="Empty withdraws it", required=False),
        ),
    )
    yield Prompt("tools/campaign", (GM,), "Map and scores", actions, optional=True)
    for name in war.standing:
        if units := list(war.players[name].units.values()):
            fixes = tuple(_corrections(name, units))
            yield Prompt(f"tools/{name}", (name,), f"{name}'s army", fixes, optional=True, private=True)


def _corrections(player: str, units: Sequence[Unit]) -> Iterator[Action]:
    yield form(
        "Correct a unit",
        unit_corrections.CorrectUnit,
        choose("unit", "Unit", {unit.label: str(unit) for unit in units}),
        Blank("xp", "XP, plus or minus", Kind.NUMBER, default=0),
        Blank("to", "Put it in", Kind.PLACE, required=False),
        Blank("remove", "Remove it", Kind.FLAG, default=False),
        _REASON,
        player=player,
    )
    if troops := [unit for unit in units if unit.kind is not UnitKind.SPY]:
        yield form("Correct models", unit_corrections.CorrectModels, *_model_blanks(troops), _REASON, player=player)
        yield form("Correct a profile", unit_corrections.CorrectProfile, *_profile_blanks(troops), player=player)
    if vehicles := [unit for unit in units if unit.kind is UnitKind.VEHICLE]:
        now = {unit.label: f"{unit.label}: {', '.join(unit.damage) or 'undamaged'}" for unit in vehicles}
        locations = dict.fromkeys([*LOCATIONS, *(location for unit in vehicles for location in unit.damage)])
        choices = tuple(Choice(location, location) for location in locations)
        blanks = choose("unit", "Vehicle", now), Blank("damage", "All its damage", Kind.MANY, choices, required=False)
        yield form("Correct damage", unit_corrections.CorrectDamage, *blanks, _REASON, player=player)


def _model_blanks(units: Sequence[Unit]) -> Iterator[Blank]:
    groups = {
        part(unit, index): f"{unit.label}: {each.described(cards=True)}, T{each.toughness}, W{each.wounds}"
        for unit in units
        for index, each in enumerate(unit.groups)
    }
    yield choose("models", "Models", groups)
    yield Blank("count", "How many", Kind.NUMBER, hint="All", required=False)
    yield from _numbers(wounds_left="Wounds left", wounds="Wounds", toughness="Toughness", cost="Cost of each")


def _profile_blanks(units: Sequence[Unit]) -> Iterator[Blank]:
    one_of_each = {unit.name: unit for unit in units}.values()
    kinds = {kind.value: kind.label for kind in UnitKind if kind is not UnitKind.SPY}
    squads = {kind.value: kind.label for kind in SQUADS}
    traits = tuple(Choice(trait, trait.label) for trait in Trait)
    yield choose("unit", "Every unit of", {unit.label: f"{unit.name}: {unit.summary}" for unit in one_of_each})
    yield from _numbers(smallest="Smallest squad", largest="Largest squad", speed='Speed, in "', capacity="Carries")
    yield choose("kind", "Kind", {"": _UNCHANGED, **kinds})
    yield choose("promotes_as", "A squad is promoted as", {"": _UNCHANGED, **squads})
    yield Blank("gains", "It gains", Kind.MANY, traits, required=False)
    yield Blank("loses", "It loses", Kind.MANY, traits, required=False)
    yield _REASON


def _numbers(**labels: str) -> Iterator[Blank]:
    return (Blank(name, label, Kind.NUMBER, hint=_UNCHANGED, required=False) for name, label in labels.items())
