"""Which moves are legal: the twin of engine/legal.py."""

from __future__ import annotations

from idiot.bots.kernel.layout import (
    ADDING,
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
    SWAP,
    SWAPPING,
    TRY,
)
from idiot.bots.kernel.source.compiling import Scratch, Table, compiled, inline
from idiot.bots.kernel.source.table import least, move_of, next_in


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


@compiled
def other_moves(t: Table, seat: int, can_play: bool, scratch: Scratch, n: int) -> int:
    """List, from `scratch.moves[n]` on, what the seat to move may do besides playing cards."""
    if t.phase in (ADDING, OPENING):
        scratch.moves[n] = move_of(PASS, 0, 0)
        return n + (not (can_play and t.forced))
    if not (t.hand_count[seat] or t.up_count[seat]):
        can_play = True
        for place in range(t.down_count[seat]):
            scratch.moves[n] = move_of(FLIP, 0, place)
            n += 1
    if t.phase == COVERING or not t.pile_size or (can_play and t.pickup_stuck):
        return n
    if t.pickup_takes_face_up and t.up_count[seat] and not t.hand_count[seat]:
        for rank in range(RANKS):
            scratch.moves[n] = move_of(PICKUP, rank, t.up[seat, rank])
            n += t.up[seat, rank] > 0
    else:
        scratch.moves[n] = move_of(PICKUP, 0, 0)
        n += 1
    scratch.moves[n] = move_of(TRY, 0, 0)
    return int(n + (t.try_stock != 0 and t.stock_size > 0))


@compiled
def legal_moves(t: Table, seat: int, scratch: Scratch) -> int:
    """List the moves in `scratch.moves`, in the engine's order, and return how many there are."""
    n = 0
    if t.phase == SWAPPING:
        for held in range(RANKS):
            for shown in range(RANKS):
                scratch.moves[n] = move_of(SWAP, held, shown)
                n += t.hand[seat, held] > 0 and t.up[seat, shown] > 0
        scratch.moves[n] = move_of(READY, 0, 0)
        return 0 if t.ready[seat] else n + 1
    if seat != t.turn or t.phase == OVER:
        fewest = fewest_to_jump(t, seat)
        while fewest and fewest + n <= t.hand[seat, t.top]:
            scratch.moves[n] = move_of(PLAY, t.top, fewest + n)
            n += 1
        return n
    ranks = ANY_RANK & ~t.wild if t.phase == DECLARING else playable(t, seat)
    while ranks:
        rank = least(ranks)
        ranks &= ranks - 1
        if t.phase == DECLARING:
            scratch.moves[n] = move_of(CALL, rank, 0)
            n += 1
            continue
        for count in range(most(t, seat, rank)):
            scratch.moves[n] = move_of(PLAY, rank, count + 1)
            n += 1
    return n if t.phase == DECLARING else other_moves(t, seat, n > 0, scratch, n)


@compiled
def mover(t: Table) -> int:
    """Among bots, the nearest that can jump in does so, before the seat to move."""
    if t.jump_in:
        seat = t.turn
        for _ in range(t.left - 1):
            seat = next_in(t, seat, t.direction)
            if fewest_to_jump(t, seat):
                return int(seat)
    return int(t.turn)
