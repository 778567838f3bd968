"""Small pieces of English for log lines and refusals."""

from collections.abc import Iterable


def listed(names: Iterable[str], joiner: str = "and") -> str:
    """`Red, Blue and Green`."""
    *others, last = list(names) or ["nobody"]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 hex`, `3 hexes`."""
    if number == 1:
        return f"1 {noun}"
    return f"{number} {plural or noun + ('es' if noun.endswith(('x', 'hero')) else 's')}"


def signed(number: int) -> str:
    """`+1`, `−1`."""
    return f"{number:+}".replace("-", "−")


def sentence(text: str) -> str:
    """With a capital first letter, and the rest untouched."""
    return text[:1].upper() + text[1:]
