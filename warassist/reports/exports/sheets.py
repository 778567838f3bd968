"""Pages to print, in black on white and fit for A4 or Letter."""

from markupsafe import Markup

from warassist.engine.seats import seat_name
from warassist.errors import BadInput
from warassist.render.land_picture import frame, land_layer, names_layer
from warassist.render.map_picture import territories
from warassist.render.pages import draw
from warassist.reports.exports import bulletin as post
from warassist.reports.exports.season_record import SeasonRecord


def briefings(season_record: SeasonRecord) -> str:
    if not season_record.view.briefings:
        raise BadInput("No battle is waiting to be played, so there is no briefing.")
    return _printed(season_record, "briefings", "Briefings")


def forces(season_record: SeasonRecord) -> str:
    if not season_record.view.scene.sheets:
        raise BadInput("This campaign has no force sheets.")
    return _printed(season_record, "forces", "Force sheets")


def heroes(season_record: SeasonRecord) -> str:
    if not season_record.view.scene.printables.heroes:
        raise BadInput(f"There are no heroes to make cards for, or none that {seat_name(season_record.seat)} can see.")
    return _printed(season_record, "heroes", "Hero cards")


def rules(season_record: SeasonRecord) -> str:
    return _printed(season_record.public(), "rules", "Rules", season_record.rulebook)


def bulletin(season_record: SeasonRecord) -> str:
    board, scene = season_record.view.board, season_record.view.scene
    ground = territories(board, scene)
    owners = draw("map.owners", ground, scene.banners) + draw("map.patterns", ground, scene.banners)
    pieces = draw("map.pieces", board, scene)
    layers = draw("paper.map_layers", board, land_layer(board), owners, ground, pieces, names_layer(board))
    picture = draw("map.picture", frame(board), layers)
    return _printed(season_record, "bulletin", "Bulletin", post.bulletin(season_record), picture)


def _printed(season_record: SeasonRecord, macro: str, name: str, *arguments: object) -> Markup:
    view = season_record.view
    masthead = draw("paper.masthead", view, name, season_record.privacy)
    return draw("paper.page", f"{view.title}: {name}", draw(f"paper.{macro}", view, masthead, *arguments))
