"""Keeping in step with other processes on the same database: presence, leases and their changes."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress

from idiot.server.background import Background
from idiot.service.live_room import LiveRoom
from idiot.service.peers import Connected, Peers
from idiot.service.store import Unavailable
from idiot.store import Signal, SqlStore

_LEASE_SECONDS = 3.0
_POLLS_PER_PRESENCE = 6


class DatabasePeers(Peers):
    def __init__(self, store: SqlStore, background: Background, poll: float) -> None:
        self._store, self._background, self._poll_seconds = store, background, poll
        self._live: Mapping[str, LiveRoom] = {}
        self._unreported: dict[str, Connected] = {}
        self._something_to_report = asyncio.Event()
        self._present_until = 0.0

    def start(self, live: Mapping[str, LiveRoom]) -> None:
        self._live = live
        self._store.listen(self._heard)
        self._background.start(self._keep_reporting())
        self._background.repeat(self._poll, self._poll_seconds)

    async def withdraw(self) -> None:
        if self._present_until:
            with suppress(Unavailable):
                await self._store.renew(0)

    def report(self, code: str, here: Connected) -> None:
        self._unreported[code] = here
        self._something_to_report.set()

    async def connected(self, code: str) -> Connected:
        return (await self._store.elsewhere([code], time.time())).get(code, Connected())

    async def lease(self, code: str, version: int) -> bool:
        return await self._store.lease(code, version, time.time(), _LEASE_SECONDS)

    async def relay(self, code: str, message: str) -> None:
        await self._store.relay(code, message)

    def _heard(self, signal: Signal) -> None:
        live = self._live.get(signal.room)
        if live is None:
            return
        if signal.message is not None:
            live.send_all(signal.message)
        elif signal.version is None:
            self._background.start(live.refresh())
        elif signal.version > live.room.version:
            self._background.start(live.catch_up())

    async def _keep_reporting(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._poll_seconds):
                    await self._something_to_report.wait()
            self._something_to_report.clear()
            await self._background.attempt(self._report_presence())

    async def _report_presence(self) -> None:
        now, lasts = time.time(), max(3.0, _POLLS_PER_PRESENCE * self._poll_seconds)
        if (self._live or self._unreported) and not 0.7 <= (self._present_until - now) / lasts <= 1:
            if not await self._store.renew(now + lasts):
                self._unreported |= {c: live.attendance.here for c, live in self._live.items()}
            self._present_until = now + lasts
        reports = dict(self._unreported)
        await asyncio.gather(*(self._store.report(*report) for report in reports.items()))
        for code, connected in reports.items():
            if self._unreported[code] == connected:
                del self._unreported[code]

    async def _poll(self) -> None:
        """Look for other processes' changes, because signals can be lost and SQLite has none."""
        open_now = {code: live for code, live in self._live.items() if live.connections}
        if not open_now:
            return
        had = {code: live.room.version for code, live in open_now.items()}
        versions = await self._store.versions(list(open_now))
        elsewhere = await self._store.elsewhere(list(open_now), time.time())
        for code, live in open_now.items():
            live.set_elsewhere(elsewhere.get(code, Connected()))
            if not had[code] <= versions.get(code, -1) <= live.room.version:
                self._background.start(live.catch_up())
