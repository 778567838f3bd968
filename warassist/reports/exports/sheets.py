"""Pages to print, in black on white and fit for A4 or Letter."""

from markupsafe import Markup

from warassist.engine.seats import seat_name
from warassist.errors import BadInput
from warassist.reports.exports import bulletin as post
from warassist.reports.exports.chronicle import Chronicle
from warassist.reports.land_picture import frame, land_layer, names_layer
from warassist.reports.map_picture import territories
from warassist.reports.pages import draw


def briefings(chronicle: Chronicle) -> str:
    if not chronicle.view.briefings:
        raise BadInput("No battle is waiting to be played, so there is no briefing.")
    return _printed(chronicle, "briefings", "Briefings")


def forces(chronicle: Chronicle) -> str:
    if not chronicle.view.scene.sheets:
        raise BadInput("This campaign has no force sheets.")
    return _printed(chronicle, "forces", "Force sheets")


def heroes(chronicle: Chronicle) -> str:
    if not chronicle.view.scene.papers.heroes:
        raise BadInput(f"There are no heroes to make cards for, or none that {seat_name(chronicle.seat)} can see.")
    return _printed(chronicle, "heroes", "Hero cards")


def rules(chronicle: Chronicle) -> str:
    return _printed(chronicle.public(), "rules", "Rules", chronicle.rulebook)


def bulletin(chronicle: Chronicle) -> str:
    board, scene = chronicle.view.board, chronicle.view.scene
    ground = territories(board, scene)
    owners = draw("map.owners", ground, scene.banners) + draw("map.patterns", ground, scene.banners)
    pieces = draw("map.pieces", board, scene)
    layers = draw("paper.map_layers", board, land_layer(board), owners, ground, pieces, names_layer(board))
    picture = draw("map.picture", frame(board), layers)
    return _printed(chronicle, "bulletin", "Bulletin", post.bulletin(chronicle), picture)


def _printed(chronicle: Chronicle, macro: str, name: str, *arguments: object) -> Markup:
    view = chronicle.view
    masthead = draw("paper.masthead", view, name, chronicle.privacy)
    return draw("paper.page", f"{view.title}: {name}", draw(f"paper.{macro}", view, masthead, *arguments))
