"""Finished games. The service fills this from each room's log when it is first asked."""

from alembic import op
from sqlalchemy import Column, Integer, LargeBinary, String

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "games",
        Column("room", String, primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("summary", LargeBinary, nullable=False),
        Column("record", LargeBinary, nullable=False),
    )
