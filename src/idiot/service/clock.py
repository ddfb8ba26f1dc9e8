"""The clock and timers that a service uses."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Seconds since 1970. It follows the computer's clock forwards, but never back."""

    def __init__(self) -> None:
        self._offset = time.time() - time.monotonic()

    def now(self) -> float:
        elapsed = time.monotonic()
        self._offset = max(self._offset, time.time() - elapsed)
        return elapsed + self._offset

    def call_at(self, when: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(max(0.0, when - self.now()), callback)
