"""Sharing work between the computer's cores."""

import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from warassist.errors import BadInput

T = TypeVar("T")
R = TypeVar("R")


def on_cores(work: Callable[[T], R], items: Sequence[T], cores: int | None = None) -> Iterator[R]:
    """Yields `work(item)` for each, in order. It uses every core, or at most `cores`."""
    # Unlike multiprocessing's, loky's workers never run the caller's script again, so it needs no main guard.
    import loky

    if cores is not None and cores < 1:
        raise BadInput(f"The number of cores must be at least 1, not {cores}.")
    workers = min(len(items), cores or len(items), loky.cpu_count())
    if workers <= 1:
        yield from map(work, items)
        return
    # Ctrl+C reaches the workers too, and each would print a traceback.
    pool = loky.ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from (future.result() for future in [pool.submit(work, item) for item in items])
    finally:
        pool.shutdown(kill_workers=True)
