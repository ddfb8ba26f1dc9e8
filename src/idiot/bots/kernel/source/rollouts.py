"""Plain playouts for `bots.rollouts`: even deals, named policies, and no network's judgement."""

from __future__ import annotations

import numpy as np

from idiot.bots.kernel.layout import LOWEST, OVER, RANKS, READY, STACK, SWAP
from idiot.bots.kernel.source.compiling import Request, Scratch, Table, Weights, compiled, inline
from idiot.bots.kernel.source.dealing import redeal
from idiot.bots.kernel.source.ladder import any_move, remembers_pickups
from idiot.bots.kernel.source.legal import mover
from idiot.bots.kernel.source.repeats import step_and_remember
from idiot.bots.kernel.source.table import kind_of, move_of, size
from idiot.bots.kernel.source.transition import step

# A call ends after the deal in which it passes this many moves, so that Ctrl-C is soon heard.
MOVES_A_CALL = 1_000_000


@inline
def redeal_evenly(t: Table, viewer: int, net: Weights, scratch: Scratch) -> None:
    """`redeal` favours ranks by their roles, so it is given one role for them all."""
    roles = scratch.game.role
    for seat in range(t.players):
        scratch.policies[seat] = LOWEST
    for rank in range(RANKS):
        roles[rank], t.role[rank] = t.role[rank], 0
    redeal(t, viewer, net, scratch)
    for rank in range(RANKS):
        t.role[rank] = roles[rank]


@compiled
def roll_out(request: Request, net: Weights, scratch: Scratch) -> None:
    """Play each of `count` moves out on the same deals, and count the hats of `request.seat`."""
    t, viewer, scratch.pause_at, remembering = scratch.game, request.seat, 1 << 62, False
    for seat in range(request.table.players):
        remembering |= remembers_pickups(request.policies[seat])
    while request.deals < request.most_deals and scratch.simulated < MOVES_A_CALL:
        redeal_evenly(request.table, viewer, net, scratch)
        random = scratch.random
        for index in range(request.count):
            scratch.game, scratch.pickups, scratch.random = request.table, request.pickups, random
            seat, move = viewer, request.moves[index]
            if kind_of(move) in (SWAP, STACK):
                step(t, seat, move)
                move = move_of(READY, 0, 0)
            while True:
                if remembering:
                    step_and_remember(t, seat, move, scratch)
                else:
                    step(t, seat, move)
                scratch.simulated += 1
                # A seat that has laid its last card is not safe until its turn is over.
                if t.phase == OVER or not (size(t, viewer) or t.turn == viewer):
                    break
                seat = mover(t)
                move = any_move(t, seat, request.policies[seat], net, scratch)
            request.hats[index] += t.phase == OVER and t.turn == viewer
        # Jump ahead, so that the next deal shares no random numbers with these playouts.
        scratch.random = random + np.uint64(1 << 40)
        request.deals += 1
    request.unfinished = request.deals < request.most_deals
