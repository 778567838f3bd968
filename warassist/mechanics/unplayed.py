"""What the GM can make of a battle that was never played, under any rule set."""

from enum import StrEnum

from warassist.engine.prompts import FormField, Kind, choose


class Ruling(StrEnum):
    ATTACKER_FORFEITS = "attacker-forfeits"
    DEFENDER_FORFEITS = "defender-forfeits"
    DRAW = "draw"
    VOID = "void"


def unplayed_fields(attacker: str, defender: str) -> tuple[FormField, FormField]:
    rulings = {
        Ruling.VOID: "Void it",
        Ruling.DRAW: "Call it a draw",
        Ruling.ATTACKER_FORFEITS: f"Forfeit by {attacker}",
        Ruling.DEFENDER_FORFEITS: f"Forfeit by {defender}",
    }
    return choose("ruling", "Ruling", rulings), FormField("reason", "Reason", Kind.TEXT, required=False)
