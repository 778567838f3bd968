"""Editing, generating, importing and checking maps."""
