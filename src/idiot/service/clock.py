"""The time, as a room needs it."""

import time


class Clock:
    """Seconds since 1970. It follows the computer's clock forwards, but never back."""

    def __init__(self) -> None:
        self._offset = time.time() - time.monotonic()

    def now(self) -> float:
        elapsed = time.monotonic()
        self._offset = max(self._offset, time.time() - elapsed)
        return elapsed + self._offset
