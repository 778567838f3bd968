"""Prompts, the GM's tools and the scene."""
