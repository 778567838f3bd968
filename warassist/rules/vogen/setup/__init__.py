"""Vogen: starting a campaign, its map and its lists."""
