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
    # The lease says which process is making the bot's move or firing the timer, and until when.
    Column("lease_process", String),
    Column("lease_until", Double),
    # A family's own server sets this, so that `idiot serve` never deletes the room as idle.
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

# Finished games are worked out from the log. `version` is the room's version when the game ended.
games = Table(
    "games",
    metadata,
    Column("room", String, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("summary", LargeBinary, nullable=False),
    Column("record", LargeBinary, nullable=False),
)

# A process's rows in `presence` are ignored after `until`, so that the players of a killed server
# do not stay present for ever.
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
