"""Rooms that are kept for good, and finished games, which the service fills in from the log."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, LargeBinary, String

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("rooms", Column("for_good", Boolean))
    # Restoring a backup of format 1 over a later database leaves this table behind.
    op.drop_table("games", if_exists=True)
    op.create_table(
        "games",
        Column("room", String, primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("summary", LargeBinary, nullable=False),
        Column("record", LargeBinary, nullable=False),
    )
