"""The search kernel on threads of its own, for programs with an event loop."""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from idiot.bots.kernel import runtime


class KernelThreads:
    """Runs the kernel on every core but one, which is left for the event loop."""

    def __init__(self) -> None:
        self.at_once = max(1, (os.cpu_count() or 2) - 1)
        self._threads = ThreadPoolExecutor(self.at_once, "kernel", _lower_priority)

    async def call(self, request: bytes) -> bytes:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, runtime.call, request)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


def _lower_priority() -> None:
    """Let people's moves go first on busy cores. Only Linux can lower one thread's priority."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(5)
