"""Ladder: starting a campaign, its map and its lists."""
