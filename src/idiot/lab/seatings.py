"""Who sits where in each game of a simulation.

A bot's result depends on who plays just before it. So the order round the table changes from deal
to deal, and each deal is played once for each turn of that order round the seats.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from random import Random
from typing import NamedTuple

Seating = tuple[int, ...]
"""For each seat, its bot's place in the list of bots."""

# Up to this many players, the deals go through every order. Beyond it, each deal draws one by lot.
_MOST_FOR_EVERY_ORDER = 6


class Seatings(NamedTuple):
    first_order: Seating
    orders: tuple[Seating, ...]
    """The orders that the deals take in turn, or none if each draws its own."""
    seed: int

    def of(self, number: int) -> Seating:
        """The seating of game `number`."""
        deal, shift = divmod(number, len(self.first_order))
        if self.orders:
            order = self.orders[deal % len(self.orders)]
        else:
            order = _drawn(self.first_order, f"{self.seed} order {deal}")
        return order[-shift:] + order[:-shift]

    def grouped(self, games: range) -> Iterator[tuple[range, Seating]]:
        """`games`, parted into those that share a seating."""
        period = len(self.first_order) * len(self.orders) or len(games) * len(self.first_order)
        return ((range(first, games.stop, period), self.of(first)) for first in games[:period])


def as_listed(players: int) -> Seatings:
    order = tuple(range(players))
    return Seatings(order, (order,), 0)


def varied(labels: Sequence[str], kinds: Sequence[Hashable], seed: int) -> Seatings:
    """Every order equally often. Bots of equal `kinds` play alike.

    The bots are first sorted by `labels`, so the games do not depend on how they were listed.
    """
    players, alike = len(kinds), Counter(kinds)
    if players == 2:
        return as_listed(players)
    first, *rest = sorted(range(players), key=lambda bot: (alike[kinds[bot]], labels[bot]))
    if len({kinds[bot] for bot in rest}) == 1:
        # All that can matter is how far each of the rest sits from the first.
        orders = [(first, *rest[turn:], *rest[:turn]) for turn in range(len(rest))]
    elif players <= _MOST_FOR_EVERY_ORDER:
        orders = [(first, *others) for others in permutations(rest)]
        # A run may stop partway through the orders, and must then have had a fair sample.
        Random(f"{seed} orders").shuffle(orders)
    else:
        orders = []
    return Seatings((first, *rest), tuple(orders), seed)


@lru_cache(maxsize=16)
def _drawn(bots: Seating, seed: str) -> Seating:
    return tuple(Random(seed).sample(bots, len(bots)))
