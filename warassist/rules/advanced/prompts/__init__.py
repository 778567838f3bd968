"""Who is awaited, and what they may do. Everyone is asked in every phase, so being asked gives nothing away."""

from collections.abc import Iterator

from warassist.engine.prompts import Action, Blank, Kind, Prompt, button, choose, form, pick_place
from warassist.engine.seats import GM
from warassist.rules.advanced import corrections
from warassist.rules.advanced.order import RollOrder
from warassist.rules.advanced.prompts import combat, marching, spending
from warassist.rules.advanced.setup import Allot, BeginMuster
from warassist.rules.advanced.war import Phase, War

_REASON = Blank("reason", "Reason, for the log", Kind.TEXT)


def prompts(war: War) -> Iterator[Prompt]:
    match war.phase:
        case Phase.ALLOTMENT:
            capital = Blank("capital", "As their capital", Kind.FLAG, default=False)
            allot = form("Give it", Allot, pick_place("place", "Territory"), _owner(war), capital)
            actions = allot, button("The land is right", BeginMuster(), war)
            yield Prompt(f"allot/{war.owners}", (GM,), "tap a territory to change its owner, or go on", actions)
        case Phase.MUSTER:
            yield from (spending.muster(war, name) for name, army in war.players.items() if not army.ready)
        case Phase.ORDER:
            text = f"roll for the order of turn {war.round + 1}"
            yield Prompt(text, (GM,), text, (button("Roll for order", RollOrder(), war),))
        case Phase.COMBAT_MOVES:
            yield combat.combat_move(war, war.queue[0])
        case Phase.COMBAT:
            yield from combat.battles(war)
        case Phase.MOVES:
            yield marching.moves(war, war.queue[0])
        case Phase.REINFORCEMENTS:
            yield spending.reinforcements(war, war.queue[0])


def gm_tools(war: War) -> Iterator[Prompt]:
    player = choose("player", "Player", war.standing)
    actions: tuple[Action, ...] = (
        form("Set an owner", corrections.SetOwner, pick_place("place", "Territory"), _owner(war), _REASON),
        form("Award GP", corrections.AwardGP, player, Blank("gp", "GP, plus or minus", Kind.NUMBER), _REASON),
        form(
            "Give points",
            corrections.AwardPoints,
            player,
            Blank("points", "Reinforcement points", Kind.NUMBER),
            _REASON,
        ),
    )
    yield Prompt("tools/campaign", (GM,), "Map and scores", actions, optional=True)
    for name in war.standing:
        if units := {label: str(unit) for label, unit in war.players[name].units.items()}:
            blanks = (
                choose("unit", "Unit", units),
                Blank("xp", "XP, plus or minus", Kind.NUMBER, default=0),
                Blank("to", "Put it in", Kind.PLACE, required=False),
                Blank("remove", "Remove it", Kind.FLAG, default=False),
                _REASON,
            )
            correct = form("Correct a unit", corrections.CorrectUnit, *blanks, player=name)
            yield Prompt(f"tools/{name}", (name,), f"{name}'s army", (correct,), optional=True, private=True)


def _owner(war: War) -> Blank:
    return choose("owner", "Owner", {**{name: name for name in war.standing}, "": "Nobody"})
