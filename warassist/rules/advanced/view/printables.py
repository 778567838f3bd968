"""Each army's account, a seat's own characters as cards, and the casualty sheet that goes to the table."""

from collections.abc import Iterator

from warassist.engine.printables import Account, HeroCard, Printables, Tally
from warassist.engine.standings import Score
from warassist.rules.advanced.army import Army
from warassist.rules.advanced.state import Phase, War
from warassist.rules.advanced.units import UnitKind
from warassist.rules.advanced.view.details import Details, Game, OwnArmy

_COLUMNS = "Dead", "Wounded or damaged", "Incapacitated", "Off the table", "By which unit", "Cards used"


def printables(war: War, seat: str, details: Details) -> Printables:
    return Printables(
        accounts=[_account(war, army) for army in war.players.values()],
        heroes=list(_cards(seat, details.own)) if details.own else (),
        tallies=[_casualty_sheet(place, game) for place, game in details.games.items()],
    )


def _account(war: War, army: Army) -> Account:
    """Return an army's reinforcement account, with this turn's postings once its income is in."""
    paid = war.round and war.phase in (Phase.REINFORCEMENTS, Phase.ORDER) and not army.out
    postings = [Score(each.label, each.points, each.working) for each in army.postings[1:]] if paid else []
    return Account(army.name, "Reinforcement points", army.savings, postings)


def _cards(player: str, army: OwnArmy) -> Iterator[HeroCard]:
    for unit in army.units:
        if unit.kind is UnitKind.CHARACTER:
            needed = progress.needed if (progress := army.progress.get(unit.label)) else None
            facts = [
                ("Profile", unit.described(cards=True)),
                ("Points", str(unit.cost)),
                ("XP", f"{unit.xp} of {needed}" if needed else str(unit.xp)),
                ("Stands in", unit.place or "The warp"),
            ]
            yield HeroCard(player, unit.label, unit.summary, facts)


def _casualty_sheet(place: str, game: Game) -> Tally:
    return Tally(place, "Casualties", _COLUMNS, [(line.player, f"{line.unit}: {line.text}") for line in game.lines])
