"""From the deal to the first card: the twin of engine/opening.py."""

from __future__ import annotations

from idiot.bots.kernel.layout import OPENING, PLAYING, RANKS, READY, SWAP
from idiot.bots.kernel.source.compiling import Table, compiled, inline
from idiot.bots.kernel.source.table import (
    from_face_up,
    from_hand,
    from_stock,
    next_in,
    to_face_up,
    to_hand_openly,
    to_pile,
)


@inline
def called_after(t: Table, rank: int) -> int:
    return 3 if rank == t.last_call else 2 if rank == 14 else 15 if rank == 2 else rank + 1


@compiled
def begin_opening(t: Table) -> None:
    for seat in range(t.players):
        t.ready[seat] = 0
    t.phase, t.turn = OPENING, next_in(t, t.dealer, 1)
    if t.opening_call:
        t.calling = 3
    elif t.opening_lowest:
        t.calling, t.forced = 3, 1
        for _ in range(RANKS):
            for _ in range(t.left):
                if t.hand[t.turn, t.calling]:
                    return
                t.turn = next_in(t, t.turn, 1)
            t.calling = called_after(t, t.calling)
    else:
        t.phase = PLAYING
        if t.opening_stock and t.stock_size:
            rank = from_stock(t)
            t.hidden[rank] -= 1
            to_pile(t, rank, 1)
            t.run = 0


@compiled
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
