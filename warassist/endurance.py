"""The calculators of the Endurance rules, as plain functions that need no campaign."""

__all__: list[str] = []
