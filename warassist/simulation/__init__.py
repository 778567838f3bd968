"""Campaigns that bots play: the demo, the soak and forecasts."""
