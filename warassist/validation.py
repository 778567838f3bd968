"""pydantic's errors, in words that a player can act on."""

from typing import Any

from pydantic_core import ErrorDetails

_BLANK = "must be filled in"
_WHOLE = "must be a whole number"
_DATE = "must be a date, written as 2027-07-31"
_LIST = "must be a list"
_PARTS = "must be given part by part, each under its name"

# By the type of error, or else by its first word. Braces hold the error's own facts.
_WORDS = {
    "missing": _BLANK,
    "int": _WHOLE,
    "int_parsing_size": "is too large",
    "float": "must be a number",
    "decimal": "must be a number",
    "finite_number": "must be a number",
    "bool": "must be yes or no",
    "greater_than": "must be more than {gt}",
    "greater_than_equal": "must be at least {ge}",
    "less_than": "must be less than {lt}",
    "less_than_equal": "can be at most {le}",
    "multiple_of": "must go in steps of {multiple_of}",
    "string": "must be text",
    "string_too_short": _BLANK,
    "string_too_long": "can be at most {max_length} characters long",
    "too_short": "needs at least {min_length}",
    "too_long": "can hold at most {max_length}",
    "enum": "must be {expected}",
    "literal_error": "must be {expected}",
    "union_tag_invalid": "must be one of {expected_tags}",
    "date": _DATE,
    "datetime": _DATE,
    "list": _LIST,
    "tuple": _LIST,
    "set": _LIST,
    "frozen_set_type": _LIST,
    "iterable": _LIST,
    "dict": _PARTS,
    "mapping": _PARTS,
    "model": _PARTS,
    "dataclass": _PARTS,
    "extra_forbidden": "is not expected here",
}


def own_sentence(fault: ErrorDetails) -> str | None:
    """Return the message of one of our own validators, with no full stop. For pydantic's own errors there is none."""
    return str(fault["ctx"]["error"]).removesuffix(".") if fault["type"] == "value_error" else None


def complaint(fault: ErrorDetails) -> str:
    """Return what is wrong with a value, to follow its label, as in `must be a whole number`."""
    kind, value = fault["type"], fault["input"]
    if kind != "extra_forbidden" and (value is None or (isinstance(value, str) and not value.strip())):
        return _BLANK
    if kind == "string_pattern_mismatch":
        return f"cannot be {value[:40]!r}"
    words = _WORDS.get(kind) or _WORDS.get(kind.partition("_")[0], "cannot be read")
    return words.format_map({name: _in_figures(fact) for name, fact in fault.get("ctx", {}).items()})


def _in_figures(fact: Any) -> Any:
    return f"{fact:,}".removesuffix(".0").replace("-", "−") if isinstance(fact, int | float) else fact
