"""The panels that look back over a campaign, and change what was played."""
