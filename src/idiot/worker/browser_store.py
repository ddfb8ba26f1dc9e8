"""Rooms in IndexedDB. A change that cannot be saved waits in memory, so that play goes on."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import msgspec

from idiot.service.store import GameRow, LogRow, Saved, Unavailable
from idiot.worker.browser import Browser

Problem = Literal["full", "blocked"]
_RETRY_SECONDS = 3


@dataclass
class _Unsaved:
    """A room's changes since its last saved version."""

    snapshot: bytes = b""
    at: float = 0
    rows: list[LogRow] = field(default_factory=list)
    games: dict[int, tuple[bytes, bytes]] = field(default_factory=dict)
    retrying: asyncio.Future[None] | None = None

    @property
    def never_saved(self) -> bool:
        """True if no version of the room has been saved."""
        return bool(self.rows) and self.rows[0].version == 1


class _HeldElsewhere(Unavailable):
    """Another tab has changes to this room that are waiting to be saved."""


class BrowserStore:
    """A tab whose changes are waiting holds their room, so that no other tab saves different ones.

    `report` is told when saving stops working, and None once everything is saved again. `replaced`
    is told of a room whose waiting changes were dropped, which takes a browser with no locks.
    """

    def __init__(
        self,
        browser: Browser,
        report: Callable[[Problem | None], None],
        replaced: Callable[[str], None],
    ) -> None:
        self._browser, self._report, self._replaced = browser, report, replaced
        self._unsaved: dict[str, _Unsaved] = {}
        self._held_elsewhere: dict[str, asyncio.Future[None]] = {}
        self._problem: Problem | None = None

    async def create(self, code: str, snapshot: bytes, row: LogRow, now: float) -> bool:
        return await self.save(code, snapshot, row, now)

    async def save(self, code: str, snapshot: bytes, row: LogRow, now: float) -> bool:
        if code not in self._unsaved:
            try:
                return await self._write(code, _Unsaved(snapshot, now, [row]))
            except _HeldElsewhere:
                raise
            except Unavailable:
                pass
        waiting = self._hold(code)
        if waiting.rows and row.version != waiting.rows[-1].version + 1:
            return False
        waiting.snapshot, waiting.at = snapshot, now
        waiting.rows.append(row)
        return True

    async def add_game(self, code: str, row: GameRow, record: bytes) -> None:
        game = (row.summary, record)
        if code not in self._unsaved:
            try:
                await self._write(code, _Unsaved(games={row.version: game}))
                return
            except _HeldElsewhere:
                raise
            except Unavailable:
                pass
        self._hold(code).games[row.version] = game

    async def codes(self) -> list[str]:
        saved: list[str] = await self._call("codes")
        return saved

    async def load(self, code: str) -> Saved | None:
        if (waiting := self._waiting(code)).rows:
            return Saved(waiting.rows[-1].version, waiting.snapshot)
        room = await self._call("load", code)
        return Saved(room["version"], room["snapshot"].encode()) if room else None

    async def log(self, code: str, first: int, last: int) -> list[LogRow]:
        unsaved = list(self._waiting(code).rows)
        saved = await self._saved_rows("log", code, unsaved, max(1, first), last)
        return [row for row in saved + unsaved if first <= row.version <= last]

    async def sent_by(self, code: str, device: str, last: int, count: int) -> list[LogRow]:
        unsaved = list(self._waiting(code).rows)
        saved = await self._saved_rows("sentBy", code, unsaved, 1, last, device, count)
        return [r for r in saved + unsaved if r.device == device and r.version <= last][-count:]

    async def games(self, code: str, after: int, count: int) -> list[GameRow]:
        waiting = self._waiting(code)
        found = {version: game[0] for version, game in waiting.games.items() if version > after}
        if not waiting.never_saved:
            saved = await self._call("games", code, after, count)
            found |= {game["version"]: game["summary"].encode() for game in saved}
        return [GameRow(*game) for game in sorted(found.items())[:count]]

    async def record(self, code: str, version: int) -> bytes | None:
        waiting = self._waiting(code)
        if version in waiting.games:
            return waiting.games[version][1]
        record = None if waiting.never_saved else await self._call("record", code, version)
        return record.encode() if record else None

    async def delete(self, code: str) -> None:
        waiting = self._unsaved.pop(code, _Unsaved())
        if waiting.retrying:
            waiting.retrying.cancel()
            await self._call("release", code)
        if not waiting.never_saved:
            await self._call("delete", code)

    def _waiting(self, code: str) -> _Unsaved:
        return self._unsaved.get(code) or _Unsaved()

    def _hold(self, code: str) -> _Unsaved:
        if code not in self._unsaved:
            self._unsaved[code] = _Unsaved(retrying=asyncio.ensure_future(self._retry(code)))
        return self._unsaved[code]

    async def _retry(self, code: str) -> None:
        waiting, overtaken = self._unsaved[code], False
        await self._call("hold", code)
        while not overtaken and (waiting.rows or waiting.games):
            await asyncio.sleep(_RETRY_SECONDS)
            sent = _Unsaved(waiting.snapshot, waiting.at, list(waiting.rows), dict(waiting.games))
            try:
                overtaken = not await self._write(code, sent)
            except Unavailable:
                continue
            del waiting.rows[: len(sent.rows)]
            waiting.games = {v: game for v, game in waiting.games.items() if v not in sent.games}
        del self._unsaved[code]
        self._clear_problem()
        if overtaken:
            self._replaced(code)
        await self._call("release", code)

    async def _write(self, code: str, change: _Unsaved) -> bool:
        rows = [
            {**row._asdict(), "entry": row.entry.decode(), "outcome": row.outcome.decode()}
            for row in change.rows
        ]
        games = [
            {"version": version, "summary": summary.decode(), "record": record.decode()}
            for version, (summary, record) in change.games.items()
        ]
        written: bool | None = await self._call(
            "write", code, change.snapshot.decode(), change.at, rows, games
        )
        if written is None:
            self._set_problem("full")
            if code not in self._held_elsewhere:
                self._held_elsewhere[code] = asyncio.ensure_future(self._await_release(code))
            raise _HeldElsewhere
        self._clear_problem()
        return written

    async def _await_release(self, code: str) -> None:
        """This tab has nothing of its own to retry, so it learns from the other's lock."""
        await self._call("released", code)
        del self._held_elsewhere[code]
        self._clear_problem()

    async def _saved_rows(
        self, read: str, code: str, unsaved: Sequence[LogRow], first: int, last: int, *more: object
    ) -> list[LogRow]:
        last = min(last, unsaved[0].version - 1) if unsaved else last
        rows = await self._call(read, code, first, last, *more) if first <= last else []
        return [
            LogRow(row["version"], row["device"], row["entry"].encode(), row["outcome"].encode())
            for row in rows
        ]

    async def _call(self, operation: str, *arguments: object) -> Any:
        asked = msgspec.json.encode(arguments).decode()
        try:
            answer = await self._browser.database(operation, asked)
        except Exception as cause:
            full = getattr(cause, "name", "") == "QuotaExceededError"
            self._set_problem("full" if full else "blocked")
            raise Unavailable from cause
        return msgspec.json.decode(answer)

    def _clear_problem(self) -> None:
        if not self._unsaved:
            self._set_problem(None)

    def _set_problem(self, problem: Problem | None) -> None:
        if problem != self._problem:
            self._problem = problem
            self._report(problem)
