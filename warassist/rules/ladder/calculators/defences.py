"""The six constructed defences, in the order of the D6."""

from enum import StrEnum


class Defence(StrEnum):
    AMMUNITION_STORE = "ammunition-store"
    MEDICAE_FACILITY = "medicae-facility"
    CONCEALED_DEPLOYMENT = "concealed-deployment"
    BOOBY_TRAPS = "booby-traps"
    COMMUNICATIONS_TOWER = "communications-tower"
    FORTIFICATIONS = "fortifications"

    @classmethod
    def rolled(cls, face: int) -> "Defence":
        return list(cls)[face - 1]

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()

    @property
    def clause(self) -> str:
        return f"ladder/{self}"

    @property
    def effect(self) -> str:
        """What the defence does, in the words of the defender's briefing."""
        return _EFFECTS[self]


_EFFECTS = {
    Defence.AMMUNITION_STORE: 'Pick one object as the store. Your units within 12" of it can re-roll missed shots.',
    Defence.MEDICAE_FACILITY: 'Pick one object to hold the supplies. Your units within 12" of it have Feel No Pain.',
    Defence.CONCEALED_DEPLOYMENT: (
        "Place four numbered markers. Up to three units each hide at any marker, or outflank, as your note says. "
        "A hidden unit cannot be targeted, and is revealed when it is detected or acts."
    ),
    Defence.BOOBY_TRAPS: "The attacker treats every piece of area terrain as dangerous. You do not.",
    Defence.COMMUNICATIONS_TOWER: (
        "You may re-roll any reserve roll, a bombardment's included, and you ignore the penalties of night fighting."
    ),
    Defence.FORTIFICATIONS: "You have an Aegis Defence Wall.",
}
