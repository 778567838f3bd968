"""The macros of club.html, with the shared ones."""

from warassist.render.pages import Templates

draw = Templates.beside(__package__).draw
