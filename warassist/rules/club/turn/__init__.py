"""Rounds, phases, orders, scores and the GM's corrections."""
