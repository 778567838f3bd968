"""The calculators of the Culdor rules, as plain functions that need no campaign."""

__all__: list[str] = []
