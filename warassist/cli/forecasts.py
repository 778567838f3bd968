"""`warassist forecast`."""

import json
from argparse import Namespace

from markupsafe import Markup

from warassist.api import forecasts
from warassist.cli.campaigns import read_house_rules
from warassist.errors import BadInput
from warassist.render.pages import draw
from warassist.reports.exports.saving import save
from warassist.reports.forecasts import Forecast


def forecast(options: Namespace) -> None:
    if options.charts and options.charts.suffix.lower() != ".html":
        raise BadInput("The charts are a web page, so the name of their file must end in .html.")
    if not (options.rules or options.like):
        raise BadInput("A forecast needs --rules, or --like. See warassist forecast --help.")
    result = forecasts.forecast(
        options.rules,
        options.players and _players(options.players),
        like=options.like,
        map=options.map,
        house_rules=read_house_rules(options.house_rule),
        versus=read_house_rules(options.versus),
        runs=options.runs,
        seed=options.seed,
        cores=options.cores,
    )
    print(json.dumps(_document(result)) if options.json else result)
    if options.charts:
        save(options.charts, draw("forecast.alone", Markup(result._repr_html_())).encode())


def _document(result: Forecast) -> dict[str, object]:
    frames = (result.summary, result.differences, result.players, result.campaigns)
    tables = {frame.__name__: frame().to_dicts() for frame in frames}
    return {"title": result.title, **tables, "cautions": result.cautions, "assumptions": result.assumptions}


def _players(typed: str) -> int | list[str]:
    is_a_number = typed.strip().isdecimal() and len(typed) < 10
    return int(typed) if is_a_number else [name for name in typed.split(",") if name.strip()]
