"""What a typed line or a spreadsheet row costs."""

from warassist.armies.wording import Unclear


def price(count: int, each: int | None, total: int | None) -> tuple[int, list[str]]:
    """Return the cost of `count` models from their cost each, their total or both, and any doubt about it."""
    if total is None:
        if each is None:
            raise Unclear("it has no cost; give one, even if it is 0")
        return count * each, []
    if each is not None and count * each != total:
        return total, [f"{count} at {each} each is {count * each}, not {total}; the unit was read as {total}"]
    return total, []
