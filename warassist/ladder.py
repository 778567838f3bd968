"""The calculators of the Ladder rules, as plain functions that need no campaign."""

__all__: list[str] = []
