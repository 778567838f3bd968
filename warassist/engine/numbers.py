"""Reading numbers as people type them, such as `2,000` and `1 200`, wherever a model wants one."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, get_args, get_origin

from pydantic import BaseModel

from warassist.errors import BadInput

_GROUPED = re.compile(r"[+\-−]?[1-9][0-9]{0,2}([,'’\s])[0-9]{3}(?:\1[0-9]{3})*(?:\.[0-9]+)?|−[0-9.]+")
_DOTTED = re.compile(r"[+\-−]?[1-9][0-9]{0,2}(?:\.[0-9]{3})+")


def plain_figures(typed: str) -> str:
    """Return a number without its thousands separators, and any other text as it is.

    Raises `BadInput` for `2.000`, which is two to some and two thousand to others.
    """
    text = typed.strip()
    if _DOTTED.fullmatch(text):
        raise BadInput(f"{text} could have thousands or decimals. Write it in plain figures.")
    return re.sub(r"[,'’\s]", "", text).replace("−", "-") if _GROUPED.fullmatch(text) else typed


def with_plain_figures(value: Any, annotation: Any) -> Any:
    """Return `value` with `plain_figures` applied at each place, however deep, where `annotation` wants a number."""
    if isinstance(value, str):
        is_figures = _GROUPED.fullmatch(value.strip()) or _DOTTED.fullmatch(value.strip())
        return plain_figures(value) if is_figures and _wants_a_number(annotation) else value
    if isinstance(value, list | tuple):
        return [with_plain_figures(each, annotation) for each in value]
    if not isinstance(value, Mapping):
        return value
    models = (each for each in types_in(annotation) if isinstance(each, type) and issubclass(each, BaseModel))
    wanted = {field.alias or name: field.annotation for model in models for name, field in model.model_fields.items()}
    # A list that is typed as text has commas of its own.
    lists = {key for key, each in value.items() if isinstance(each, str) and get_origin(wanted.get(key)) is tuple}
    return {key: each if key in lists else with_plain_figures(each, wanted.get(key)) for key, each in value.items()}


def _wants_a_number(annotation: Any) -> bool:
    kinds = list(types_in(annotation))
    return (int in kinds or float in kinds) and str not in kinds


def types_in(annotation: Any) -> Iterator[Any]:
    """Yield the plain types that a union, a tuple or an annotated type is made of."""
    if get_origin(annotation) is None:
        yield annotation
    for part in get_args(annotation):
        yield from types_in(part)
