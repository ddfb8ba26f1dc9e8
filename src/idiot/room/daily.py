"""The daily deal: the same cards and the same bots for everyone on a date."""

from hashlib import sha256

from idiot.engine import Card
from idiot.room import commands, entries
from idiot.room.state import Room
from idiot.room.types import Level

BOTS: tuple[Level, ...] = ("lowest", "tactician")
_CHANGES = (
    entries.Join, commands.AddPlayer, commands.AddBot, commands.SetBot, commands.Remove,
    commands.Order, commands.SetRules, commands.SitOut, commands.CallGame, commands.Abandon,
)  # fmt: skip


def luck(date: str, purpose: object) -> int:
    """From a hash, which unlike `random` is the same in every Python."""
    return int.from_bytes(sha256(f"{date} {purpose}".encode()).digest()[:6])


def shuffled(date: str, pack: list[Card]) -> list[Card]:
    return [pack[place] for place in sorted(range(len(pack)), key=lambda n: luck(date, n))]


def would_change(room: Room, action: object) -> bool:
    return isinstance(action, _CHANGES) or (isinstance(action, commands.Start) and room.games > 0)
