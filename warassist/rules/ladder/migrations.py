"""Bringing a stored Ladder state up to date. It works on JSON, so it names everything as it was stored."""

from typing import Any

from warassist.rules.ladder.calculators.aerial import Landing

Json = dict[str, Any]


def to_version_2(saved: Json) -> None:
    """Version 1 kept each bombardment's rolls in its game, and had no tables."""
    for hex, game in saved["games"].items():
        shots, table = game.pop("shots", {}), {"round": 1, "units": [], "entries": [], "last_id": 0}
        game["bombarding"] = list(shots)
        for side, shot in shots.items():
            _enter_shot(table, side, game["attacker"] if side == game["defender"] else game["defender"], shot)
        if table["entries"]:
            saved.setdefault("tables", {})[hex] = table


def _enter_shot(table: Json, side: str, enemy: str, shot: Json) -> None:
    follows = None

    def add(rows: str, **row: Any) -> int:
        table["last_id"] += 1
        table[rows].append({"id": table["last_id"], **row})
        return int(table["last_id"])

    def enter(kind: str, title: str, round: int | None = None, **how: Any) -> None:
        nonlocal follows
        table["round"] = max(table["round"], min(round or 1, 10))
        names = {"key": "/".join(str(part) for part in (side, kind, round) if part), "title": f"Bombardment: {title}"}
        when = round or table["round"]
        follows = add("entries", by=side, side=side, kind=kind, round=when, follows=follows, **names, **how)

    for round, call in enumerate(shot["calls"], 2):
        landing = Landing(**call)
        if landing.reserve_rolls:
            enter("reserves", "reserve roll", round, outcome=str(landing), passed=bool(landing.scatter))
        if landing.scatter:
            enter("scatter", "scatter", outcome=str(landing))
    if shot["hits"] is not None:
        units = [add("units", side=enemy, profile={"name": hit["target"]}) for hit in shot["hits"]]
        hits = zip(units, shot["hits"], strict=True)
        enter(
            "blast", "wounds", damage=[{"unit": id, "wounds": h["wounds"], "working": h["working"]} for id, h in hits]
        )
