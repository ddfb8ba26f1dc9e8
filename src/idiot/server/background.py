"""Tasks that no request is waiting for."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from idiot.room.refusal import Refusal
from idiot.service.store import Unavailable

Task = Coroutine[Any, Any, None]
log = logging.getLogger(__name__)


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Task) -> None:
        task = asyncio.create_task(self.attempt(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def repeat(self, work: Callable[[], Task], seconds: float) -> None:
        async def for_ever() -> None:
            while True:
                await self.attempt(work())
                await asyncio.sleep(seconds)

        self.start(for_ever())

    async def attempt(self, work: Task) -> None:
        """Run `work` and swallow its failure, as the next poll will try again."""
        try:
            await work
        except (Unavailable, Refusal):
            pass  # The store has logged it; or the room has gone, and its devices have been told.
        except Exception:
            log.exception("A background task failed")

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
