"""`warassist forecast`."""

import json
from argparse import Namespace

from warassist.api import forecasts
from warassist.cli.campaigns import read_house_rules


def forecast(options: Namespace) -> None:
    result = forecasts.forecast(
        options.rules,
        options.players and _players(options.players),
        map=options.map,
        house_rules=read_house_rules(options.house_rule),
        versus=read_house_rules(options.versus),
        runs=options.runs,
        seed=options.seed,
        cores=options.cores,
    )
    if not options.json:
        print(result)
        return
    frames = (result.summary, result.differences, result.players, result.campaigns)
    tables = {frame.__name__: frame().to_dicts() for frame in frames}
    print(json.dumps({"title": result.title, **tables, "cautions": result.cautions, "assumptions": result.assumptions}))


def _players(typed: str) -> int | list[str]:
    is_a_number = typed.strip().isdecimal() and len(typed) < 10
    return int(typed) if is_a_number else [name for name in typed.split(",") if name.strip()]
