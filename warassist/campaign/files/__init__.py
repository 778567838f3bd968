"""Campaigns on disk: the folder that holds them, recovering from damage, and lists from spreadsheets."""
