"""A room as the store has it. Nothing here is newer than what has been committed."""

import time
from collections import deque
from typing import Any

from msgspec import Struct

from idiot.engine import EventData
from idiot.room import formats, transition
from idiot.room.commands import Command
from idiot.room.entries import Entry, Outcome
from idiot.room.play import HISTORY
from idiot.room.refusal import Refusal
from idiot.server import metrics
from idiot.store import LogRow, Store

RECEIPTS = 64


class Receipt(Struct, frozen=True, gc=False):
    fingerprint: int
    version: int
    result: dict[str, Any] | None


class Ledger:
    """Its owner calls one method at a time."""

    def __init__(self, store: Store, code: str) -> None:
        self.room = transition.empty_room(code)
        self._store = store
        # These two fill with every move, so they hold nothing that the garbage collector visits.
        self._recent: deque[bytes] = deque(maxlen=HISTORY)
        self._receipts: dict[str, dict[str, Receipt]] = {}

    async def catch_up(self) -> list[Outcome]:
        """Load what has been saved since this version, by other processes or after a time-out."""
        code, had = self.room.code, self.room.version
        saved = await self._store.load(code)
        if saved is None:
            raise Refusal("no_room")
        if saved.version == had:
            return []
        room = formats.read_snapshot(saved.snapshot)
        first = had + 1 if 0 < had < saved.version else saved.version - HISTORY + 1
        rows = await self._store.log(code, first, saved.version)
        if saved.version < had:
            self._recent.clear()
            self._receipts.clear()
        outcomes = [formats.read_outcome(row.outcome) for row in rows]
        for row, outcome in zip(rows, outcomes, strict=True):
            self._remember(outcome, row.outcome)
            if row.device in self._receipts:
                self._note(formats.read_entry(row.entry), row.version, outcome)
        self.room = room
        return outcomes

    async def commit(self, entry: Entry) -> Outcome | None:
        """Apply and save `entry`. None if another process got there first."""
        room, outcome = transition.apply(self.room, entry)
        row = LogRow(room.version, entry.device, formats.encode(entry), formats.encode(outcome))
        save = self._store.save if self.room.version else self._store.create
        snapshot, began = formats.write_snapshot(room), time.perf_counter()
        if not await save(room.code, snapshot, row, entry.at):
            return None
        metrics.SAVE_SECONDS.observe(time.perf_counter() - began)
        metrics.MOVES.inc(len(outcome.moves))
        self.room = room
        self._remember(outcome, row.outcome)
        self._note(entry, room.version, outcome)
        return outcome

    async def receipt(self, device: str, command: Command) -> Receipt | None:
        """Proof that this command has been done already."""
        if device not in self._receipts:
            rows = await self._store.sent_by(self.room.code, device, self.room.version, RECEIPTS)
            self._receipts[device] = {}
            for row in rows:
                outcome = formats.read_outcome(row.outcome)
                self._note(formats.read_entry(row.entry), row.version, outcome)
        receipt = self._receipts[device].get(command.id)
        if receipt and receipt.fingerprint != _fingerprint(command):
            raise Refusal("id_reused")
        return receipt

    def forget(self, device: str) -> None:
        """Free the receipts of a device that has gone. They are loaded again if it returns."""
        self._receipts.pop(device, None)

    def recent_events(self, seat: int | None) -> list[EventData]:
        recent = map(formats.read_outcome, self._recent)
        return [event for outcome in recent for event in outcome.seen_by(seat)][-HISTORY:]

    async def outcomes(self, first: int, last: int) -> list[Outcome]:
        rows = await self._store.log(self.room.code, first, last)
        return [formats.read_outcome(row.outcome) for row in rows]

    def _remember(self, outcome: Outcome, encoded: bytes) -> None:
        if outcome.afresh:
            self._recent.clear()
        if outcome.events:
            self._recent.append(encoded)

    def _note(self, entry: Entry, version: int, outcome: Outcome) -> None:
        receipts = self._receipts.get(entry.device or "")
        if receipts is not None and isinstance(entry.action, Command):
            receipts[entry.action.id] = Receipt(_fingerprint(entry.action), version, outcome.result)
            if len(receipts) > RECEIPTS:
                del receipts[next(iter(receipts))]


def _fingerprint(command: Command) -> int:
    return hash(formats.canonical(command))
