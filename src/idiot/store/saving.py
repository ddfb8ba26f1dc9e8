"""Saving changes to rooms, many to a transaction.

Every move is saved here, so the SQL is written out for each database. SQLAlchemy's statements
would be a fifth of a move's cost on SQLite, and five round trips to PostgreSQL instead of one.
"""

import sqlite3
from collections.abc import Sequence
from typing import cast

import msgspec
from sqlalchemy import Connection

from idiot.store.database import begin_writing, is_sqlite
from idiot.store.signals import CHANNEL, Signal


class Save(msgspec.Struct, frozen=True):
    """A change to a room. It is written only if the stored room is at `version - 1`."""

    room: str
    version: int
    snapshot: bytes
    changed_at: float
    device: str | None
    entry: bytes
    outcome: bytes
    signal: Signal


_UPDATE = """
UPDATE rooms SET version = ?, snapshot = ?, changed_at = ?, lease_process = NULL
WHERE code = ? AND version = ?
"""
_APPEND = "INSERT INTO log (room, version, device, entry, outcome) VALUES (?, ?, ?, ?, ?)"

# A single statement needs no BEGIN or COMMIT. To avoid deadlocks, it locks rooms in the same order
# as `Writer` does.
_SAVE_IN_POSTGRESQL = f"""
WITH given AS (
    SELECT * FROM ROWS FROM (json_to_recordset(%s::json) AS (
        room text, version int, snapshot text, changed_at float8,
        device text, entry text, outcome text, signal text
    )) WITH ORDINALITY
), saved AS (
    UPDATE rooms SET
        version = given.version, snapshot = decode(given.snapshot, 'base64'),
        changed_at = given.changed_at, lease_process = NULL
    FROM given
    WHERE code = given.room AND rooms.version = given.version - 1 AND code = ANY (ARRAY(
        SELECT code FROM rooms WHERE code = ANY (ARRAY(SELECT room FROM given))
        ORDER BY code COLLATE "C" FOR UPDATE
    ))
    RETURNING given.*
), logged AS (
    INSERT INTO log (room, version, device, entry, outcome)
    SELECT room, version, device, decode(entry, 'base64'), decode(outcome, 'base64') FROM saved
)
SELECT ordinality - 1, pg_notify('{CHANNEL}', signal) FROM saved
"""


def commit_saves(connection: Connection, saves: Sequence[Save]) -> list[bool]:
    """Returns True for each save that was written, and False for each that was out of date."""
    if is_sqlite(connection):
        begin_writing(connection)
        driver = cast(sqlite3.Connection, connection.connection.driver_connection)
        written = [_save_in_sqlite(driver, save) for save in saves]
        connection.commit()
        return written
    given = msgspec.json.encode(saves).decode()
    indexes = set(connection.exec_driver_sql(_SAVE_IN_POSTGRESQL, (given,)).scalars())
    return [index in indexes for index in range(len(saves))]


def _save_in_sqlite(driver: sqlite3.Connection, save: Save) -> bool:
    values = (save.version, save.snapshot, save.changed_at, save.room, save.version - 1)
    if not driver.execute(_UPDATE, values).rowcount:
        return False
    driver.execute(_APPEND, (save.room, save.version, save.device, save.entry, save.outcome))
    return True
