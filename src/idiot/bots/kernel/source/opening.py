"""From the deal to the first card: the kernel's copy of engine/opening.py."""

from __future__ import annotations

from idiot.bots.kernel.layout import OPENING, PLAYING, RANKS, READY, STACK, SWAP, TURNED
from idiot.bots.kernel.source.compiling import Table, compiled, inline
from idiot.bots.kernel.source.table import (
    from_face_up,
    from_hand,
    from_stock,
    next_in,
    to_face_up,
    to_hand,
    to_hand_openly,
    to_pile,
)


@compiled
def lowest_holder(t: Table, face_up_too: bool) -> tuple[int, int]:
    """The (seat, rank) of the earliest rank in calling order. Face-up cards beat those in hand."""
    rank = t.first_call
    for _ in range(RANKS):
        for face_up in range(face_up_too, -1, -1):
            seat = t.dealer
            for _ in range(t.left):
                seat = next_in(t, seat, 1)
                if t.up[seat, rank] if face_up else t.hand[seat, rank]:
                    return seat, rank
        rank = t.next_call[rank]
    return next_in(t, t.dealer, 1), t.first_call


@inline
def settle_leader(t: Table) -> None:
    """A face-up opening goes by the cards as dealt, unless the swap is private."""
    if t.opening_face_up and not t.private_swap:
        t.leader = lowest_holder(t, True)[0]


@compiled
def begin_opening(t: Table) -> None:
    for seat in range(t.players):
        t.ready[seat] = 0
    t.phase, t.turn = OPENING, next_in(t, t.dealer, 1)
    if t.opening_call:
        t.calling = t.first_call
    elif t.opening_lowest:
        (t.turn, t.calling), t.forced = lowest_holder(t, False), 1
    else:
        t.phase = PLAYING
        if t.opening_face_up:
            t.turn, t.leader = lowest_holder(t, True)[0] if t.private_swap else t.leader, 0
        elif t.opening_stock and t.stock_size:
            rank = from_stock(t)
            t.hidden[rank] -= 1
            to_pile(t, rank, 1)
            t.runs, t.floor = 0, t.floor and TURNED + rank


@compiled
def before_play(t: Table, seat: int, kind: int, rank: int, count: int) -> None:
    if kind == SWAP:
        from_hand(t, seat, rank, 1)
        from_face_up(t, seat, count, 1)
        to_face_up(t, seat, rank)
        if t.private_swap:
            to_hand(t, seat, count, 1)
            t.hidden[count] += 1
        else:
            to_hand_openly(t, seat, count, 1)
    elif kind == STACK:
        from_hand(t, seat, rank, 1)
        to_face_up(t, count - 1 if count else seat, rank)
        for _ in range(min(t.hand_size - t.hand_count[seat], t.stock_size - 1)):
            to_hand(t, seat, from_stock(t), 1)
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
            t.calling = t.next_call[t.calling]
            t.forced |= t.calling == t.first_call
