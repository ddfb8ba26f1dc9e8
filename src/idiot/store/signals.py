"""Signals between processes, by PostgreSQL's NOTIFY. One can be lost, so servers poll too."""

import threading
from collections.abc import Callable
from contextlib import suppress

import msgspec
from sqlalchemy import Connection, Engine, text

from idiot.store.database import TIMEOUT, is_sqlite

CHANNEL = "idiot_rooms"
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', :payload)")


class Signal(msgspec.Struct, frozen=True, omit_defaults=True):
    """Tells other processes of a room's new `version`, or of a `message` for everyone in it.

    With neither, it says that the room was deleted or that someone connected or disconnected.
    """

    process: str
    room: str
    version: int | None = None
    message: str | None = None


def send(connection: Connection, signal: Signal) -> None:
    """The signal goes out if and when the transaction commits."""
    if not is_sqlite(connection):
        connection.execute(_NOTIFY, {"payload": msgspec.json.encode(signal).decode()})


class Listener:
    """Calls `heard` on a thread of its own, and reconnects for as long as it is open."""

    def __init__(self, engine: Engine, heard: Callable[[Signal], None]) -> None:
        self._engine = engine
        self._heard = heard
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="store-listener", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join(TIMEOUT)

    def _run(self) -> None:
        import psycopg

        arguments, keywords = self._engine.dialect.create_connect_args(self._engine.url)
        options = {"connect_timeout": TIMEOUT, "keepalives_idle": 30, **keywords}
        options["client_encoding"] = "utf8"
        while not self._closed.is_set():
            with (
                suppress(psycopg.Error),
                psycopg.connect(*arguments, autocommit=True, **options) as connection,
            ):
                connection.execute(f"LISTEN {CHANNEL}")
                while not self._closed.is_set():
                    for notice in connection.notifies(timeout=0.2):
                        with suppress(msgspec.DecodeError):
                            self._heard(msgspec.json.decode(notice.payload, type=Signal))
            self._closed.wait(0.5)
