"""Which moves are legal: the kernel's copy of engine/legal.py."""

from __future__ import annotations

from idiot.bots.kernel.layout import (
    ADDING,
    AIM,
    AIMING,
    ANY_RANK,
    CALL,
    COVERING,
    DECLARING,
    FLIP,
    OPENING,
    OVER,
    PASS,
    PICKUP,
    PLAY,
    PLAYING,
    RANKS,
    READY,
    STACK,
    SWAP,
    SWAPPING,
    TRY,
)
from idiot.bots.kernel.source.compiling import Scratch, Table, compiled, inline
from idiot.bots.kernel.source.table import (
    fitting,
    least,
    move_of,
    next_in,
    size,
    to_burn,
    with_jokers,
)
from idiot.engine import JOKER


@inline
def most(t: Table, seat: int, rank: int) -> int:
    """How many of a playable rank the seat to move may play."""
    held = t.drawn if t.phase == ADDING else t.hand[seat, rank]
    joining = (held == t.hand_count[seat]) & (t.stock_size == 0) & (t.last_card_match != 0)
    return int(held + t.up[seat, rank] * (joining | (held == 0)))


@inline
def fewest(t: Table, rank: int) -> int:
    """How few of a playable rank the seat to move may play."""
    only_as_set = t.set_on_anything and t.phase == PLAYING and not fitting(t) >> rank & 1
    return int(t.run_needed[rank]) if only_as_set else 1


@compiled
def whole_sets(t: Table, seat: int) -> int:
    """The ranks of which `seat` could lay enough to burn by themselves."""
    ranks, sets = (t.hand_ranks[seat] or t.up_ranks[seat]) & ~t.any_rank, 0
    while ranks:
        rank = least(ranks)
        ranks &= ranks - 1
        sets |= (most(t, seat, rank) >= t.run_needed[rank]) << rank
    return sets


@inline
def playable(t: Table, seat: int) -> int:
    """The ranks of the cards that the seat to move may play by themselves."""
    if t.phase == ADDING:
        return int(1 << t.top)
    if t.phase == OPENING:
        return int(t.hand_ranks[seat] & 1 << t.calling)
    ranks = (t.hand_ranks[seat] or t.up_ranks[seat]) & fitting(t)
    return int(ranks | whole_sets(t, seat) if t.set_on_anything else ranks)


@inline
def most_to_jump(t: Table, seat: int, rank: int) -> int:
    return int(t.hand[seat, rank] if t.hand_count[seat] else t.up[seat, rank] * t.jump_in_any)


@inline
def jumps(t: Table, seat: int) -> int:
    """The ranks with which `seat` could jump in."""
    runs, ranks = t.runs * (t.jump_in and t.phase == PLAYING), 0
    while runs:
        rank = least(runs) >> 2
        runs &= ~(15 << 4 * rank)
        ranks |= (most_to_jump(t, seat, rank) >= max(1, to_burn(t, rank))) << rank
    return ranks & fitting(t)


@inline
def swappable(t: Table, seat: int) -> int:
    """The face-up ranks that `seat` may take into its hand."""
    ranks = t.up_ranks[seat]
    if t.stack_face_up and t.up_count[seat] > t.stacks:
        for rank in range(RANKS):
            ranks &= ~((t.up[seat, rank] > 1) << rank)
    return int(ranks)


@compiled
def list_stacks(t: Table, seat: int, scratch: Scratch, n: int) -> int:
    """List, from `scratch.moves[n]` on, the cards that `seat` may stack, and where."""
    for rank in range(RANKS if t.stack_face_up and t.stock_size > 1 else 0):
        if t.hand[seat, rank]:
            scratch.moves[n] = move_of(STACK, rank, 0)
            n += t.up[seat, rank] > 0
            for other in range(t.players * t.stack_face_up_any):
                scratch.moves[n] = move_of(STACK, rank, other + 1)
                n += other != seat and t.up[other, rank] > 0
    return n


@inline
def pickup_ranks(t: Table, seat: int) -> int:
    """The face-up ranks that may go with a pick-up."""
    if not (t.pickup_takes_face_up_lowest and t.up_ranks[seat]):
        return int(t.up_ranks[seat])
    rank = t.first_call
    while not t.up[seat, rank]:
        rank = t.next_call[rank]
    return int(1 << rank)


@inline
def pickup_with(t: Table, seat: int, rank: int) -> int:
    one = t.pickup_takes_face_up_one or t.pickup_takes_face_up_lowest
    return move_of(PICKUP, rank, 1 if one else t.up[seat, rank])


@inline
def list_plays(rank: int, low: int, high: int, scratch: Scratch, n: int) -> int:
    for count in range(low, high + 1):
        scratch.moves[n] = move_of(PLAY, rank, count)
        n += 1
    return n


@compiled
def list_joker_plays(t: Table, seat: int, rank: int, scratch: Scratch, n: int) -> int:
    """List, from `scratch.moves[n]` on, the plays in which jokers stand for `rank`."""
    held = t.hand[seat] if t.hand_count[seat] else t.up[seat]
    real, jokers = held[rank], held[JOKER]
    joining = 0 < real + jokers == t.hand_count[seat] and not t.stock_size and t.last_card_match > 0
    for j in range(1, jokers + joining * t.up[seat, JOKER] + 1):
        for r in range(real + joining * t.up[seat, rank] + 1):
            hand_first = (r <= real and j <= jokers) or (r >= real and j >= jokers)
            called = t.phase != OPENING or t.calling == (rank if r and real else JOKER)
            scratch.moves[n] = with_jokers(move_of(PLAY, rank, r + j), j)
            n += hand_first and called
    return n


@compiled
def list_plays_with_jokers(t: Table, seat: int, scratch: Scratch) -> int:
    n, ranks = 0, playable(t, seat)
    for rank in range(2, JOKER if ranks else 0):
        if ranks >> rank & 1:
            n = list_plays(rank, fewest(t, rank), most(t, seat, rank), scratch, n)
        if fitting(t) >> rank & 1:
            n = list_joker_plays(t, seat, rank, scratch, n)
    return n


@compiled
def list_calls_or_aims(t: Table, seat: int, scratch: Scratch) -> int:
    n = 0
    if t.phase == AIMING:
        for other in range(t.players):
            scratch.moves[n] = move_of(AIM, 0, other)
            n += other != seat and size(t, other) > 0
        return n
    for rank in range(RANKS):
        scratch.moves[n] = move_of(CALL, rank, 0)
        n += (t.joker_fits or ANY_RANK & ~t.wild) >> rank & 1
    return n


@compiled
def other_moves(t: Table, seat: int, can_play: bool, scratch: Scratch, n: int) -> int:
    """List, from `scratch.moves[n]` on, what the seat to move may do besides playing cards."""
    if t.phase in (ADDING, OPENING):
        scratch.moves[n] = move_of(PASS, 0, 0)
        return n + (not (can_play and t.forced))
    if not (t.hand_count[seat] or t.up_count[seat]):
        can_play = True
        for index in range(t.down_count[seat]):
            scratch.moves[n] = move_of(FLIP, 0, index)
            n += 1
    if t.phase == COVERING:
        return n
    may_pick_up = t.pile_size > 0 and not (can_play and t.pickup_stuck)
    if may_pick_up and t.pickup_takes_face_up and t.up_count[seat] and not t.hand_count[seat]:
        ranks = pickup_ranks(t, seat)
        for rank in range(RANKS):
            scratch.moves[n] = pickup_with(t, seat, rank)
            n += ranks >> rank & 1
    elif may_pick_up:
        scratch.moves[n] = move_of(PICKUP, 0, 0)
        n += 1
    scratch.moves[n] = move_of(TRY, 0, 0)
    may_try = t.try_stock_always or (t.try_stock and may_pick_up)
    return int(n + (may_try != 0 and t.stock_size > 0))


@compiled
def legal_moves(t: Table, seat: int, scratch: Scratch) -> int:
    """List the moves in `scratch.moves`, in the engine's order, and return how many there are."""
    n = 0
    if t.phase == SWAPPING:
        showing = swappable(t, seat)
        for held in range(RANKS):
            for shown in range(RANKS):
                scratch.moves[n] = move_of(SWAP, held, shown)
                n += (t.hand[seat, held] > 0) & showing >> shown
        n = list_stacks(t, seat, scratch, n)
        scratch.moves[n] = move_of(READY, 0, 0)
        return 0 if t.ready[seat] else n + 1
    jumping = seat != t.turn or t.phase == OVER
    if t.phase >= DECLARING and not jumping:
        return list_calls_or_aims(t, seat, scratch)
    if t.any_rank and t.phase != ADDING and not jumping:
        n = list_plays_with_jokers(t, seat, scratch)
        return other_moves(t, seat, n > 0, scratch, n)
    ranks = jumps(t, seat) if jumping else playable(t, seat)
    while ranks:
        rank = least(ranks)
        ranks &= ranks - 1
        low = max(1, to_burn(t, rank)) if jumping else fewest(t, rank)
        high = most_to_jump(t, seat, rank) if jumping else most(t, seat, rank)
        n = list_plays(rank, low, high, scratch, n)
    return n if jumping else other_moves(t, seat, n > 0, scratch, n)


@compiled
def mover(t: Table) -> int:
    """The seat that moves next. Among bots, the nearest that can jump in goes first."""
    if t.jump_in:
        seat = t.turn
        for _ in range(t.left - 1):
            seat = next_in(t, seat, t.direction)
            if jumps(t, seat):
                return int(seat)
    return int(t.turn)
