"""Formulas, as in a spreadsheet. They are checked before play, and can only compute from what every seat knows."""
