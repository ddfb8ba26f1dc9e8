"""The service's store in SQL. Its queries run on other threads, so the event loop never waits."""

import asyncio
import secrets
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import Connection, delete, insert, literal, or_, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError

from idiot.service.peers import Connected
from idiot.service.store import GameRow, LogRow, Saved
from idiot.store import signals
from idiot.store.database import READERS, TIMEOUT, OutageLog, is_sqlite, open_database
from idiot.store.saving import Save
from idiot.store.schema import games, log, presence, processes, rooms
from idiot.store.signals import Listener, Signal
from idiot.store.writer import Writer

T = TypeVar("T")
_CHUNK = 500

_LOG = select(log.c.version, log.c.device, log.c.entry, log.c.outcome)


class SqlStore:
    """Opening raises `CannotOpen`, and any other method may raise `Unavailable`."""

    def __init__(self, url: str, for_good: bool = False) -> None:
        self._for_good = for_good
        self.process = secrets.token_hex(8)
        self._engine = open_database(url)
        self._writer = Writer(self._engine)
        self._readers = ThreadPoolExecutor(READERS, "store-reader")
        self._outages = OutageLog("answering")
        self._listener: Listener | None = None

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        self._writer.close()
        self._readers.shutdown(cancel_futures=True)
        self._engine.dispose()

    # Rooms

    async def create(self, code: str, snapshot: bytes, row: LogRow, now: float) -> bool:
        """Returns False if the code is taken."""

        def work(db: Connection) -> bool:
            new = (sqlite if is_sqlite(db) else postgresql).insert(rooms)
            values = {"code": code, "version": row.version, "snapshot": snapshot, "changed_at": now}
            values["for_good"] = self._for_good
            unless_taken = new.on_conflict_do_nothing().execution_options(preserve_rowcount=True)
            if not db.execute(unless_taken, values).rowcount:
                return False
            db.execute(insert(log), {"room": code, **row._asdict()})
            return True

        return await self._writer.write(code, work)

    async def save(self, code: str, snapshot: bytes, row: LogRow, now: float) -> bool:
        """Writes nothing and returns False unless the room is at `row.version - 1`."""
        signal = Signal(self.process, code, version=row.version)
        return await self._writer.save(
            Save(code, row.version, snapshot, now, row.device, row.entry, row.outcome, signal)
        )

    async def load(self, code: str) -> Saved | None:
        query = select(rooms.c.version, rooms.c.snapshot).where(rooms.c.code == code)
        found = await self._read(lambda db: db.execute(query).first())
        return Saved(*found) if found else None

    async def log(self, code: str, first: int, last: int) -> list[LogRow]:
        query = _LOG.where(log.c.room == code, log.c.version.between(first, last))
        ordered = query.order_by(log.c.version)
        return await self._read(lambda db: [LogRow(*row) for row in db.execute(ordered)])

    async def sent_by(self, code: str, device: str, last: int, count: int) -> list[LogRow]:
        """The device's latest `count` rows up to version `last`, oldest first."""
        query = _LOG.where(log.c.room == code, log.c.device == device, log.c.version <= last)
        latest = query.order_by(log.c.version.desc()).limit(count)
        return await self._read(lambda db: [LogRow(*row) for row in db.execute(latest)][::-1])

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        def work(db: Connection) -> dict[str, int]:
            query = select(rooms.c.code, rooms.c.version)
            return {
                code: version
                for chunk in _chunks(codes)
                for code, version in db.execute(query.where(rooms.c.code.in_(chunk)))
            }

        return await self._read(work)

    async def latest(self) -> str | None:
        """The code of the room that changed last."""
        query = select(rooms.c.code).order_by(rooms.c.changed_at.desc()).limit(1)
        return await self._read(lambda db: db.scalars(query).first())

    async def lease(self, code: str, version: int, now: float, seconds: float) -> bool:
        """Claim the bot's move or timer that is due at `version`. The next save ends the lease."""
        free = or_(
            rooms.c.lease_process.is_(None),
            rooms.c.lease_process == self.process,
            rooms.c.lease_until <= now,
        )
        claim = (
            update(rooms)
            .where(rooms.c.code == code, rooms.c.version == version, free)
            .values(lease_process=self.process, lease_until=now + seconds)
        )
        return await self._writer.write(code, lambda db: bool(db.execute(claim).rowcount))

    async def keep_for_good(self) -> None:
        """Mark every existing room, so that `sweep` never deletes it."""
        mark = update(rooms).where(rooms.c.for_good.is_not(True)).values(for_good=True)
        await self._writer.write("", lambda db: db.execute(mark).rowcount)

    async def sweep(
        self, before: float, now: float, keep: Callable[[bytes], bool] | None = None
    ) -> int:
        """Delete the rooms unchanged since `before` that nobody is in, and count them.

        With `keep`, a room stays if it has a finished game, or if `keep` accepts its snapshot.
        """
        alive = select(processes.c.id).where(processes.c.until > now)
        occupied = select(presence.c.room).where(presence.c.process.in_(alive))
        unused = (rooms.c.changed_at < before) & rooms.c.code.not_in(occupied)
        idle = unused & rooms.c.for_good.is_not(True)
        if keep:
            idle &= rooms.c.code.not_in(select(games.c.room))
        codes = await self._read(lambda db: db.scalars(select(rooms.c.code).where(idle)).all())

        async def delete_room(code: str) -> bool:
            if keep and (saved := await self.load(code)) and keep(saved.snapshot):
                return False

            def work(db: Connection) -> bool:
                if not db.execute(delete(rooms).where(rooms.c.code == code, idle)).rowcount:
                    return False
                _delete_contents(db, code)
                return True

            return await self._writer.write(code, work)

        def forget_dead_processes(db: Connection) -> None:
            db.execute(delete(processes).where(processes.c.until < now - 3600))
            db.execute(delete(presence).where(presence.c.process.not_in(select(processes.c.id))))

        await self._writer.write("", forget_dead_processes)
        # Rooms are deleted one at a time, so that moves are saved in between.
        return sum([await delete_room(code) for code in codes])

    async def delete(self, code: str) -> None:
        def work(db: Connection) -> None:
            db.execute(delete(rooms).where(rooms.c.code == code))
            _delete_contents(db, code)
            signals.send(db, Signal(self.process, code))

        await self._writer.write(code, work)

    # Finished games

    async def add_game(self, code: str, row: GameRow, record: bytes) -> None:
        values = select(rooms.c.code, *map(literal, (*row, record))).where(rooms.c.code == code)

        def work(db: Connection) -> None:
            new = (sqlite if is_sqlite(db) else postgresql).insert(games)
            locked = values.with_for_update(read=True)
            new = new.from_select(list(games.c), locked)
            latest = {"summary": new.excluded.summary, "record": new.excluded.record}
            db.execute(new.on_conflict_do_update(index_elements=games.primary_key, set_=latest))

        await self._writer.write(code, work)

    async def games(self, code: str, after: int, count: int) -> list[GameRow]:
        query = select(games.c.version, games.c.summary).order_by(games.c.version).limit(count)
        later = query.where(games.c.room == code, games.c.version > after)
        return await self._read(lambda db: [GameRow(*row) for row in db.execute(later)])

    async def record(self, code: str, version: int) -> bytes | None:
        query = select(games.c.record).where(games.c.room == code, games.c.version == version)
        return await self._read(lambda db: db.scalars(query).first())

    # Presence

    async def renew(self, until: float) -> bool:
        """Keep this process's presence valid until then. Returns False if it had no row yet."""

        def work(db: Connection) -> bool:
            mine = update(processes).where(processes.c.id == self.process)
            if db.execute(mine.values(until=until)).rowcount:
                return True
            db.execute(insert(processes).values(id=self.process, until=until))
            return False

        return await self._writer.write("", work)

    async def report(self, code: str, connected: Connected) -> None:
        """Record who is connected to this room through this process."""

        def work(db: Connection) -> None:
            key = {"room": code, "process": self.process}
            db.execute(delete(presence).filter_by(**key))
            if connected != Connected():
                devices = " ".join(connected.devices)
                db.execute(insert(presence), {**key, "devices": devices, "watchers": connected[1]})
            signals.send(db, Signal(self.process, code))

        await self._writer.write(code, work)

    async def elsewhere(self, codes: Sequence[str], now: float) -> dict[str, Connected]:
        """Who is connected to each of these rooms through other processes."""
        query = (
            select(presence.c.room, presence.c.devices, presence.c.watchers)
            .join(processes, processes.c.id == presence.c.process)
            .where(processes.c.id != self.process, processes.c.until > now)
        )

        def work(db: Connection) -> dict[str, Connected]:
            found: dict[str, Connected] = {}
            for chunk in _chunks(codes):
                for code, devices, watchers in db.execute(query.where(presence.c.room.in_(chunk))):
                    known = found.get(code, Connected())
                    found[code] = Connected(
                        known.devices.union(devices.split()), known.watchers + watchers
                    )
            return found

        return await self._read(work)

    # Signals

    async def relay(self, code: str, message: str) -> None:
        signal = Signal(self.process, code, message=message)
        await self._writer.write(code, lambda db: signals.send(db, signal))

    def listen(self, heard: Callable[[Signal], None]) -> None:
        """Call `heard` on this event loop with each signal from another process."""
        loop = asyncio.get_running_loop()

        def pass_on(signal: Signal) -> None:
            if signal.process != self.process:
                loop.call_soon_threadsafe(heard, signal)

        if not is_sqlite(self._engine):
            self._listener = Listener(self._engine, pass_on)

    async def _read(self, work: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._engine.connect() as connection:
                return work(connection)

        try:
            async with asyncio.timeout(TIMEOUT):
                found = await asyncio.get_running_loop().run_in_executor(self._readers, run)
        except (SQLAlchemyError, TimeoutError) as error:
            raise self._outages.failed(error) from error
        self._outages.succeeded()
        return found


def _delete_contents(db: Connection, code: str) -> None:
    for table in (log, games):
        db.execute(delete(table).where(table.c.room == code))


def _chunks(codes: Sequence[str]) -> Iterator[Sequence[str]]:
    for start in range(0, len(codes), _CHUNK):
        yield codes[start : start + _CHUNK]
