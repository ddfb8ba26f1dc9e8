"""Rooms, their logs and who is present."""

from alembic import op
from sqlalchemy import Column, Double, Integer, LargeBinary, String

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        Column("code", String, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("snapshot", LargeBinary, nullable=False),
        Column("changed_at", Double, nullable=False),
        Column("lease_process", String),
        Column("lease_until", Double),
    )
    op.create_table(
        "log",
        Column("room", String, primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("device", String),
        Column("entry", LargeBinary, nullable=False),
        Column("outcome", LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "processes",
        Column("id", String, primary_key=True),
        Column("until", Double, nullable=False),
    )
    op.create_table(
        "presence",
        Column("room", String, primary_key=True),
        Column("process", String, primary_key=True),
        Column("devices", String, nullable=False),
        Column("watchers", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
