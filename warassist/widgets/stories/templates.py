"""The macros of stories.html, with the shared ones."""

from warassist.render.pages import Templates

draw = Templates.beside(__package__).draw
