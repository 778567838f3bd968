"""Everything that warassist raises on purpose. Each message is one line, fit to show a player."""


class WarassistError(Exception):
    """The base of every error that has a cause the user can put right."""


class BadInput(WarassistError, ValueError):
    """Something typed or loaded could not be read: a command, a dice expression, a map."""


class CampaignFileError(WarassistError):
    """A campaign file is missing, foreign, damaged, too new, or cannot be written."""


class Refused(WarassistError):
    """A command was understood, but the rules or the seat do not allow it.

    `clause` names the rule behind it, if there is one. The GM may repeat an `overridable`
    command with a reason.
    """

    def __init__(self, text: str, clause: str | None = None, *, overridable: bool = False) -> None:
        super().__init__(text)
        self.clause = clause
        self.overridable = overridable
