"""The calculators of the Advanced rules, as plain functions that need no campaign."""

__all__: list[str] = []
