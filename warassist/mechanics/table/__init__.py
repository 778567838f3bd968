"""The table during a battle: the round, both armies with their wounds, and what has been used."""
