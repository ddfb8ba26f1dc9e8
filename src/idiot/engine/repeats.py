"""What everyone remembers of the last pick-ups, so that a bot can tell when play goes in a circle.

Every circle has a pick-up in it, so the positions just after those are all that is kept.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from idiot.engine.cards import Cards

PICKUPS_KEPT = 32
# The kernel works out the same keys, with this as the base of a polynomial hash.
KEY_BASE = 0x9E3779B97F4A7C15


@dataclass(frozen=True, slots=True)
class Pickups:
    """They are no part of the position, so they are left out of every comparison."""

    keys: tuple[int, ...] = field(default=(), compare=False, repr=False)

    def then(self, key: int) -> "Pickups":
        return Pickups((*self.keys[1 - PICKUPS_KEPT :], key))


def pickup_key(
    turn: int, direction: int, stock: int, seats: Iterable[tuple[Cards, Cards, Cards, Cards, bool]]
) -> int:
    """A key for a position with no pile. It reads no suit, and no card that is hidden."""
    key = 4 * (turn + 32 * stock) + direction + 1
    for hand, up, down, known, _ in seats:
        sizes = len(hand) + 512 * (len(up) + 512 * len(down))
        key = (key * KEY_BASE + sizes) * KEY_BASE + sum(1 << 4 * card.rank for card in known)
        key %= 2**64
    return key * KEY_BASE % 2**64 >> 33
