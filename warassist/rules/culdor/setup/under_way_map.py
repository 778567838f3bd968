"""What stands on the map of a Culdor campaign that is already under way."""

from collections.abc import Mapping
from typing import Annotated

from warassist.engine.fields import PlaceName, Words
from warassist.engine.words import listed
from warassist.mechanics.under_way import rows
from warassist.mechanics.under_way.paper import Paper
from warassist.mechanics.under_way.tables import Options, Row, Table, column
from warassist.rules.culdor.calculators.hexes import CARDS
from warassist.rules.culdor.pieces import BX, Base, Build, Facility, Site, Story
from warassist.rules.culdor.setup.bases import footprint, on_the_edge
from warassist.rules.culdor.setup.begin import BX_MARK, STORY_MARK
from warassist.rules.culdor.state import War

_HQ, _PLAIN = "hq", "plain"
_SITES = {
    _HQ: "HQ",
    **{str(building): building.label for building in (*BX, *Facility)},
    BX_MARK: "BX, not yet rolled",
    STORY_MARK: "Story hex",
    _PLAIN: "Plain",
}
_BUILDABLE = {str(kind): kind.label for kind in BX if kind is not BX.STATION}


class MapRow(rows.MapRow):
    site: Annotated[str, Options(lambda war: _SITES)] = column(
        "Site", "Blank: as the map is printed. Facilities that you leave out go round the HQ in the usual order.", ""
    )


class UseRow(Row):
    hex: PlaceName = column("Hex")
    built: Annotated[str, Options(lambda war: _BUILDABLE)] = column("Builds", "What a Power Station builds.", "")
    rounds_left: int = column("Rounds left", "Full rounds of building to go. Blank if it is finished.", 0, ge=0, le=100)
    codex: Words = column("Extra codex", "For an Allied Fortress.", "")
    pact: Words = column("Pact with", "For an Allied Fortress.", "")


class StoryRow(Row):
    hex: PlaceName = column("Hex")
    card: int | None = column("D20 result", "", None, ge=1, le=CARDS)
    won: bool = column("Won", "Yes if it has been won, though nobody holds it now.", False)


MAP = rows.map_table(MapRow)
BX_USES = Table("Builds and pacts", UseRow, "What holders have made of their Power Stations and Allied Fortresses.")
STORIES = Table("Stories", StoryRow, "Story hexes whose D20 has been rolled. Any that is held counts as won.")


def lay_out(war: War, paper: Paper, fallen_hqs: Mapping[str, str]) -> None:
    """Set the bases, Base Expansions and story hexes. `fallen_hqs` are those of players who are out."""
    painted = {row.place: row for row in paper.rows(MAP) if row.site}
    sites = {hex: painted[hex].site if hex in painted else war.board[hex].mark for hex in war.board}
    war.bases = {}
    for name, hex in fallen_hqs.items():
        _add_base(war, paper, name, hex, painted)
    for hex, row in painted.items():
        if row.site != _HQ or hex in fallen_hqs.values():
            continue
        if not row.owner or row.owner in war.bases:
            whose = f"{row.owner} has another at {war.bases[row.owner].hq}" if row.owner else "this has no owner"
            paper.refuse(row, f"Each player holds one HQ, and {whose}. One that has fallen goes under Players.")
        else:
            _add_base(war, paper, row.owner, hex, painted)
    if baseless := [name for name in war.in_play if name not in war.bases]:
        paper.refuse(MAP, f"Mark an HQ for {listed(baseless)}, on a hex that they hold.")
    built = war.base_hexes()
    for hex, row in painted.items():
        if row.site in set(Facility) and hex not in built:
            paper.refuse(row, f"The {_SITES[row.site]} must be next to an HQ.")
    sites = {hex: site for hex, site in sites.items() if hex not in built}
    kinds = {BX_MARK: None, **{str(kind): kind for kind in BX}}
    war.sites = {hex: Site(rolled=kinds[site]) for hex, site in sites.items() if site in kinds}
    war.stories = {hex: _story(war, hex) for hex, site in sites.items() if site == STORY_MARK}
    if unknown := [hex for hex, site in war.sites.items() if hex in war.owners and not site.rolled]:
        paper.refuse(MAP, f"A Base Expansion that is held has been rolled, so mark which stands at {listed(unknown)}.")
    for story in paper.rows(STORIES):
        _set_story(war, paper, story)
    for use in paper.rows(BX_USES):
        _set_use(war, paper, use)


def _add_base(war: War, paper: Paper, name: str, hq: str, painted: Mapping[str, MapRow]) -> None:
    at = painted.get(hq) or MAP
    if refusal := on_the_edge(war, hq):
        return paper.refuse(at, refusal.text)
    if shared := war.base_hexes().intersection(footprint(war, hq)):
        return paper.refuse(at, f"{name}'s base would overlap another, at {listed(sorted(shared))}.")
    ring: dict[Facility, str] = {}
    for row in (painted[hex] for hex in war.board.neighbours(hq) if hex in painted):
        if row.site in ring:
            paper.refuse(row, f"{name}'s base has its {_SITES[row.site]} at {ring[Facility(row.site)]} already.")
        elif row.site in set(Facility):
            ring[Facility(row.site)] = row.place
        else:
            paper.refuse(row, f"It is next to {name}'s HQ, so it must be a facility.")
    spare = (hex for hex in war.board.neighbours(hq) if hex not in ring.values())
    war.bases[name] = Base(hq=hq, ring={facility: ring.get(facility) or next(spare) for facility in Facility})
    return None


def _story(war: War, hex: str) -> Story:
    return Story(spawned=war.board[hex].mark != STORY_MARK, won=hex in war.owners)


def _set_story(war: War, paper: Paper, row: StoryRow) -> None:
    if row.hex in war.sites or row.hex in war.base_hexes():
        paper.refuse(row, f"{war.describe(row.hex)} cannot also be a story hex.")
    elif (story := war.stories.setdefault(row.hex, _story(war, row.hex))).card:
        paper.refuse(row, f"{row.hex} has a row already.")
    else:
        story.card, story.won = row.card, story.won or row.won


def _set_use(war: War, paper: Paper, row: UseRow) -> None:
    site = war.sites.get(row.hex)
    if not site or row.hex not in war.owners:
        paper.refuse(row, f"Nobody holds a Base Expansion at {row.hex}.")
    elif site.build or site.codex or site.pact:
        paper.refuse(row, f"{row.hex} has a row already.")
    elif row.built and site.rolled is not BX.STATION:
        paper.refuse(row, f"Only a Power Station builds, and {war.describe(row.hex)} is not marked as one.")
    elif row.rounds_left and not row.built:
        paper.refuse(row, "“Builds” must say what those rounds are for.")
    else:
        site.build = Build(kind=BX(row.built), begun=war.round, rounds_left=row.rounds_left) if row.built else None
        if (row.codex and row.pact) or ((row.codex or row.pact) and site.kind is not BX.FORTRESS):
            paper.refuse(row, "Only a finished Allied Fortress has an extra codex or a pact, and never both.")
        else:
            site.codex, site.pact = row.codex or None, row.pact or None
