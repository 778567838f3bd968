"""The campaign map as a graph of places, and the files that hold one."""

from warassist.board.board import Board, Place
from warassist.board.files import read_map_text, read_stored_map, sample_map
from warassist.board.plane import Point

__all__ = ["Board", "Place", "Point", "read_map_text", "read_stored_map", "sample_map"]
