"""Bringing a stored Culdor state up to date. It works on JSON, so it names everything as it was stored."""

from collections.abc import Iterator
from itertools import count
from typing import Any

Json = dict[str, Any]


def to_version_2(saved: Json) -> None:
    """Version 1 kept an award on its player, gave a void battle no outcome, and had no tables."""
    saved["awards"] = {name: vp for name, player in saved["players"].items() if (vp := player.pop("awarded_vp", 0))}
    for battle in saved["battles"]:
        table = _table_of(battle, battle["defender"] or _npcs_at(saved, battle["hex"]))
        if result := battle["result"]:
            result["outcome"] = result["outcome"] or "void"
        elif table["entries"]:
            saved.setdefault("tables", {})[battle["hex"]] = table


def _npcs_at(saved: Json, hex: str) -> str:
    card = saved["cards"].get(str(saved["stories"].get(hex, {}).get("card")), {})
    return f"{card['faction']} (NPC)" if card.get("faction") else "the NPCs"


def _table_of(battle: Json, defender: str) -> Json:
    """Take the tallies, salvos and nukes out of a battle, and return them as a table."""
    ids, units = count(1), dict[tuple[str, str], int]()
    entries = [
        *(each for tally in battle.pop("tallies", ()) for each in _deeds(tally)),
        *(each for player, countdown in battle.pop("nukes", {}).items() for each in _countdown(player, countdown)),
    ]
    for salvo in battle.pop("salvos", ()):
        enemy = defender if salvo["player"] == battle["attacker"] else battle["attacker"]
        for hit in salvo["hits"]:
            units.setdefault((enemy, hit["target"]), next(ids))
        damage = [
            {"unit": units[enemy, hit["target"]], "wounds": hit["wounds"], "working": hit["working"]}
            for hit in salvo["hits"]
        ]
        entries.append(_salvo(salvo) | {"damage": damage})
    return {
        "round": max((entry["round"] for entry in entries), default=1),
        "units": [{"id": id, "side": side, "profile": {"name": name}} for (side, name), id in units.items()],
        "entries": [entry | {"id": next(ids)} for entry in entries],
        "last_id": next(ids) - 1,
    }


def _entry(side: str, kind: str, title: str, round: int, subject: str = "", *, once: bool = False) -> Json:
    key = "/".join(filter(None, [side, kind, subject, "" if once else str(round)]))
    return {"by": side, "side": side, "kind": kind, "title": title, "round": round, "subject": subject, "key": key}


def _deeds(tally: Json) -> Iterator[Json]:
    titles = {"kill": "A kill", "assist": "An assist"}
    for round, deed in enumerate(tally["rounds"], 1):
        if deed in titles:
            yield _entry(tally["player"], deed, f"{titles[deed]} by {tally['name']}", round, tally["name"])


def _countdown(player: str, countdown: Json) -> Iterator[Json]:
    """Yield the marker, and an entry for each turn of the countdown. The first of those was always turn 2."""
    yield _entry(player, "marker", "Place the nuke", 1, once=True)
    history = countdown["history"]
    for round, line in enumerate(history, 2):
        was_called_off = countdown["called_off"] and round == len(history) + 1
        entry = _entry(player, "call-off" if was_called_off else "roll", "Nuke", round, "nuke")
        yield entry | {"outcome": line, "passed": was_called_off or round == countdown["detonated_on"]}


def _salvo(salvo: Json) -> Json:
    kind = salvo["strike"] or ("fallout" if salvo["title"] == "Fallout" else "blast")
    once = kind in ("naval", "artillery", "airstrip", "arsenal")
    return _entry(salvo["player"], kind, salvo["title"], salvo["turn"], once=once)
