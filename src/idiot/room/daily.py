"""The daily deal: the same cards and the same bots for everyone on a date."""

from hashlib import sha256

from idiot.engine import Card
from idiot.room import commands, entries
from idiot.room.state import Room
from idiot.room.types import Level

BOTS: tuple[Level, ...] = ("lowest", "tactician")
_CHANGES = (
    entries.Join, commands.AddPlayer, commands.Strike,
    commands.AddBot, commands.SetBot, commands.Remove,
    commands.Order, commands.SetRules, commands.SitOut, commands.CallGame, commands.Abandon,
)  # fmt: skip


def random_bits(date: str, purpose: object) -> int:
    """Bits from a hash of the date. Unlike `random`, a hash is the same in every Python."""
    return int.from_bytes(sha256(f"{date} {purpose}".encode()).digest()[:6])


def shuffled(date: str, pack: list[Card]) -> list[Card]:
    return [pack[index] for index in sorted(range(len(pack)), key=lambda n: random_bits(date, n))]


def would_change(room: Room, action: object) -> bool:
    return isinstance(action, _CHANGES) or (isinstance(action, commands.Start) and room.games > 0)
