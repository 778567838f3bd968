"""Posting a campaign's public news to a Discord channel, through a webhook."""
