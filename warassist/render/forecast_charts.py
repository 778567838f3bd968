"""How often each count came up in a forecast's campaigns."""

import math
from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from warassist.render.pages import draw

_MOST_BARS = 24
_MOST_LABELS = 7


def histogram(series: Sequence[Sequence[int]], measure: str) -> Markup:
    """Return an SVG histogram, with the bars of each series side by side on one scale."""
    low, high = min(map(min, series)), max(map(max, series))
    span = math.ceil((high - low + 1) / _MOST_BARS)
    tallies = [Counter((count - low) // span for count in counts) for counts in series]
    groups = [
        (start, [tally[number] / tally.total() for tally in tallies])
        for number, start in enumerate(range(low, high + 1, span))
    ]
    tallest = max(max(shares) for _, shares in groups)
    return draw("forecast.histogram", measure, groups, span, tallest, every=math.ceil(len(groups) / _MOST_LABELS))
