"""Reading a list of effects, in which each is a table that is known by one of its keys, or a few words."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag

from warassist.engine.words import did_you_mean
from warassist.rules.club.file.fields import MAX_ENTRIES, Mistake, Table


def effect_list(effects: Mapping[str, type[Table]], phrases: Mapping[str, dict[str, str]]) -> Any:
    """Return the type that pydantic reads such a list as. Of the keys in a table, the earliest in `effects` counts."""

    def checked(written: Any) -> Any:
        if isinstance(written, dict):
            _check_keys(written, effects)
        elif not isinstance(written, str):
            raise Mistake('an effect is written as { give = "glory" }, or as "take the place"')
        elif written not in phrases:
            advice = did_you_mean(written, phrases) or ' To leave it to the GM, write { ask_gm = "…" }.'
            raise Mistake(f"there is no effect {written[:40]!r}.{advice}")
        return written

    def tag(written: Any) -> str:
        return "<phrase>" if isinstance(written, str) else f"<{next(name for name in effects if name in written)}>"

    def spelt_out(effect: Any) -> Any:
        written = phrases[effect] if isinstance(effect, str) else None
        return effects[next(iter(written))].model_validate(written) if written else effect

    annotated: Any = Annotated
    literal: Any = Literal
    several: Any = tuple
    union = annotated[literal[tuple(phrases)], Tag("<phrase>")]
    for name, kind in effects.items():
        union |= annotated[kind, Tag(f"<{name}>")]
    one = annotated[union, Discriminator(tag), BeforeValidator(checked), AfterValidator(spelt_out)]
    return annotated[several[one, ...], Field(max_length=MAX_ENTRIES)]


def _check_keys(written: dict[str, Any], effects: Mapping[str, type[Table]]) -> None:
    if not (named := [name for name in effects if name in written]):
        first = next((name for name in written if name != "if"), "")
        advice = did_you_mean(first, effects) or f" The effects are {', '.join(effects)}."
        raise Mistake(f"there is no effect called {first[:40]!r}.{advice}")
    for other in named[1:]:
        if other not in effects[named[0]].typed_fields():
            raise Mistake(f"{named[0]} and {other} are two effects, so each needs a {{ }} of its own")
