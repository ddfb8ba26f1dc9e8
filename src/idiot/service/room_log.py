"""A room as the store has it. Nothing here is newer than what has been committed."""

import logging
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from typing import Any, TypeVar

from msgspec import DecodeError, Struct

from idiot.engine import EventData
from idiot.room import formats, transition
from idiot.room.commands import Command
from idiot.room.entries import Entry, Outcome
from idiot.room.history import History
from idiot.room.play import RECENT_EVENTS
from idiot.room.refusal import Refusal
from idiot.service.context import Context
from idiot.service.store import LogRow

T = TypeVar("T")
log = logging.getLogger(__name__)
_ROWS_AT_A_TIME = 250
RECEIPTS = 64


class Receipt(Struct, frozen=True, gc=False):
    fingerprint: int
    version: int
    result: dict[str, Any] | None


class RoomLog:
    """Hold the room's lock to call anything that awaits."""

    def __init__(self, context: Context, code: str) -> None:
        self.room = transition.empty_room(code)
        self._store, self._metrics = context.store, context.metrics
        self._history: History | None = None
        # These two grow with every move, so they hold nothing that the garbage collector tracks.
        self._recent: deque[bytes] = deque(maxlen=RECENT_EVENTS)
        self._receipts: dict[str, dict[str, Receipt]] = {}

    async def catch_up(self) -> list[Outcome]:
        """Load what has been saved since this version, by other processes or after a time-out."""
        code, had = self.room.code, self.room.version
        saved = await self._store.load(code)
        if saved is None:
            raise Refusal("no_room")
        if saved.version == had:
            return []
        room = self.read(formats.read_snapshot, saved.snapshot)
        first = had + 1 if 0 < had < saved.version else saved.version - RECENT_EVENTS + 1
        rows = await self._store.log(code, first, saved.version)
        if saved.version < had:
            self._recent.clear()
            self._receipts.clear()
            self._history = None
        outcomes = [self.outcome(row) for row in rows]
        for row, outcome in zip(rows, outcomes, strict=True):
            self._remember(outcome, row.outcome)
            if row.device in self._receipts:
                self._add_receipt(self.entry(row), row.version, outcome)
        self.room = room
        return outcomes

    async def commit(self, entry: Entry) -> Outcome | None:
        """Apply and save `entry`. Returns None if another process saved this version first."""
        room, outcome = transition.apply(self.room, entry)
        row = LogRow(room.version, entry.device, formats.encode(entry), formats.encode(outcome))
        save = self._store.save if self.room.version else self._store.create
        snapshot, began = formats.write_snapshot(room), time.perf_counter()
        if not await save(room.code, snapshot, row, entry.at):
            return None
        self._metrics.saved(time.perf_counter() - began, len(outcome.moves))
        self.room = room
        self._remember(outcome, row.outcome)
        self._add_receipt(entry, room.version, outcome)
        return outcome

    async def receipt(self, device: str, command: Command) -> Receipt | None:
        """The receipt for this command, if it has been applied already."""
        if device not in self._receipts:
            rows = await self._store.sent_by(self.room.code, device, self.room.version, RECEIPTS)
            self._receipts[device] = {}
            for row in rows:
                outcome = self.outcome(row)
                self._add_receipt(self.entry(row), row.version, outcome)
        receipt = self._receipts[device].get(command.id)
        if receipt and receipt.fingerprint != _fingerprint(command):
            raise Refusal("id_reused")
        return receipt

    def read(self, decode: Callable[[bytes], T], stored: bytes) -> T:
        try:
            return decode(stored)
        except (DecodeError, ValueError):
            log.exception("A room is damaged")
            raise Refusal("room_damaged") from None

    def outcome(self, row: LogRow) -> Outcome:
        return self.read(formats.read_outcome, row.outcome)

    def entry(self, row: LogRow) -> Entry:
        return self.read(formats.read_entry, row.entry)

    def forget(self, device: str) -> None:
        """Free the receipts of a device that has gone. They are loaded again if it returns."""
        self._receipts.pop(device, None)

    def recent_events(self, seat: int | None) -> list[EventData]:
        recent = map(formats.read_outcome, self._recent)
        return [event for outcome in recent for event in outcome.seen_by(seat)][-RECENT_EVENTS:]

    async def history(self) -> History:
        """The current game's history. It is read from the log once, and then kept up to date."""
        if self.room.game is None:
            raise Refusal("no_game")
        if self._history is None:
            rows = self.rows(self.room.game.dealt_version, self.room.version)
            history = History(self.outcome(await anext(rows)))
            async for row in rows:
                history.add(self.outcome(row))
            self._history = history
        return self._history

    async def rows(self, first: int, last: int) -> AsyncIterator[LogRow]:
        """Read rows in batches, so that other rooms are not held up. This needs no lock."""
        for start in range(first, last + 1, _ROWS_AT_A_TIME):
            end = min(last, start + _ROWS_AT_A_TIME - 1)
            for row in await self._store.log(self.room.code, start, end):
                yield row

    def _remember(self, outcome: Outcome, encoded: bytes) -> None:
        if outcome.deal:
            self._history = None
        elif self._history:
            self._history.add(outcome)
        if outcome.restart:
            self._recent.clear()
        if outcome.events:
            self._recent.append(encoded)

    def _add_receipt(self, entry: Entry, version: int, outcome: Outcome) -> None:
        receipts = self._receipts.get(entry.device or "")
        if receipts is not None and isinstance(entry.action, Command):
            receipts[entry.action.id] = Receipt(_fingerprint(entry.action), version, outcome.result)
            if len(receipts) > RECEIPTS:
                del receipts[next(iter(receipts))]


def _fingerprint(command: Command) -> int:
    return hash(formats.canonical(command))
