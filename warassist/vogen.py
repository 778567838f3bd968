"""The calculators of the Vogen rules, as plain functions that need no campaign."""

__all__: list[str] = []
