"""What a service needs of a store. A store keeps bytes, and knows nothing of the game."""

from typing import NamedTuple, Protocol


class Unavailable(Exception):
    """The store did not answer. A write may or may not have happened."""


class Saved(NamedTuple):
    version: int
    snapshot: bytes


class LogRow(NamedTuple):
    """The change that made `version`. `device` is the hashed token that sent it, if one did."""

    version: int
    device: str | None
    entry: bytes
    outcome: bytes


class GameRow(NamedTuple):
    """A finished game, under the room's version at its end."""

    version: int
    summary: bytes


class Store(Protocol):
    """Each method is one transaction, and may raise `Unavailable`."""

    async def create(self, code: str, snapshot: bytes, row: LogRow, now: float) -> bool:
        """Create the room. Returns False if the code is taken."""

    async def save(self, code: str, snapshot: bytes, row: LogRow, now: float) -> bool:
        """Save the change if the room is at the version before `row`'s, or else return False."""

    async def load(self, code: str) -> Saved | None: ...

    async def log(self, code: str, first: int, last: int) -> list[LogRow]:
        """The rows from version `first` to `last`, both included."""

    async def sent_by(self, code: str, device: str, last: int, count: int) -> list[LogRow]:
        """The device's latest `count` rows up to version `last`, oldest first."""

    async def add_game(self, code: str, row: GameRow, record: bytes) -> None:
        """Store a finished game, in place of any at that version, if the room exists."""

    async def games(self, code: str, after: int, count: int) -> list[GameRow]:
        """The first `count` games that ended after this version."""

    async def record(self, code: str, version: int) -> bytes | None: ...

    async def delete(self, code: str) -> None:
        """Delete the room, its log and its games."""
