"""The search kernel: the rules again, without suits or events, and the bots that play on them.

Importing this module compiles it, or loads it from Numba's disk cache. It is one module because
that cache misses changes in other files.

The engine is the rulebook, and tests/bots/test_kernel.py ties this to it move by move. Ranks are
the engine's, 2 to 15. A set of ranks is a bit mask, and a zone is a count for each rank.

Functions compile as they are defined, so each comes after those that it calls: the rules, then
dealing, the rules of thumb, the network, the search, and last what the coach and simulations use.
Throughout, `t` is a `TABLE`, `net` the `NETWORK`, and `desk` the calling thread's `DESK`.
Multiplying by a condition stands in for a branch that the processor would often guess wrong.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from idiot.bots.tactician import Thumb

# ---- Layout --------------------------------------------------------------------------------

SEATS, RANKS, STACKS, MOST_CARDS, MOST_MOVES = 18, 16, 5, 9 * 54, 512
ANY_RANK = 0xFFFC

# A move is kind << 16 | rank << 8 | count. A flip's count is its place, from 0, and a swap's
# count is the face-up rank.
PLAY, PICKUP, FLIP, PASS, SWAP, READY, CALL, TRY = range(8)
SWAPPING, OPENING, PLAYING, COVERING, ADDING, DECLARING, OVER = range(7)
BY_CALL, BY_LOWEST, BY_LEFT, BY_STOCK = range(4)
# INSTINCT is the expert's network with no search.
RANDOM, BEGINNER, LOWEST, TACTICIAN, INSTINCT, EXPERT = range(6)

# The network knows a rank by its role, so that what it has learnt carries over to house rules.
ROLES, UNITS, INPUTS, OUTPUTS = 20, 64, 768, 96
MOST_ROWS, MOST_OPTIONS, WIDTH = 128, 64, 6


def _record(*groups: tuple[Any, str]) -> np.dtype[np.void]:
    return np.dtype([(name, kind) for kind, names in groups for name in names.split()], align=True)


TABLE = _record(
    # The rules. Each power, and `plain`, is a set of ranks.
    ("i8", "move_limit"),
    ("i4", "wild reset burn see_through lower give skip again reverse plain"),
    ("i1", "players hand_size stacks swap opening last_call cover declare burner_leads"),
    ("i1", "drawn_match last_card_match must_be_stuck takes_face_up try_stock"),
    ("i1", "finish_on_power jump_in"),
    (("i1", RANKS), "pack run_needed role floor_after"),
    (("i4", 2 * RANKS), "fits_on"),
    # The tactician's weights are data, since the cache would miss a change in tactician.py.
    (_record(("i2", " ".join(Thumb._fields))), "early late last"),
    ("i2", "late_from"),
    # The turn. `floor` indexes `fits_on`; `drawn` counts matches; `left` counts players still in.
    ("i8", "move_count"),
    ("i4", "phase turn dealer direction left calling forced drawn skips reverses goes_again"),
    ("i4", "top run floor pile_size pile_ranks stock_size"),
    # `hidden` counts the cards whose place is not known to all.
    (("i1", RANKS), "pile hidden"),
    (("i4", SEATS), "hand_count up_count down_count known_count hand_ranks up_ranks known_ranks"),
    (("i1", SEATS), "ready"),
    (("i1", (SEATS, RANKS)), "hand up known"),
    (("i1", (SEATS, STACKS)), "down"),
    # The last is drawn first.
    (("i1", MOST_CARDS), "stock"),
)
# Inputs and outputs come in two sets, one for while the stock lasts and one for after.
NETWORK = _record(
    (("f4", (2 * INPUTS, UNITS)), "inputs"),
    (("f4", (2 * OUTPUTS, UNITS)), "outputs"),
    (("f4", (8, ROLES)), "hoarding"),
)
# One thread's scratch space.
DESK = _record(
    (("f4", UNITS), "units"),
    ("u8", "random"),
    ("i8", "playouts simulated"),
    (TABLE, "game root sample trial"),
    (("f4", MOST_OPTIONS), "liking"),
    (("i4", MOST_MOVES), "moves"),
    (("i4", MOST_ROWS), "rows"),
    (("i4", MOST_OPTIONS), "options acts tags"),
    (("i4", WIDTH), "candidates"),
    (("f8", WIDTH), "prior latest sums scores"),
    (("f8", (WIDTH, WIDTH)), "products"),
    (("i1", RANKS), "unseen"),
    (("i1", SEATS), "policies"),
)

Table: TypeAlias = Any
Network: TypeAlias = Any
Desk: TypeAlias = Any
Zone: TypeAlias = Any
Ints: TypeAlias = Any
Floats: TypeAlias = Any
_TYPES = {
    "Table": numba.from_dtype(TABLE),
    "Network": numba.from_dtype(NETWORK),
    "Desk": numba.from_dtype(DESK),
    "Zone": numba.int8[::1],
    "Ints": numba.int64[::1],
    "Floats": numba.float64[::1],
    "int": numba.int64,
    "float": numba.float64,
    "bool": numba.boolean,
    "None": numba.void,
}
_F = TypeVar("_F", bound=Callable[..., Any])


def _compile(function: _F, **options: bool) -> _F:
    """Compile once, for the annotated types. Nothing here allocates, so nothing is counted."""
    *given, returned = (_TYPES[name] for name in function.__annotations__.values())
    options |= {"_nrt": False, "nogil": True, "no_cfunc_wrapper": True}
    jit = partial(numba.njit, returned(*given), fastmath=True, error_model="numpy", **options)
    try:
        return cast(_F, jit(cache=True)(function))
    except (RuntimeError, OSError):  # there is nowhere to write the cache
        return cast(_F, jit()(function))


def entry(function: _F) -> _F:
    """Callable from Python."""
    return _compile(function)


def inner(function: _F) -> _F:
    """Callable only from compiled code, which saves compiling a wrapper."""
    return _compile(function, no_cpython_wrapper=True)


def inline(function: _F) -> _F:
    return _compile(function, no_cpython_wrapper=True, forceinline=True)


# ---- Small things --------------------------------------------------------------------------


@inline
def below(desk: Desk, bound: int) -> int:
    """A random number from 0 up to `bound`, by SplitMix64."""
    desk.random += np.uint64(0x9E3779B97F4A7C15)
    bits = desk.random
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int(((bits >> np.uint64(32)) * np.uint64(bound)) >> np.uint64(32))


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
    return move >> 16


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
def next_in(t: Table, seat: int, direction: int) -> int:
    while True:
        seat += direction
        seat = 0 if seat == t.players else t.players - 1 if seat < 0 else seat
        if size(t, seat):
            return seat


# ---- Moving cards --------------------------------------------------------------------------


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
    # Known copies go first, except that a drawn match is never one of them.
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
def to_pile(t: Table, rank: int, count: int) -> None:
    t.pile[rank] += count
    t.pile_size += count
    t.pile_ranks |= 1 << rank
    t.run = t.run * (t.top == rank) + count
    t.top = rank
    t.floor = t.floor if t.see_through >> rank & 1 else t.floor_after[rank]


@inline
def clear_pile(t: Table) -> None:
    for rank in range(RANKS):
        t.pile[rank] = 0
    t.pile_size = t.pile_ranks = t.top = t.run = t.floor = 0


@inner
def take_pile(t: Table, seat: int) -> None:
    for rank in range(RANKS):
        t.hand[seat, rank] += t.pile[rank]
        t.known[seat, rank] += t.pile[rank]
    t.hand_count[seat] += t.pile_size
    t.known_count[seat] += t.pile_size
    t.hand_ranks[seat] |= t.pile_ranks
    t.known_ranks[seat] |= t.pile_ranks
    clear_pile(t)


@inline
def draw(t: Table, seat: int, played: int) -> int:
    """Draw up, and count the cards that match the rank `played`."""
    matches = 0
    for _ in range(min(t.hand_size - t.hand_count[seat], t.stock_size)):
        rank = from_stock(t)
        to_hand(t, seat, rank, 1)
        matches += rank == played
    return matches


# ---- What a move does: engine/transition.py and engine/opening.py --------------------------


@inline
def end_turn(t: Table, seat: int, giving: bool) -> None:
    skips, again = t.skips + giving, t.goes_again
    t.direction = -t.direction if t.reverses else t.direction
    t.skips = t.reverses = t.goes_again = 0
    t.phase = PLAYING
    t.turn = next_in(t, seat, t.direction)
    others, still_in = t.left - 1, size(t, seat) > 0
    if giving:
        take_pile(t, t.turn)
    if not still_in:
        t.left = others
        if others == 1:
            t.phase = OVER
    if still_in and (again or skips >= others):
        t.turn = seat
    elif skips < others:
        for _ in range(skips):
            t.turn = next_in(t, t.turn, t.direction)


# What is left to do, once a move's cards have gone where they go.
GO_ON, FINISH_PLAY, END_TURN, GIVE_PILE, TAKE_PILE = range(5)


@inline
def settle(t: Table, seat: int, rank: int, count: int) -> int:
    """Carry out what the cards just laid on the pile do."""
    bit = 1 << rank
    if not (t.finish_on_power or t.plain & bit or t.stock_size or size(t, seat)):  # noqa: SIM102
        if t.pile_ranks & t.plain:
            return TAKE_PILE
    if t.burn & bit or t.run >= t.run_needed[rank]:
        clear_pile(t)
        draw(t, seat, 0)
        t.skips, t.reverses, t.goes_again = 0, 0, t.burner_leads
        return END_TURN
    if not t.plain & bit:
        t.skips += count * (t.skip >> rank & 1)
        t.reverses ^= count & t.reverse >> rank & 1
        t.goes_again |= t.again >> rank & 1
        if t.give & bit:
            t.pile[rank] -= count
            t.pile_size -= count
            t.pile_ranks &= ~((t.pile[rank] == 0) << rank)
            draw(t, seat, 0)
            return GIVE_PILE
        if t.reset & bit and t.cover:
            if not t.hand_count[seat]:
                draw(t, seat, 0)
            t.phase = COVERING
            return GO_ON if size(t, seat) else END_TURN
    t.drawn = draw(t, seat, rank) * t.drawn_match
    if t.drawn:
        t.phase = ADDING
        return GO_ON
    return FINISH_PLAY


@inner
def call_game(t: Table) -> None:
    seat = idiot = t.turn
    for _ in range(t.left):
        seat = next_in(t, seat, t.direction)
        if size(t, seat) > size(t, idiot):
            idiot = seat
    t.phase, t.turn = OVER, idiot
    t.drawn = t.skips = t.reverses = t.goes_again = 0


@inline
def called_after(t: Table, rank: int) -> int:
    return 3 if rank == t.last_call else 2 if rank == 14 else 15 if rank == 2 else rank + 1


@inner
def begin_opening(t: Table) -> None:
    for seat in range(t.players):
        t.ready[seat] = 0
    t.phase, t.turn = OPENING, next_in(t, t.dealer, 1)
    if t.opening == BY_CALL:
        t.calling = 3
    elif t.opening == BY_LOWEST:
        t.calling, t.forced = 3, 1
        for _ in range(RANKS):
            for _ in range(t.left):
                if t.hand[t.turn, t.calling]:
                    return
                t.turn = next_in(t, t.turn, 1)
            t.calling = called_after(t, t.calling)
    else:
        t.phase = PLAYING
        if t.opening == BY_STOCK and t.stock_size:
            rank = from_stock(t)
            t.hidden[rank] -= 1
            to_pile(t, rank, 1)
            t.run = 0


@inner
def before_play(t: Table, seat: int, kind: int, held: int, shown: int) -> None:
    if kind == SWAP:
        from_hand(t, seat, held, 1)
        from_face_up(t, seat, shown, 1)
        to_face_up(t, seat, held)
        to_hand_openly(t, seat, shown, 1)
    elif kind == READY:
        t.ready[seat] = 1
        for other in range(t.players):
            if not t.ready[other]:
                t.turn = other
                return
        begin_opening(t)
    else:
        t.turn = next_in(t, seat, 1)
        if t.turn == next_in(t, t.dealer, 1):
            t.calling = called_after(t, t.calling)
            t.forced |= t.calling == 3


@entry
def step(t: Table, seat: int, move: int) -> None:
    """Make a legal move."""
    kind, rank, count = kind_of(move), rank_of(move), count_of(move)
    if t.phase <= OPENING:
        if kind != PLAY:
            before_play(t, seat, kind, rank, count)
            return
        t.calling = t.forced = 0
    else:
        t.move_count += 1
    t.turn, t.drawn = seat, 0
    then = FINISH_PLAY
    if kind == PLAY:
        held = min(count, t.hand_count[seat])
        from_hand(t, seat, rank, held)
        from_face_up(t, seat, rank, count - held)
    elif kind == PICKUP:
        if count:
            from_face_up(t, seat, rank, count)
            to_hand_openly(t, seat, rank, count)
        count, then = 0, TAKE_PILE
    elif kind == CALL:
        t.floor, then = rank, END_TURN
    elif kind != PASS:
        if kind == TRY:
            rank = from_stock(t)
        else:
            rank = t.down[seat, count]
            t.down_count[seat] -= 1
            for place in range(count, t.down_count[seat]):
                t.down[seat, place] = t.down[seat, place + 1]
        t.hidden[rank] -= 1
        count = 1
        if not t.fits_on[t.floor] >> rank & 1:
            then = TAKE_PILE
    if count:
        to_pile(t, rank, count)
        if then != TAKE_PILE:
            then = settle(t, seat, rank, count)
    if then == TAKE_PILE:
        take_pile(t, seat)
        t.skips = t.reverses = t.goes_again = 0
    if t.declare and then == FINISH_PLAY and t.reset >> t.top & 1 and size(t, seat):
        t.phase = DECLARING
    elif then != GO_ON:
        end_turn(t, seat, then == GIVE_PILE)
    if t.move_count >= t.move_limit and t.phase != OVER:
        call_game(t)


# ---- Which moves are legal: engine/legal.py ------------------------------------------------


@inline
def playable(t: Table, seat: int) -> int:
    """The ranks that the seat to move may play."""
    if t.phase == ADDING:
        return int(1 << t.top)
    if t.phase == OPENING:
        return int(t.hand_ranks[seat] & 1 << t.calling)
    return int((t.hand_ranks[seat] or t.up_ranks[seat]) & t.fits_on[t.floor])


@inline
def most(t: Table, seat: int, rank: int) -> int:
    """How many of a playable rank the seat to move may play."""
    held = t.drawn if t.phase == ADDING else t.hand[seat, rank]
    joining = (held == t.hand_count[seat]) & (t.stock_size == 0) & (t.last_card_match != 0)
    return int(held + t.up[seat, rank] * (joining | (held == 0)))


@inline
def fewest_to_jump(t: Table, seat: int) -> int:
    """How many cards `seat` needs to jump in, or 0 if it cannot."""
    if not (t.jump_in and t.phase == PLAYING and t.run and t.fits_on[t.floor] >> t.top & 1):
        return 0
    needed = max(1, t.run_needed[t.top] - t.run)
    return int(needed if t.hand[seat, t.top] >= needed else 0)


@inner
def other_moves(t: Table, seat: int, can_play: bool, desk: Desk, n: int) -> int:
    """List, from `desk.moves[n]` on, what the seat to move may do besides playing cards."""
    if t.phase in (ADDING, OPENING):
        desk.moves[n] = move_of(PASS, 0, 0)
        return n + (not (can_play and t.forced))
    if not (t.hand_count[seat] or t.up_count[seat]):
        can_play = True
        for place in range(t.down_count[seat]):
            desk.moves[n] = move_of(FLIP, 0, place)
            n += 1
    if t.phase == COVERING or not t.pile_size or (can_play and t.must_be_stuck):
        return n
    if t.takes_face_up and t.up_count[seat] and not t.hand_count[seat]:
        for rank in range(RANKS):
            desk.moves[n] = move_of(PICKUP, rank, t.up[seat, rank])
            n += t.up[seat, rank] > 0
    else:
        desk.moves[n] = move_of(PICKUP, 0, 0)
        n += 1
    desk.moves[n] = move_of(TRY, 0, 0)
    return int(n + (t.try_stock != 0 and t.stock_size > 0))


@entry
def legal_moves(t: Table, seat: int, desk: Desk) -> int:
    """List the moves in `desk.moves`, in the engine's order, and return how many there are."""
    n = 0
    if t.phase == SWAPPING:
        for held in range(RANKS):
            for shown in range(RANKS):
                desk.moves[n] = move_of(SWAP, held, shown)
                n += t.hand[seat, held] > 0 and t.up[seat, shown] > 0
        desk.moves[n] = move_of(READY, 0, 0)
        return 0 if t.ready[seat] else n + 1
    if seat != t.turn or t.phase == OVER:
        fewest = fewest_to_jump(t, seat)
        while fewest and fewest + n <= t.hand[seat, t.top]:
            desk.moves[n] = move_of(PLAY, t.top, fewest + n)
            n += 1
        return n
    ranks = ANY_RANK & ~t.wild if t.phase == DECLARING else playable(t, seat)
    while ranks:
        rank = least(ranks)
        ranks &= ranks - 1
        if t.phase == DECLARING:
            desk.moves[n] = move_of(CALL, rank, 0)
            n += 1
            continue
        for count in range(most(t, seat, rank)):
            desk.moves[n] = move_of(PLAY, rank, count + 1)
            n += 1
    return n if t.phase == DECLARING else other_moves(t, seat, n > 0, desk, n)


@entry
def mover(t: Table) -> int:
    """Among bots, the nearest that can jump in does so, before the seat to move."""
    if t.jump_in:
        seat = t.turn
        for _ in range(t.left - 1):
            seat = next_in(t, seat, t.direction)
            if fewest_to_jump(t, seat):
                return int(seat)
    return int(t.turn)


# ---- Dealing -------------------------------------------------------------------------------


@inner
def era(t: Table) -> int:
    """How much of the stock is left, from 0 for none to 7 for nearly all."""
    dealt = t.players * (t.hand_size + 2 * t.stacks)
    stock = max(1, 13 * t.pack[2] + t.pack[15] - dealt)
    return int(min(7, (7 * t.stock_size + stock - 1) // stock))


@inner
def take_unseen(t: Table, allowed: int, net: Network, desk: Desk) -> int:
    """One card for a hand. Players keep their best cards, so those are likelier."""
    hoarding = net.hoarding[era(t)]
    total = 0.0
    for rank in range(RANKS):
        total += desk.unseen[rank] * hoarding[t.role[rank]] * (allowed >> rank & 1)
    if total == 0:
        return 0
    total *= below(desk, 1 << 30) / (1 << 30)
    taken = 0
    for rank in range(RANKS):
        if desk.unseen[rank] and allowed >> rank & 1 and total >= 0:
            total -= desk.unseen[rank] * hoarding[t.role[rank]]
            taken = rank
    desk.unseen[taken] -= 1
    return taken


@inner
def shuffle_rest(t: Table, desk: Desk) -> None:
    """Make `desk.unseen` the stock, and deal from it the face-down and any missing cards."""
    t.stock_size = 0
    for rank in range(RANKS):
        for _ in range(desk.unseen[rank]):
            place = below(desk, t.stock_size + 1)
            t.stock[t.stock_size] = t.stock[place]
            t.stock[place] = rank
            t.stock_size += 1
    for seat in range(t.players):
        for place in range(t.down_count[seat]):
            t.down[seat, place] = from_stock(t)
        if not t.hand_ranks[seat]:
            cards, t.hand_count[seat] = t.hand_count[seat], 0
            for _ in range(cards):
                to_hand(t, seat, from_stock(t), 1)
        if not t.up_ranks[seat]:
            cards, t.up_count[seat] = t.up_count[seat], 0
            for _ in range(cards):
                rank = from_stock(t)
                t.hidden[rank] -= 1
                to_face_up(t, seat, rank)


@entry
def deal(t: Table, desk: Desk) -> None:
    """Shuffle and deal onto a table that holds only its rules."""
    for rank in range(RANKS):
        desk.unseen[rank] = t.hidden[rank] = t.pack[rank]
    for seat in range(t.players):
        t.hand_count[seat], t.up_count[seat], t.down_count[seat] = t.hand_size, t.stacks, t.stacks
    t.dealer, t.direction, t.left = t.players - 1, 1, t.players
    shuffle_rest(t, desk)
    if not t.swap:
        begin_opening(t)


@entry
def redeal(t: Table, viewer: int, net: Network, desk: Desk) -> None:
    """Deal afresh every card that `viewer`, who is to move, cannot see.

    It reads only counts that the viewer could work out, so it cannot depend on the true deal.
    """
    for rank in range(RANKS):
        desk.unseen[rank] = unseen_by(t, viewer, rank)
    # In a forced opening nobody holds a rank already called, nor does a seat that has let this
    # call go by. Those seats are dealt first, as they have the fewest cards to choose from.
    allowed, calling, rank = ANY_RANK, t.forced << t.calling, 3
    while t.forced and rank != t.calling:
        allowed &= ~(1 << rank)
        rank = called_after(t, rank)
    seat = t.dealer
    for _ in range(t.left):
        seat = next_in(t, seat, 1)
        if seat == viewer:
            calling = 0
            continue
        unknown = t.hand_count[seat] - t.known_count[seat]
        t.hand_count[seat], t.hand_ranks[seat] = t.known_count[seat], t.known_ranks[seat]
        for rank in range(RANKS):
            t.hand[seat, rank] = t.known[seat, rank]
        for _ in range(unknown):
            rank = take_unseen(t, allowed & ~calling, net, desk)
            to_hand(t, seat, rank or take_unseen(t, ANY_RANK, net, desk), 1)
    shuffle_rest(t, desk)


# ---- Rules of thumb: simple.py and tactician.py --------------------------------------------


@inline
def cheapest(t: Table, ranks: int) -> int:
    return least(ranks & ~t.wild or ranks & t.see_through or ranks & ~t.burn or ranks)


@inline
def dearest(t: Table, ranks: int) -> int:
    wild = ranks & t.wild
    return greatest(wild & t.burn or wild & ~t.see_through or wild or ranks)


@inner
def lowest_aside(t: Table, seat: int, desk: Desk) -> int:
    """The baseline's move when it is not playing cards in turn."""
    if t.phase == SWAPPING:
        if t.hand_count[seat] and t.up_count[seat]:
            held, shown = dearest(t, t.hand_ranks[seat]), cheapest(t, t.up_ranks[seat])
            if dearest(t, 1 << held | 1 << shown) != shown:
                return move_of(SWAP, held, shown)
        return move_of(READY, 0, 0)
    if seat != t.turn:
        count = fewest_to_jump(t, seat) if t.wild >> t.top & 1 else t.hand[seat, t.top]
        return move_of(PLAY, t.top, count)
    if t.phase == DECLARING:
        return move_of(CALL, least(ANY_RANK & ~t.wild), 0)
    n = other_moves(t, seat, False, desk, 0)
    if kind_of(desk.moves[n - 1]) == TRY:
        return move_of(TRY, 0, 0)
    if kind_of(desk.moves[0]) == PICKUP and count_of(desk.moves[0]):
        rank = cheapest(t, t.up_ranks[seat])
        return move_of(PICKUP, rank, t.up[seat, rank])
    return int(desk.moves[0])


@inline
def in_turn(t: Table, seat: int) -> bool:
    return bool((seat == t.turn) & (t.phase != SWAPPING) & (t.phase != DECLARING))


@inline
def lowest(t: Table, seat: int, desk: Desk) -> int:
    ranks = playable(t, seat) * in_turn(t, seat)
    if not ranks:
        return lowest_aside(t, seat, desk)
    rank = cheapest(t, ranks)
    sparing = t.wild >> rank & 1 & (t.phase != ADDING)
    return move_of(PLAY, rank, 1 if sparing else most(t, seat, rank))


@inner
def beginner(t: Table, seat: int, desk: Desk) -> int:
    if t.phase == SWAPPING:
        return move_of(READY, 0, 0)
    n, plays, ranks = legal_moves(t, seat, desk), 0, 0
    while plays < n and kind_of(desk.moves[plays]) == PLAY:
        ranks |= 1 << rank_of(desk.moves[plays])
        plays += 1
    if not plays or below(desk, 10) >= 6:
        return lowest(t, seat, desk)
    wasteful = below(desk, 2)
    while True:
        move = desk.moves[below(desk, plays)]
        if not wasteful or rank_of(move) == dearest(t, ranks):
            return int(move)


@inline
def seen_of(t: Table, seat: int) -> int:
    """The ranks that everyone knows `seat` could play from next."""
    return int(t.known_ranks[seat] if t.hand_count[seat] else t.up_ranks[seat])


@inline
def fits_after(t: Table, rank: int) -> int:
    return int(t.fits_on[t.floor if t.see_through >> rank & 1 else t.floor_after[rank]])


@inline
def to_burn(t: Table, rank: int) -> int:
    """How many cards of `rank` would make a run that burns."""
    return int(t.run_needed[rank] - t.run * (t.top == rank))


@inline
def percent_stuck(t: Table, seat: int, fitting: int) -> int:
    if seen_of(t, seat) & fitting:
        return 0
    percent, misses = 100, 0
    for rank in range(2, 15):
        misses += ~fitting >> rank & 1
    blind = not (t.hand_count[seat] or t.up_count[seat])
    for _ in range(t.hand_count[seat] - t.known_count[seat] + blind):
        percent = percent * misses // 13
    return percent


@inner
def tactician(t: Table, seat: int, desk: Desk) -> int:
    ranks = playable(t, seat) * in_turn(t, seat)
    if not ranks or t.phase == OPENING:
        return lowest(t, seat, desk)
    thumb = t.early if t.stock_size > t.late_from else t.late if t.stock_size else t.last
    after = next_in(t, seat, t.direction)
    worst = cheapest(t, t.hand_ranks[seat] or t.up_ranks[seat])
    wilds = treasure = junk = new_junk = 0
    for rank in range(2, RANKS):
        wild = t.wild >> rank & 1
        wilds += t.pile[rank] * wild
        treasure += t.pile[rank] * max(0, rank - 10) * (1 - wild)
        low = (t.pile[rank] > 0) * (rank <= 10) * (1 - wild)
        junk += low
        new_junk += low * (t.hand[seat, rank] == 0)
    stop = thumb.stop + thumb.stop_junk * junk + thumb.stop_treasure * (treasure + 5 * wilds)
    stop += thumb.stop_finisher * (size(t, after) <= 4)
    if size(t, after) == 1 and seen_of(t, after) and not t.stock_size:
        stop += 10_000 * (next_in(t, after, t.direction) == seat)
    best, top = 0, -(1 << 40)
    while ranks:
        rank = least(ranks)
        ranks &= ranks - 1
        wild, burn, every = t.wild >> rank & 1, t.burn >> rank & 1, most(t, seat, rank)
        height, stopping = 7 if wild else rank - 10, percent_stuck(t, after, fits_after(t, rank))
        for count in (every, 1):
            score = thumb.height * height + wild * (thumb.wild + burn * thumb.wild_burn)
            score += (count - 1) * (thumb.copy + thumb.copy_height * height)
            score += (count == every) * thumb.every_copy + (rank == worst) * thumb.worst_card
            burns = burn or count >= to_burn(t, rank)
            score = 100 * score + (100 * thumb.burn if burns else stopping * stop)
            if count == size(t, seat) and not t.stock_size:
                return move_of(PLAY, rank, count)
            if score > top:
                best, top = move_of(PLAY, rank, count), score
    if t.phase == ADDING and 100 * thumb.decline > top:
        return move_of(PASS, 0, 0)
    if t.phase == PLAYING and t.pile_size and t.hand_count[seat] and not t.must_be_stuck:
        score = thumb.pickup + thumb.pickup_again * (t.hand_count[seat] > t.hand_size)
        score += thumb.pickup_wild * wilds + thumb.pickup_treasure * treasure
        if 100 * (score + thumb.pickup_junk * junk + thumb.pickup_new_junk * new_junk) > top:
            return move_of(PICKUP, 0, 0)
    return best


# ---- The expert's instinct: a network of one hidden layer ----------------------------------

# Where each group of inputs starts. Those for a zone have a few rows for each role.
(MY_HAND, MY_UP, NEXT_KNOWN, NEXT_UP, IN_PILE, AFTER_ZONES) = (n * 4 * ROLES for n in range(6))
# An option is rated by two outputs: its act, which is a role and how many or else a kind of move,
# and a tag for what follows.
NO_INPUT, ANY_OPTION, RISK = INPUTS - 1, 3 * ROLES, OUTPUTS - 1
BURNS, ANSWERED, UNANSWERED, MAY_BE_ANSWERED, NO_TAG = range(ANY_OPTION + 8, ANY_OPTION + 13)


@inline
def note(desk: Desk, n: int, start: int, value: int, values: int) -> int:
    """Set one of `values` inputs, the last standing for all beyond; return the next start."""
    desk.rows[n] = start + min(value, values - 1)
    return start + values


@inline
def note_zone(t: Table, desk: Desk, n: int, start: int, ranks: int, zone: Zone, values: int) -> int:
    while ranks:
        rank = least(ranks)
        ranks &= ranks - 1
        note(desk, n, start + 4 * t.role[rank], zone[rank] - 1, values)
        n += 1
    return n


@inner
def describe(t: Table, seat: int, desk: Desk) -> int:
    """List in `desk.rows` the inputs that are set, from what `seat` can see.

    The weights in expert.npy go by these places, so any change here means training again.
    """
    after, before = next_in(t, seat, t.direction), next_in(t, seat, -t.direction)
    mine, theirs, stock = t.hand_count[seat], t.hand_count[after], t.stock_size
    n = note_zone(t, desk, 0, MY_HAND, t.hand_ranks[seat], t.hand[seat], 4)
    n = note_zone(t, desk, n, MY_UP + 2 * (mine <= 1), t.up_ranks[seat], t.up[seat], 2)
    n = note_zone(t, desk, n, NEXT_KNOWN, t.known_ranks[after], t.known[after], 4)
    n = note_zone(t, desk, n, NEXT_UP + min(theirs, 3), t.up_ranks[after], t.up[after], 1)
    n = note_zone(t, desk, n, IN_PILE, t.pile_ranks, t.pile[:], 4)
    unseen = t.stock_size - t.hand_count[seat] + t.known_count[seat]
    wild = high = rival = 0
    for other in range(t.players):
        unseen += t.hand_count[other] - t.known_count[other] + t.down_count[other]
        rival = max(rival, size(t, other) * (other != seat))
    ranks = t.wild
    while ranks:
        wild += unseen_by(t, seat, least(ranks))
        ranks &= ranks - 1
    for rank in range(12, 15):
        high += unseen_by(t, seat, rank)
    my_table = t.up_count[seat] + t.down_count[seat]
    their_table = t.up_count[after] + t.down_count[after]
    style = t.cover + 2 * t.burner_leads + 4 * t.must_be_stuck + 8 * t.jump_in
    share = 1 / (unseen + 1)
    promise = 6 * min(int(12 * wild * share), 5) + min(int(8 * high * share), 5)
    # Small counts have an input each, and larger ones share one between three or four.
    at = note(desk, n, AFTER_ZONES, t.floor, 32)
    at = note(desk, n + 1, at, max(0, min(t.run_needed[t.top] - t.run, 4)) + 5 * (t.phase - 1), 25)
    at = note(desk, n + 2, at, min(mine, 6 + mine // 3), 16)
    at = note(desk, n + 3, at, min(theirs, 6 + theirs // 3), 16)
    at = note(desk, n + 4, at, min(my_table, 6) * 7 + min(their_table, 6), 49)
    at = note(desk, n + 5, at, 4 * min(theirs - t.known_count[after], 3) + min(t.left - 2, 3), 16)
    at = note(desk, n + 6, at, min(stock, 6 + stock // 4), 24)
    at = note(desk, n + 7, at, min(t.pile_size, 4 + t.pile_size // 3), 12)
    at = note(desk, n + 8, at, promise, 36)
    at = note(desk, n + 9, at, style + 16 * (t.pack[3] > 4), 32)
    if t.left == 2:
        return n + 10
    at = note(desk, n + 10, at, min(rival, 8 + rival // 3), 20)
    at = note(desk, n + 11, at, min(size(t, before), 8 + size(t, before) // 3), 20)
    note(desk, n + 12, at, min(t.left, 4 + t.left // 3), 12)
    return n + 13


@inner
def sense(t: Table, seat: int, net: Network, desk: Desk) -> int:
    """Work out the hidden layer, and return how many inputs were set."""
    n, first = describe(t, seat, desk), INPUTS * (t.stock_size == 0)
    for unit in range(UNITS):
        desk.units[unit] = 0
    # Four at a time is twice as fast.
    desk.rows[n] = desk.rows[n + 1] = desk.rows[n + 2] = NO_INPUT
    for row in range(0, n, 4):
        a, b = net.inputs[first + desk.rows[row]], net.inputs[first + desk.rows[row + 1]]
        c, d = net.inputs[first + desk.rows[row + 2]], net.inputs[first + desk.rows[row + 3]]
        for unit in range(UNITS):
            desk.units[unit] += a[unit] + b[unit] + c[unit] + d[unit]
    for unit in range(UNITS):
        desk.units[unit] = max(desk.units[unit], np.float32(0))
    return n


@inline
def output(t: Table, act: int, tag: int, net: Network, desk: Desk) -> float:
    first, total = OUTPUTS * (t.stock_size == 0), np.float32(0)
    for_act, for_tag = net.outputs[first + act], net.outputs[first + tag]
    for unit in range(UNITS):
        total += desk.units[unit] * (for_act[unit] + for_tag[unit])
    return float(total)


@inline
def risk(t: Table, net: Network, desk: Desk) -> float:
    """After `sense`: the chance that the seat ends as the idiot, plus its `delay`."""
    return 1.25 / (1 + math.exp(-output(t, RISK, RISK, net, desk)))


@inline
def delay(t: Table, since: int) -> float:
    """A small cost for time, without which the expert would drag games out for a tiny gain."""
    return float(0.001 * (t.move_count - since) / t.players)


@inline
def offer(desk: Desk, n: int, move: int, act: int, tag: int) -> int:
    desk.options[n], desk.acts[n], desk.tags[n] = move, act, tag
    return n + 1


@inner
def list_options(t: Table, seat: int, desk: Desk) -> int:
    """The moves worth a thought: all of a rank, one, or all but one; and one flip."""
    after = next_in(t, seat, t.direction)
    seen = seen_of(t, after)
    sure = seen != 0 and t.hand_count[after] == t.known_count[after]
    n, ranks = 0, playable(t, seat)
    while ranks:
        rank = least(ranks)
        ranks &= ranks - 1
        tag = ANSWERED if seen & fits_after(t, rank) else UNANSWERED if sure else MAY_BE_ANSWERED
        count, act = most(t, seat, rank), 3 * t.role[rank]
        burning = to_burn(t, rank)
        n = offer(desk, n, move_of(PLAY, rank, count), act, BURNS if count >= burning else tag)
        if count > 1:
            n = offer(desk, n, move_of(PLAY, rank, 1), act + 1, BURNS if burning <= 1 else tag)
        if count > 2:
            tag = BURNS if count > burning else tag
            n = offer(desk, n, move_of(PLAY, rank, count - 1), act + 2, tag)
    for index in range(other_moves(t, seat, n > 0, desk, 0)):
        move = desk.moves[index]
        kind, rank = kind_of(move), rank_of(move)
        another_flip = kind == FLIP and count_of(move) > 0
        dearer_pickup = rank != 0 and rank != cheapest(t, t.up_ranks[seat])
        if not (another_flip or dearer_pickup):
            n = offer(desk, n, move, ANY_OPTION + kind, NO_TAG)
    return n


@inner
def rate_options(t: Table, n: int, net: Network, desk: Desk) -> int:
    """After `sense`: fill `desk.liking`, and return the place of the option liked best."""
    best = 0
    for index in range(n):
        desk.liking[index] = output(t, desk.acts[index], desk.tags[index], net, desk)
        best = index if desk.liking[index] > desk.liking[best] else best
    return best


@inner
def instinct(t: Table, seat: int, net: Network, desk: Desk) -> int:
    if not in_turn(t, seat):
        return lowest_aside(t, seat, desk)
    n = list_options(t, seat, desk)
    if n == 1:
        return int(desk.options[0])
    sense(t, seat, net, desk)
    return int(desk.options[rate_options(t, n, net, desk)])


@inline
def restless(t: Table, desk: Desk) -> bool:
    """The same few cards can go round for ever, and a little chance breaks the loop."""
    return bool(t.move_count > max(300, 50 * t.players) and below(desk, 8) == 0)


@entry
def quick_move(t: Table, seat: int, policy: int, net: Network, desk: Desk) -> int:
    """The move of any policy that does not search."""
    if policy == RANDOM or restless(t, desk):
        return int(desk.moves[below(desk, legal_moves(t, seat, desk))])
    if policy == LOWEST:
        return lowest(t, seat, desk)
    if policy == TACTICIAN:
        return tactician(t, seat, desk)
    return beginner(t, seat, desk) if policy == BEGINNER else instinct(t, seat, net, desk)


# ---- Search --------------------------------------------------------------------------------

# Moves for one decision, which bounds its time however big the table.
MOST_SIMULATED = 1_000_000
# How far a playout goes before the network judges it.
ROUNDS_AHEAD, TO_THE_END = 6, 1 << 40
# Of a hundred imagined opponents. The rest play by instinct.
LOWEST_RIVALS, TACTICIAN_RIVALS = 40, 25
# What a point of the network's liking is worth in a race: in hats at first, and for each deal.
TRUST_AT_FIRST, TRUST_A_DEAL = 0.1, 0.002
# The handicap, in such points, of a layout other than "best cards face up".
ODD_LAYOUT = -2
# Every so many deals, candidates this many standard errors behind drop out.
DEALS_A_LAP, CLEARLY_BEHIND = 8, 2.5


@inline
def cut_short(t: Table) -> None:
    """Have an imagined game called if it goes on far longer than games do."""
    t.move_limit = min(t.move_limit, t.move_count + 400 + 100 * t.players)


@inner
def play_out(t: Table, viewer: int, horizon: int, net: Network, desk: Desk) -> float:
    """Play on with `desk.policies`, and return the chance that `viewer` ends as the idiot.

    At the viewer's first real choice after `horizon` moves, the network's estimate stands in for
    the rest of the game.
    """
    start, stop, hurried = t.move_count, t.move_count + horizon, horizon != TO_THE_END
    cut_short(t)
    while t.phase != OVER and size(t, viewer):
        seat = mover(t)
        due = seat == viewer and t.move_count >= stop and in_turn(t, seat)
        if due and list_options(t, seat, desk) > 1:
            sense(t, seat, net, desk)
            return risk(t, net, desk) + delay(t, start)
        step(t, seat, quick_move(t, seat, desk.policies[seat], net, desk))
        desk.simulated += 1
    return float((t.phase == OVER and t.turn == viewer) + hurried * delay(t, start))


@inner
def imagine(t: Table, viewer: int, net: Network, desk: Desk) -> None:
    """Put in `desk.sample` a deal that `viewer` thinks possible, with players of mixed skill."""
    desk.sample = t
    redeal(desk.sample, viewer, net, desk)
    for seat in range(t.players):
        lot = below(desk, 100) - LOWEST_RIVALS
        desk.policies[seat] = (
            LOWEST if lot < 0 else TACTICIAN if lot < TACTICIAN_RIVALS else INSTINCT
        )
    desk.policies[viewer] = INSTINCT


@inner
def try_move(viewer: int, move: int, horizon: int, net: Network, desk: Desk) -> float:
    """Play `move` out on `desk.sample`, leaving the dice as they were for the next move."""
    random, desk.trial = desk.random, desk.sample
    step(desk.trial, viewer, move)
    if kind_of(move) == SWAP:
        step(desk.trial, viewer, move_of(READY, 0, 0))
    chance = play_out(desk.trial, viewer, horizon, net, desk)
    desk.random = random
    return chance


@inner
def leader_of(running: int, leader: int, n: int, deals: int, desk: Desk) -> int:
    """Fill `desk.scores`, where low is good. The fewer the deals, the more the instinct counts."""
    for one in range(n):
        desk.scores[one] = (
            desk.sums[one] - (TRUST_A_DEAL * deals + TRUST_AT_FIRST) * desk.prior[one]
        )
    for one in range(n):
        if running >> one & 1 and desk.scores[one] < desk.scores[leader]:
            leader = one
    return leader


@inner
def clearly_behind(one: int, leader: int, deals: int, desk: Desk) -> bool:
    """Judged on the two's differences deal by deal, which are far steadier than their results."""
    shared = desk.products[max(one, leader), min(one, leader)]
    squares = desk.products[one, one] + desk.products[leader, leader] - 2 * shared
    spread = squares - (desk.sums[one] - desk.sums[leader]) ** 2 / deals
    noise = math.sqrt(max(spread, 0) + 0.1)
    return bool(desk.scores[one] - desk.scores[leader] > CLEARLY_BEHIND * noise)


@inner
def race(t: Table, seat: int, n: int, horizon: int, net: Network, desk: Desk) -> int:
    """The best of `desk.candidates`, tried on the same deals; clear losers drop out early."""
    for one in range(n):
        desk.sums[one] = 0
        for other in range(n):
            desk.products[one, other] = 0
    running, leader, deals, spent, desk.simulated = (1 << n) - 1, 0, 0, 0, 0
    while running != 1 << leader and spent + n <= desk.playouts and desk.simulated < MOST_SIMULATED:
        imagine(t, seat, net, desk)
        deals += 1
        for one in range(n):
            if running >> one & 1:
                desk.latest[one] = try_move(seat, desk.candidates[one], horizon, net, desk)
                desk.sums[one] += desk.latest[one]
                spent += 1
                for other in range(one + 1):
                    desk.products[one, other] += desk.latest[one] * desk.latest[other]
        if deals % DEALS_A_LAP == 0:
            leader = leader_of(running, leader, n, deals, desk)
            for one in range(n):
                running &= ~(clearly_behind(one, leader, deals, desk) << one)
    return int(desk.candidates[leader])


@inner
def forget_others(t: Table, seat: int) -> None:
    """Make the table as it was for `seat` before anyone swapped or looked round."""
    t.turn = 0
    for other in range(t.players):
        for rank in range(RANKS):
            t.hidden[rank] += t.known[other, rank] + t.up[other, rank] * (other != seat)
            t.known[other, rank] = 0
            t.up[other, rank] *= other == seat
        t.up_ranks[other] *= other == seat
        t.known_ranks[other] = t.known_count[other] = t.ready[other] = 0


@inner
def expert_swap(t: Table, seat: int, net: Network, desk: Desk) -> int:
    """Search the layouts near "best cards face up", and take one step towards the best.

    Every step must aim at the same layout, so the search has dice of its own, and sees nothing
    that changes during the swap: only which cards are this seat's.
    """
    desk.root = t
    root = desk.root
    for _ in range(STACKS):
        move = lowest_aside(root, seat, desk)
        if kind_of(move) == SWAP:
            step(root, seat, move)
    forget_others(root, seat)
    n, desk.candidates[0], desk.prior[0] = 1, move_of(READY, 0, 0), 0
    shown_ranks = root.up_ranks[seat]
    while shown_ranks and root.hand_ranks[seat]:
        shown, held = cheapest(t, shown_ranks), dearest(t, root.hand_ranks[seat])
        shown_ranks &= ~(1 << shown)
        if shown != held:
            desk.candidates[n], desk.prior[n] = move_of(SWAP, held, shown), ODD_LAYOUT
            n += 1
    random, desk.random = desk.random, 0
    best = race(root, seat, n, ROUNDS_AHEAD * t.players, net, desk)
    desk.random = random
    if kind_of(best) == SWAP:
        step(root, seat, best)
    wanted = unwanted = 0
    for rank in range(RANKS):
        wanted |= (root.up[seat, rank] > t.up[seat, rank]) << rank
        unwanted |= (root.up[seat, rank] < t.up[seat, rank]) << rank
    if not wanted:
        return move_of(READY, 0, 0)
    return move_of(SWAP, dearest(t, wanted), cheapest(t, unwanted))


@inner
def shortlist_calls(t: Table, seat: int, desk: Desk) -> int:
    """The highest, to stop the next player, and the lowest, to leave room when play comes round."""
    calls = legal_moves(t, seat, desk)
    n = min(calls, WIDTH)
    for place in range(n):
        desk.candidates[place], desk.prior[place] = desk.moves[calls - 1 - place], 0
    desk.candidates[n - 1] = desk.moves[0]
    return n


@inner
def shortlist_options(t: Table, seat: int, net: Network, desk: Desk) -> int:
    """The options that the network likes best, favourite first."""
    options = list_options(t, seat, desk)
    sense(t, seat, net, desk)
    favourite = desk.liking[rate_options(t, options, net, desk)]
    n = min(options, WIDTH)
    for place in range(n):
        best = 0
        for index in range(options):
            best = index if desk.liking[index] > desk.liking[best] else best
        desk.candidates[place] = desk.options[best]
        desk.prior[place], desk.liking[best] = desk.liking[best] - favourite, -1e9
    return n


@entry
def expert(t: Table, seat: int, net: Network, desk: Desk) -> int:
    if t.phase == SWAPPING:
        return expert_swap(t, seat, net, desk)
    if restless(t, desk):
        return quick_move(t, seat, RANDOM, net, desk)
    if seat != t.turn:
        return lowest_aside(t, seat, desk)
    if t.phase == DECLARING:
        n = shortlist_calls(t, seat, desk)
    else:
        n = shortlist_options(t, seat, net, desk)
    return race(t, seat, n, ROUNDS_AHEAD * t.left, net, desk)


# ---- For the coach and for simulations -----------------------------------------------------


@entry
def try_moves(
    t: Table,
    seat: int,
    moves: Ints,
    horizon: int,
    budget: int,
    losses: Floats,
    net: Network,
    desk: Desk,
) -> int:
    """Play every move out on the same deals, filling `losses` deal by deal; count the deals."""
    deals, desk.simulated = 0, 0
    while (deals + 1) * len(moves) <= len(losses) and desk.simulated < budget:
        imagine(t, seat, net, desk)
        for index in range(len(moves)):
            losses[deals * len(moves) + index] = try_move(seat, moves[index], horizon, net, desk)
        deals += 1
    return deals


@entry
def count_hats(t: Table, budget: int, hats: Floats, net: Network, desk: Desk) -> None:
    """Play on again and again, shuffling only the cards that nobody has seen."""
    for rank in range(RANKS):
        desk.unseen[rank] = t.hidden[rank]
        for seat in range(t.players):
            desk.unseen[rank] -= t.hand[seat, rank] - t.known[seat, rank]
    trial, seeds = desk.trial, desk.random
    while budget > 0:
        seeds = desk.random = seeds + np.uint64(1 << 40)
        desk.trial = t
        shuffle_rest(trial, desk)
        cut_short(trial)
        while trial.phase != OVER:
            # A mixture, since one policy would make a close ending look certain.
            seat, policy = mover(trial), TACTICIAN if below(desk, 4) else LOWEST
            step(trial, seat, quick_move(trial, seat, policy, net, desk))
            budget -= 1
        hats[trial.turn] += 1
        budget -= 10


@entry
def any_move(t: Table, seat: int, policy: int, net: Network, desk: Desk) -> int:
    if policy == EXPERT:
        return expert(t, seat, net, desk)
    return quick_move(t, seat, policy, net, desk)


@entry
def play_games(
    blank: Table, policies: Ints, seeds: Ints, idiots: Ints, net: Network, desk: Desk
) -> int:
    """Deal and play a game for each seed, note its idiot, and count the moves."""
    t, moves = desk.game, 0
    for game in range(len(seeds)):
        desk.random, desk.game = seeds[game], blank
        deal(t, desk)
        while t.phase != OVER:
            seat = mover(t)
            step(t, seat, any_move(t, seat, policies[seat], net, desk))
            moves += 1
        idiots[game] = t.turn
    return moves
