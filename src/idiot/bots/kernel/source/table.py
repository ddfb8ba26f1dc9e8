"""Reading a table, and moving its cards between zones."""

from __future__ import annotations

import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from idiot.bots.kernel.layout import ADDING, COVERING, RANKS
from idiot.bots.kernel.source.compiling import Scratch, Table, compiled, inline
from idiot.bots.kernel.source.vectors import count_bits
from idiot.engine import JOKER


@inline
def random_below(scratch: Scratch, bound: int) -> int:
    """A random number from 0 up to `bound`, by SplitMix64."""
    scratch.random += np.uint64(0x9E3779B97F4A7C15)
    bits = scratch.random
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int(((bits >> np.uint64(32)) * np.uint64(bound)) >> np.uint64(32))


@inline
def random_fraction(scratch: Scratch) -> float:
    return random_below(scratch, 1 << 30) * (1 / (1 << 30))


@inline
def least(ranks: int) -> int:
    return int(trailing_zeros(ranks))  # type: ignore[call-arg]


@inline
def greatest(ranks: int) -> int:
    return int(63 - leading_zeros(ranks))  # type: ignore[call-arg]


@inline
def move_of(kind: int, rank: int, count: int) -> int:
    return kind << 16 | rank << 8 | count


@inline
def kind_of(move: int) -> int:
    return move >> 16 & 0xFF


@inline
def with_jokers(move: int, jokers: int) -> int:
    return move | jokers << 24


@inline
def jokers_of(move: int) -> int:
    return move >> 24


@inline
def rank_of(move: int) -> int:
    return move >> 8 & 0xFF


@inline
def count_of(move: int) -> int:
    return move & 0xFF


@inline
def size(t: Table, seat: int) -> int:
    return int(t.hand_count[seat] + t.up_count[seat] + t.down_count[seat])


@inline
def unseen_by(t: Table, seat: int, rank: int) -> int:
    return int(t.hidden[rank] - t.hand[seat, rank] + t.known[seat, rank])


@inline
def run_of(t: Table, rank: int) -> int:
    return int(t.runs >> 4 * rank & 15)


@inline
def to_burn(t: Table, rank: int) -> int:
    """How many cards of `rank` would make a run that burns."""
    return int(t.run_needed[rank] - run_of(t, rank))


@inline
def fitting(t: Table) -> int:
    """The ranks that may go on the pile. Any rank may be played as a cover."""
    return int(t.fits_on[t.floor * (t.phase != COVERING)])


@inline
def count_ranks(ranks: int) -> int:
    return int(count_bits(ranks))


@inline
def next_in(t: Table, seat: int, direction: int) -> int:
    while True:
        seat += direction
        seat = 0 if seat == t.players else t.players - 1 if seat < 0 else seat
        if size(t, seat):
            return seat


@inline
def to_hand(t: Table, seat: int, rank: int, count: int) -> None:
    t.hand[seat, rank] += count
    t.hand_count[seat] += count
    t.hand_ranks[seat] |= 1 << rank


@inline
def to_hand_openly(t: Table, seat: int, rank: int, count: int) -> None:
    to_hand(t, seat, rank, count)
    t.known[seat, rank] += count
    t.known_count[seat] += count
    t.known_ranks[seat] |= 1 << rank


@inline
def to_face_up(t: Table, seat: int, rank: int) -> None:
    t.up[seat, rank] += 1
    t.up_count[seat] += 1
    t.up_ranks[seat] |= 1 << rank


@inline
def from_hand(t: Table, seat: int, rank: int, count: int) -> None:
    t.hand[seat, rank] -= count
    t.hand_count[seat] -= count
    t.hand_ranks[seat] &= ~((t.hand[seat, rank] == 0) << rank)
    # Known copies are played first, unless the play is a drawn match, which is never known.
    known = min(count, t.known[seat, rank]) * (t.phase != ADDING)
    t.known[seat, rank] -= known
    t.known_count[seat] -= known
    t.known_ranks[seat] &= ~((t.known[seat, rank] == 0) << rank)
    t.hidden[rank] -= count - known


@inline
def from_face_up(t: Table, seat: int, rank: int, count: int) -> None:
    t.up[seat, rank] -= count
    t.up_count[seat] -= count
    t.up_ranks[seat] &= ~((t.up[seat, rank] == 0) << rank)


@inline
def from_stock(t: Table) -> int:
    t.stock_size -= 1
    return int(t.stock[t.stock_size])


@inline
def floor_after(t: Table, rank: int) -> int:
    return int((t.floor or t.lone_floor[rank]) if t.clear >> rank & 1 else rank)


@inline
def to_pile(t: Table, rank: int, count: int) -> None:
    t.pile[rank] += count
    t.pile_size += count
    t.pile_ranks |= 1 << rank
    added = min(count, 15 - run_of(t, rank))
    t.runs = (t.runs & t.runs_kept[rank]) + (added << 4 * rank)
    t.top = rank
    t.floor = floor_after(t, rank)


@inline
def from_pile(t: Table, rank: int, count: int) -> None:
    t.pile[rank] -= count
    t.pile_size -= count
    t.pile_ranks &= ~((t.pile[rank] == 0) << rank)


@compiled
def count_as_jokers(t: Table, rank: int, jokers: int) -> None:
    """Some of the cards just laid as `rank` are jokers, and will be picked up as that."""
    from_pile(t, rank, jokers)
    t.pile[JOKER] += jokers
    t.pile_size += jokers
    t.pile_ranks |= 1 << JOKER
    t.joker_ranks |= 1 << rank


@inline
def clear_pile(t: Table) -> None:
    for rank in range(RANKS):
        t.pile[rank] = 0
    t.pile_size = t.pile_ranks = t.top = t.runs = t.floor = t.joker_ranks = 0


@compiled
def take_pile(t: Table, seat: int) -> None:
    for rank in range(RANKS):
        t.hand[seat, rank] += t.pile[rank]
        t.known[seat, rank] += t.pile[rank]
    t.hand_count[seat] += t.pile_size
    t.known_count[seat] += t.pile_size
    t.hand_ranks[seat] |= t.pile_ranks
    t.known_ranks[seat] |= t.pile_ranks
    clear_pile(t)


@compiled
def take_face_up(t: Table, seat: int) -> None:
    while t.up_ranks[seat]:
        rank = least(t.up_ranks[seat])
        to_hand_openly(t, seat, rank, t.up[seat, rank])
        from_face_up(t, seat, rank, t.up[seat, rank])


@inline
def in_sight(t: Table, seat: int) -> int:
    """How many of the seat's cards everyone knows. In play, only taking a pile adds to this."""
    return int(t.known_count[seat] + t.up_count[seat])


@inline
def draw(t: Table, seat: int, played: int) -> int:
    """Draw up, and count the cards that match the rank `played`."""
    if t.face_up_to_hand and not (t.hand_count[seat] or t.stock_size):
        take_face_up(t, seat)
    matches = 0
    for _ in range(min(t.hand_size - t.hand_count[seat], t.stock_size)):
        rank = from_stock(t)
        to_hand(t, seat, rank, 1)
        matches += rank == played
    return matches
