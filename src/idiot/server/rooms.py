"""The rooms that this process has open, and the chores that keep them in step with the store."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any

from idiot.protocol.routes import Admission
from idiot.room.entries import Entry, Open
from idiot.room.refusal import Refusal
from idiot.server import codes, metrics
from idiot.server.ledger import Ledger
from idiot.server.live import LiveRoom
from idiot.server.services import Services
from idiot.store import Company, Signal, Unavailable

_SWEEP_EVERY = 3600
_POLLS_PER_LEASE = 6
log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.live: dict[str, LiveRoom] = {}
        self._visitors: Counter[str] = Counter()
        self._unreported: dict[str, Company] = {}
        self._something_to_report = asyncio.Event()
        self._present_until = 0.0
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        self.services.store.listen(self._heard)
        for chore in (self._keep_present(), self._keep_polling(), self._keep_sweeping()):
            self._spawn(chore)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._present_until:
            with suppress(Unavailable):
                await self.services.store.renew(0)

    @asynccontextmanager
    async def visit(self, code: str) -> AsyncIterator[LiveRoom]:
        """The room, up to date. It stays in memory while anyone is visiting it."""
        if code not in self.live:
            self.live[code] = LiveRoom(code, self.services, self._report)
            metrics.ROOMS.inc()
        self._visitors[code] += 1
        try:
            await self.live[code].refresh()
            yield self.live[code]
        finally:
            self._visitors[code] -= 1
            if not self._visitors[code]:
                del self._visitors[code], self.live[code]
                metrics.ROOMS.dec()

    async def create(self, key: str, action: Open) -> Admission:
        for attempt in count():
            code = codes.room_code(key, action.name, attempt)
            token = codes.token(key, code, "open", action.name)
            device, ledger = codes.device(token), Ledger(self.services.store, code)
            if await ledger.commit(Entry(action, time.time(), self.services.chance.luck(), device)):
                log.info("Opened a room", extra={"room": code})
                break
            # Either this request is a retry, or somebody else has the code.
            with suppress(Refusal):
                await ledger.catch_up()
            if ledger.room.knows(device):
                break
        return Admission(code, token)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _heard(self, signal: Signal) -> None:
        live = self.live.get(signal.room)
        if live is None:
            return
        if signal.message is not None:
            live.say(signal.message)
        elif signal.version is None:
            self._spawn(self._chore(live.refresh()))
        elif signal.version > live.room.version:
            self._spawn(self._chore(live.catch_up()))

    async def _chore(self, work: Coroutine[Any, Any, None]) -> None:
        """A chore that fails is left for the next poll."""
        try:
            await work
        except (Unavailable, Refusal):
            pass  # The store has logged it; or the room has gone, and its screens have been told.
        except Exception:
            log.exception("A chore failed")

    def _report(self, code: str, company: Company) -> None:
        self._unreported[code] = company
        self._something_to_report.set()

    async def _keep_present(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.services.config.poll):
                    await self._something_to_report.wait()
            self._something_to_report.clear()
            await self._chore(self._report_presence())

    async def _report_presence(self) -> None:
        store, now = self.services.store, time.time()
        lease = max(3.0, _POLLS_PER_LEASE * self.services.config.poll)
        if (self.live or self._unreported) and self._present_until < now + lease * 0.7:
            if not await store.renew(now + lease):
                self._unreported |= {code: live.here for code, live in self.live.items()}
            self._present_until = now + lease
        reports = dict(self._unreported)
        await asyncio.gather(*(store.report(*report) for report in reports.items()))
        for code, company in reports.items():
            if self._unreported[code] == company:
                del self._unreported[code]

    async def _keep_polling(self) -> None:
        while True:
            await asyncio.sleep(self.services.config.poll)
            await self._chore(self._poll())

    async def _poll(self) -> None:
        """Signals can be lost, and SQLite has none."""
        store = self.services.store
        open_now = {code: live for code, live in self.live.items() if live.screens}
        if not open_now:
            return
        had = {code: live.room.version for code, live in open_now.items()}
        versions = await store.versions(list(open_now))
        elsewhere = await store.elsewhere(list(open_now), time.time())
        for code, live in open_now.items():
            live.meet(elsewhere.get(code, Company()))
            if not had[code] <= versions.get(code, -1) <= live.room.version:
                self._spawn(self._chore(live.catch_up()))

    async def _keep_sweeping(self) -> None:
        while True:
            await self._chore(self._sweep())
            await asyncio.sleep(_SWEEP_EVERY)

    async def _sweep(self) -> None:
        now, idle = time.time(), self.services.config.idle_days * 24 * 3600
        if deleted := await self.services.store.sweep(now - idle, now):
            log.info("Deleted idle rooms", extra={"count": deleted})
