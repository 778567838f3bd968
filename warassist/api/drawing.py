"""How things draw themselves in a notebook."""

from typing import Self, TypeVar

from markupsafe import Markup

from warassist.render.pages import draw, stylesheet


class Drawn:
    """An object that draws itself in a notebook. Its `repr` says the same in plain text, for a terminal."""

    def _picture(self) -> Markup:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        return str(Markup('{}<div class="wa wa-alone">{}</div>').format(stylesheet(), self._picture()))


D = TypeVar("D", bound=Drawn)


class Several(Drawn, tuple[D, ...]):
    """A tuple that draws its members, one below another."""

    _when_empty = "None."

    def _or(self, when_empty: str) -> Self:
        self._when_empty = when_empty
        return self

    def _picture(self) -> Markup:
        return Markup().join(each._picture() for each in self) or draw("common.note", self._when_empty)

    def __repr__(self) -> str:
        return "\n\n".join(map(repr, self)) or self._when_empty
