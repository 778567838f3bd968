"""The screen for a game in progress: the round, what is due, and both armies."""
