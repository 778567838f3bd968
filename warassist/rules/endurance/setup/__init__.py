"""Endurance: starting a campaign, its map and its lists."""
