"""Doing something over and over in a kernel, between the page's taps."""

import asyncio
import logging
from collections.abc import Callable

from warassist.errors import WarassistError

_log = logging.getLogger(__name__)


def keep_doing(
    chore: Callable[[], object],
    seconds: float,
    wanted: Callable[[], object],
    complain: Callable[[WarassistError], object],
) -> asyncio.Task[None] | None:
    """Repeat `chore` for as long as it is `wanted`. Outside a kernel there is no event loop, and it returns None."""

    async def repeat() -> None:
        logged = ""
        while wanted():
            try:
                chore()
                logged = ""
            except WarassistError as error:
                complain(error)
            except Exception as error:
                # On a page that is left open for weeks, a lasting fault would otherwise fill the disk.
                if repr(error) != logged:
                    _log.exception("Could not keep the page up to date")
                logged = repr(error)
            await asyncio.sleep(seconds)

    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        return None
    return loop.create_task(repeat())
