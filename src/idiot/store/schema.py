"""The tables as they are now. A change here needs a revision in migrations/versions."""

from sqlalchemy import Boolean, Column, Double, Integer, LargeBinary, MetaData, String, Table

REVISION = "0002"

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", String, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
    Column("changed_at", Double, nullable=False),
    # Which process is making the bot's move or firing the timer that is due, and until when.
    Column("lease_process", String),
    Column("lease_until", Double),
    # Set by a family's own server, so that `idiot serve` on the same database spares the room.
    Column("for_good", Boolean),
)

log = Table(
    "log",
    metadata,
    Column("room", String, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("device", String),
    Column("entry", LargeBinary, nullable=False),
    Column("outcome", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

# Worked out from the log, under the room's version at each game's end.
games = Table(
    "games",
    metadata,
    Column("room", String, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("summary", LargeBinary, nullable=False),
    Column("record", LargeBinary, nullable=False),
)

# Presence counts only while its process renews this lease, so a killed server leaves no ghosts.
processes = Table(
    "processes",
    metadata,
    Column("id", String, primary_key=True),
    Column("until", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("room", String, primary_key=True),
    Column("process", String, primary_key=True),
    Column("devices", String, nullable=False),
    Column("watchers", Integer, nullable=False),
    sqlite_with_rowid=False,
)
