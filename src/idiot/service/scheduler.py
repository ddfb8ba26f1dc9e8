"""Carries out a room's duties when they fall due.

Every process with a socket in the room does this. The due times come from the saved room, a lease
keeps two from working on the same one, and the version check lets only one save it.
"""

import asyncio
import logging
from functools import partial
from typing import Protocol

from idiot.bots.ladder import needs_kernel
from idiot.room.duties import Duty, Think
from idiot.room.entries import Automatic, AutoMove, StandIn, TimeOut
from idiot.room.refusal import Refusal
from idiot.room.state import Room
from idiot.service import bot_moves
from idiot.service.clock import Timer
from idiot.service.context import Context
from idiot.service.store import Unavailable

_RETRY = 1.0
# A search starts early, within the pause, so that the delay does not show if there was a choice.
_HEAD_START = 0.5
# A timer that is this many seconds late shows that the machine slept, and that nobody could move.
_SLEPT = 2
log = logging.getLogger(__name__)


class Scheduled(Protocol):
    """What a scheduler needs of its room."""

    @property
    def room(self) -> Room: ...

    @property
    def shared(self) -> bool: ...

    async def perform(self, version: int, action: Automatic) -> None: ...

    def refuse_all(self, error: Exception) -> None: ...

    def restart_clocks(self) -> None: ...


class Scheduler:
    def __init__(self, context: Context, live: Scheduled) -> None:
        self._context, self._live = context, live
        self._next: Duty | None = None
        self._timer: Timer | None = None
        self._working: asyncio.Task[None] | None = None
        # Each is (room version, value), and is ignored once the version changes.
        self._chosen: tuple[int, AutoMove] | None = None
        self._not_before = (0, 0.0)

    @property
    def busy(self) -> bool:
        return self._next is not None

    def plan(self, duty: Duty | None) -> None:
        """Schedule this duty, replacing any that was scheduled."""
        self._next = duty
        if self._timer:
            self._timer.cancel()
            self._timer = None
        # A running duty is never cancelled, as it may be saving. It calls `plan` when it ends.
        if duty is None or self._working:
            return
        version, (at, task) = self._live.room.version, duty
        if isinstance(task, Think) and needs_kernel(task.level) and not self._choice(task):
            at -= _HEAD_START
        if self._not_before[0] == version:
            at = max(at, self._not_before[1])
        clock = self._context.clock
        self._timer = clock.call_at(at, partial(self._begin, version, duty, max(at, clock.now())))

    def _choice(self, task: Think) -> AutoMove | None:
        version, move = self._chosen or (0, None)
        return (
            move if move and (version, move.seat) == (self._live.room.version, task.seat) else None
        )

    def _begin(self, version: int, duty: Duty, expected: float) -> None:
        slept = self._context.clock.now() - expected > _SLEPT
        if slept and isinstance(duty.task, StandIn | TimeOut):
            self._live.restart_clocks()
        else:
            self._working = asyncio.create_task(self._work(version, duty))

    async def _work(self, version: int, duty: Duty) -> None:
        wait = _RETRY
        try:
            if await self._carry_out(version, duty):
                wait = 0
        except Unavailable as error:
            self._live.refuse_all(error)
        except Refusal:
            pass
        except Exception:
            log.exception("A duty failed")
            wait *= 10
        self._not_before = (version, self._context.clock.now() + wait)
        self._working = None
        self.plan(self._next)

    async def _carry_out(self, version: int, duty: Duty) -> bool:
        """Carry out the duty. Returns False if another process has the lease."""
        live, task = self._live, duty.task
        context, room = self._context, live.room
        if room.version != version:
            # The room moved on just after the timer fired, and its next duty is planned already.
            return True
        if live.shared and not await context.peers.lease(room.code, version):
            return False
        if isinstance(task, Think):
            choice: Automatic | None = self._choice(task)
            if choice is None:
                choice = await bot_moves.choose(context, room, task.seat, task.level)
                if isinstance(choice, AutoMove) and needs_kernel(task.level):
                    self._chosen = (version, choice)
                    return True
            task = choice
        await live.perform(version, task)
        return True
