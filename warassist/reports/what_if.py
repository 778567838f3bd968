"""A what-if, in words and as a picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from markupsafe import Markup

from warassist.campaign import OpenCampaign, View
from warassist.campaign.history.differences import Difference, differences
from warassist.campaign.view import entries_seen_by
from warassist.engine.log import Line
from warassist.render.land_picture import frame, outlines
from warassist.render.map_picture import whole_picture
from warassist.render.pages import draw


def could_leak(campaign: OpenCampaign) -> bool:
    """Return whether a what-if could reveal a secret: always if commands can be secret, or else while one is held."""
    has_secret_orders = any(kind.can_be_secret for kind in campaign.rules.commands)
    return has_secret_orders or campaign.rules.has_secrets(campaign.state)


@dataclass(frozen=True)
class WhatIfReport:
    view: View
    steps: Sequence[Sequence[Line]]
    differences: Sequence[Difference]

    @classmethod
    def since(cls, scratch: OpenCampaign, revision: int, before: View) -> Self:
        view, entries = scratch.view(before.seat), entries_seen_by(before.seat, scratch.journal.entries(revision))
        return cls(view, [entry.lines for entry in entries][::-1], differences(before, view))

    def picture(self) -> Markup:
        """Return the steps and the differences as HTML, with a ring on the map round each place that differs."""
        board = self.view.board
        rings = outlines(board, {each.subject for each in self.differences if each.subject in board})
        rings = rings if self.view.scene.has_map else []
        ringed = draw("asking.ringed", whole_picture(board, self.view.scene), frame(board), rings)
        return draw("asking.what_if", self.view, self.steps, self.differences) + ringed

    def __str__(self) -> str:
        lines = (f"  {line.text}" for step in self.steps for line in step)
        changes = [f"  {subject}, {what}: {old or '–'} → {new or '–'}" for subject, what, old, new in self.differences]
        return "\n".join([f"What if, in {self.view.title}:", *lines, "Differences:", *(changes or ["  None yet."])])
