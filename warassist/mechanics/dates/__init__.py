"""Deadlines and the dates of games. Their times are data in a step, and nothing here reads a clock."""
