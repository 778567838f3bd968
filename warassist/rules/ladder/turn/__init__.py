"""Ladder: the commands of a turn, and what follows from them."""
