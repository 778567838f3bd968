"""Endurance: what a seat is shown, as prompts, briefings and the scene."""
