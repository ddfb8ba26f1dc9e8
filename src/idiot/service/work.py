"""Long work, done in short steps on the event loop, the most urgent first.

A job is a generator. It yields None to let others have a turn, or a request for the search kernel,
whose answer it is sent. People's moves are not jobs, so they wait for one step at most.
"""

import asyncio
import heapq
import time
from collections import Counter
from collections.abc import AsyncIterator, Generator
from contextlib import asynccontextmanager
from enum import IntEnum
from itertools import count
from typing import Any, Protocol, TypeAlias, TypeVar

T = TypeVar("T")
Job: TypeAlias = Generator[bytes | None, Any, T]
_STEP_SECONDS = 0.001


class Searcher(Protocol):
    """Runs the search kernel somewhere other than on the event loop."""

    at_once: int

    async def call(self, request: bytes) -> bytes: ...


class Priority(IntEnum):
    PERSON = 0
    BOT = 1
    HINT = 2
    RECORD = 3
    REVIEW = 4


class Work:
    def __init__(self, searcher: Searcher, rest: float = 0) -> None:
        self.running: Counter[Priority] = Counter()
        self._searcher, self._rest = searcher, rest
        self._python = _PrioritySemaphore(1)
        self._kernel = _PrioritySemaphore(searcher.at_once)

    async def wait_in_line(self) -> None:
        """Queue up and sleep briefly, so that many watchers arriving at once cannot delay moves."""
        if self._rest:
            async with self._python.acquired((Priority.HINT, 0)):
                await asyncio.sleep(self._rest)

    async def run(self, job: Job[T], priority: Priority) -> T:
        self.running[priority] += 1
        answer: bytes | None = None
        steps = 0
        try:
            while True:
                # At equal priority the job with fewest steps goes first, so short jobs end soon.
                steps += 1
                async with self._python.acquired((priority, steps)):
                    await asyncio.sleep(0)
                    until = time.perf_counter() + _STEP_SECONDS
                    try:
                        request = job.send(answer)
                        while request is None and time.perf_counter() < until:
                            request = next(job)
                    except StopIteration as end:
                        result: T = end.value
                        return result
                    if self._rest and request is None:
                        await asyncio.sleep(self._rest)
                answer = None
                if request is not None:
                    async with self._kernel.acquired((priority, steps)):
                        answer = await self._searcher.call(request)
        finally:
            self.running[priority] -= 1


class _PrioritySemaphore:
    def __init__(self, slots: int) -> None:
        self._free = slots
        self._waiting: list[tuple[tuple[int, int], int, asyncio.Future[None]]] = []
        self._arrivals = count()

    @asynccontextmanager
    async def acquired(self, order: tuple[int, int]) -> AsyncIterator[None]:
        """Hold a slot. The waiter with the lowest `order` gets the next free one."""
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (order, next(self._arrivals), turn))
        self._let_in()
        try:
            await turn
            yield
        finally:
            if not turn.cancelled():
                self._free += 1
                self._let_in()

    def _let_in(self) -> None:
        while self._free and self._waiting:
            turn = heapq.heappop(self._waiting)[-1]
            if not turn.cancelled():
                self._free -= 1
                turn.set_result(None)
