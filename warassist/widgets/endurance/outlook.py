"""What resolving the week will do."""

import ipywidgets as w

from warassist.campaign import View
from warassist.rules.endurance.view.details import Details
from warassist.widgets.endurance.templates import draw
from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.basics import reveal
from warassist.widgets.parts.live import Live


def outlook(view: View[Details]) -> str:
    coming = view.scene.details.outlook
    return draw("endurance.outlook", coming, view.scene.banners) if coming else ""


class ResolveForm(ActionForm):
    def controls(self) -> list[w.Widget]:
        reveal(self._preview, False)
        return [Live(self.session, lambda: outlook(self.session.view))]
