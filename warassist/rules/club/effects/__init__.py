"""Carrying out effects, from a saved queue that a question can pause."""
