"""Opening a database from its URL, and bringing its tables up to date."""

import logging
import os
import re
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, OperationalError, SQLAlchemyError

from idiot.service.store import Unavailable
from idiot.store.schema import REVISION

READERS = 3
TIMEOUT = 5  # Each database operation may take this many seconds.
_MIGRATIONS = Path(__file__).parent / "migrations"
_HOST_LIST = re.compile(
    r"^(?P<user>postgres[\w+]*://(?:[^/]*@)?)(?P<hosts>[^/?@]*,[^/?@]*)(?P<name>/[^?]*)\??(?P<query>.*)"
)
_MIGRATION_LOCK = int.from_bytes(b"idiot")
log = logging.getLogger("idiot.store")


class CannotOpen(Exception):
    """The database cannot be used. The message says why, and holds no password."""


class OutageLog:
    """Logs one line when an outage begins and one when it ends, however many calls fail."""

    def __init__(self, activity: str) -> None:
        self._activity = activity
        self._failing = False

    def failed(self, error: BaseException) -> Unavailable:
        if not self._failing:
            log.warning("The database is not %s", self._activity, extra={"cause": cause(error)})
        self._failing = True
        return Unavailable(cause(error))

    def succeeded(self) -> None:
        if self._failing:
            log.warning("The database is %s again", self._activity)
        self._failing = False


def cause(error: BaseException) -> str:
    """The driver's message, without the statement, whose parameters may hold hidden cards."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0] or type(error).__name__


def open_database(address: str) -> Engine:
    """An engine whose connections commit each statement, unless `begin_writing` is called."""
    url = _parse(address)
    try:
        engine = _sqlite(url) if url.get_backend_name() == "sqlite" else _postgresql(url)
        try:
            _migrate(engine)
        except BaseException:
            engine.dispose()
            raise
    except (SQLAlchemyError, OSError) as error:
        shown = url.difference_update_query(["password", "sslpassword"])
        raise CannotOpen(f"Cannot open the database {shown}: {cause(error)}") from error
    return engine


def sqlite_url(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


def begin_writing(connection: Connection) -> None:
    # SQLite cannot wait for another writer once a transaction has begun by reading.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite(connection) else "BEGIN")


def is_sqlite(database: Engine | Connection) -> bool:
    return database.dialect.name == "sqlite"


def _parse(address: str) -> URL:
    advice = "The database must be sqlite:///PATH or postgresql://USER@HOST/NAME."
    try:
        url = make_url(_HOST_LIST.sub(_hosts_as_query, address))
    except (ArgumentError, ValueError):
        raise CannotOpen(advice) from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database and url.database != ":memory:":
        return url.set(database=os.path.expanduser(url.database))  # noqa: PTH111
    raise CannotOpen(advice)


def _hosts_as_query(found: re.Match[str]) -> str:
    """libpq takes `//a:1,b:2/name`, which SQLAlchemy spells `///name?host=a,b&port=1,2`."""
    hosts = [urlsplit(f"//{host}") for host in found["hosts"].split(",")]
    names = ",".join(host.hostname or "" for host in hosts)
    ports = ",".join(str(host.port or 5432) for host in hosts)
    query = f"host={names}&port={ports}&{found['query'] or ''}"
    return f"{found['user']}{found['name']}?{query}"


def _engine(url: URL, **connect_args: Any) -> Engine:
    return create_engine(
        url,
        isolation_level="AUTOCOMMIT",
        pool_size=READERS + 1,
        pool_timeout=TIMEOUT,
        hide_parameters=True,
        connect_args=connect_args,
    )


def _sqlite(url: URL) -> Engine:
    file = Path(os.path.realpath(str(url.database)))
    file.parent.mkdir(parents=True, exist_ok=True)
    # The file holds live hands. SQLite gives its -wal and -shm files the same mode.
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
    engine = _engine(url, timeout=TIMEOUT)

    @event.listens_for(engine, "connect")
    def commit_durably(connection: Any, _record: Any) -> None:
        connection.execute("PRAGMA synchronous=FULL")
        # On macOS a plain fsync leaves the data in the drive's cache.
        connection.execute("PRAGMA fullfsync=ON")

    return engine


def _postgresql(url: URL) -> Engine:
    try:
        # Without an encoding, a SQL_ASCII database answers with bytes in place of text.
        engine = _engine(
            url, connect_timeout=TIMEOUT, tcp_user_timeout=TIMEOUT * 2000, client_encoding="utf8"
        )
    except ImportError:
        raise CannotOpen(
            "PostgreSQL needs the extra `postgres`: uv run --extra postgres idiot serve …"
        ) from None

    @event.listens_for(engine, "connect")
    def set_timeouts(connection: Any, _record: Any) -> None:
        # A frozen process must not keep its rooms locked.
        connection.execute(
            f"SET lock_timeout = '{TIMEOUT}s'; "
            f"SET idle_in_transaction_session_timeout = '{TIMEOUT * 2}s'"
        )
        connection.commit()

    return engine


def _migrate(engine: Engine) -> None:
    with engine.connect() as connection:
        if _revision(connection) != REVISION:
            begin_writing(connection)
            if not is_sqlite(connection):
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                connection.execute(
                    text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK}
                )
            _upgrade(connection)
            connection.commit()
        if is_sqlite(connection):
            _switch_to_wal(connection)


def _switch_to_wal(connection: Connection) -> None:
    """SQLite does not wait for the lock here, because the switch reads before it writes."""
    deadline = time.monotonic() + TIMEOUT
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            return
        except OperationalError as error:
            # The low byte of an extended result code is its primary code.
            busy = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
            if not busy or time.monotonic() > deadline:
                raise
        time.sleep(0.01)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    known = {path.name.partition("_")[0] for path in _MIGRATIONS.glob("versions/*.py")}
    if revision is not None and revision not in known:
        raise CannotOpen(
            f"This database was written by a newer release of Idiot (format {revision}; this "
            f"release reads up to {REVISION}). It has not been changed. Upgrade Idiot to use it."
        )
    return revision


def _upgrade(connection: Connection) -> None:
    # Alembic is slow to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, REVISION)
