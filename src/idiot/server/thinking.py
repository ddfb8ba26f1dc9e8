"""Bots' decisions. Neither searching nor compiling the search may hold up the event loop."""

import asyncio
import logging
import os
import secrets
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Literal, TypeVar

from idiot import bots, engine
from idiot.engine import State
from idiot.protocol.routes import Excuse
from idiot.room.duties import STAND_IN
from idiot.room.entries import SeatMove
from idiot.room.state import Room
from idiot.room.terms import Level
from idiot.server import metrics

T = TypeVar("T")
# Enough for a burst, and few enough to be searched within the pause before a bot moves.
_WAITING_PER_THREAD = 16
_COMPILE = "import os; hasattr(os, 'nice') and os.nice(10); import idiot.bots as b; b.warm_up()"
log = logging.getLogger(__name__)


class Thinking:
    def __init__(self) -> None:
        self.expert_moves: Counter[Excuse | Literal["searched"]] = Counter()
        threads = max(1, (os.cpu_count() or 2) - 1)
        self._threads = ThreadPoolExecutor(threads, "thinking", _give_way)
        self._room_left = threads * _WAITING_PER_THREAD
        self._kernel: Literal["cold", "compiling", "ready", "no_kernel"] = "cold"
        self._compiler: subprocess.Popen[bytes] | None = None
        self._closed = False

    def close(self) -> None:
        self._closed = True
        if self._compiler:
            self._compiler.kill()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def warm_up(self) -> None:
        """Start to get the search kernel ready, unless that has begun."""
        if self._kernel == "cold":
            self._kernel = "compiling"
            threading.Thread(target=self._load_kernel, name="compiling", daemon=True).start()

    def excuse(self) -> Excuse | None:
        """Why `search` should not be called now."""
        self.warm_up()
        if self._kernel == "ready":
            return None if self._room_left > 0 else "busy"
        return "no_kernel" if self._kernel == "no_kernel" else "compiling"

    async def search(self, work: Callable[[], T]) -> T:
        self._room_left -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._room_left += 1

    async def choose(self, level: Level, state: State, seat: int) -> str:
        if level != "expert":
            return _choose(level, state, seat)
        excuse = self.excuse()
        self.expert_moves[excuse or "searched"] += 1
        metrics.EXPERT_MOVES.labels(excuse or "searched").inc()
        if excuse is None:
            return await self.search(lambda: _choose(level, state, seat))
        count = self.expert_moves[excuse]
        if count == 1 or count % 100 == 0:
            log.info("tactician moved instead of expert (%s): %d so far", excuse, count)
        return _choose("tactician", state, seat)

    async def ending(self, room: Room) -> tuple[SeatMove, ...]:
        """The rest of a game that has only bots in it. Nobody waits for a search."""
        levels = ["tactician" if p.bot == "expert" else p.bot or STAND_IN for p in room.seated]

        def play_out(state: State) -> tuple[SeatMove, ...]:
            moves = []
            while state.phase != "over":
                moves.append((state.turn, _choose(levels[state.turn], state, state.turn)))
                state, _ = engine.apply(state, *moves[-1])
            return tuple(moves)

        return await asyncio.to_thread(play_out, room.playing().state)

    def _load_kernel(self) -> None:
        # Numba holds the GIL while it compiles, so another process fills its disk cache first.
        try:
            quiet = subprocess.DEVNULL
            command = [sys.executable, "-P", "-c", _COMPILE]
            self._compiler = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
            if self._closed:
                self._compiler.kill()
            # Killed, or interrupted along with the server: there is nobody to compile for.
            if self._compiler.wait() >= 0 and not self._closed:
                bots.warm_up()
                self._kernel = "ready"
        except Exception as error:
            log.warning("The search kernel cannot load, so tactician plays for expert: %s", error)
        finally:
            if self._kernel != "ready":
                self._kernel = "no_kernel"


def _give_way() -> None:
    """When cores are short, people's moves come first. Only Linux has this for one thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(5)


def _choose(level: str, state: State, seat: int) -> str:
    view = engine.view_of(state, seat)
    try:
        move = bots.make(level, seed=secrets.randbits(32)).choose(view)
        return str(engine.resolve(state, seat, move))
    except Exception as error:
        # The error's own text might name cards.
        log.error("The bot %s failed with %s; %s moved", level, type(error).__name__, STAND_IN)
        return str(bots.make(STAND_IN).choose(view))
