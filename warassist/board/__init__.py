"""The campaign map as a graph of places, and the file that holds one."""

from warassist.board.board import Board, Place
from warassist.board.files import read_map, read_map_text, sample_map
from warassist.board.grid import Point

__all__ = ["Board", "Place", "Point", "read_map", "read_map_text", "sample_map"]
