"""Bringing a stored state or command up to today's version, as JSON, before it is validated."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

Migration = Callable[[dict[str, Any]], None]
"""Changes the JSON of the version before into that of its own version, in place."""

Migrations = Mapping[int, Migration]
"""By the version that each one leads to. A version that only adds fields with defaults needs none."""


def migrated(saved: Mapping[str, Any], model: type[Any], version: int) -> Mapping[str, Any]:
    """Return `saved`, which was stored at `version`, as `model` would store it now. `saved` is not changed.

    Each class that `model` descends from can declare `migrations`. For each version, a base class's runs first.
    """
    if version == model.version:
        return saved
    result = deepcopy(dict(saved))
    for target in range(version + 1, model.version + 1):
        for ancestor in reversed(model.__mro__):
            if migrate := vars(ancestor).get("migrations", {}).get(target):
                migrate(result)
    return result
