"""Playouts that learn, for the coach's chances once two players are left and the stock is gone.

Such an ending turns on exact lines that the network misses, but its positions come up again and
again. So the playouts remember how each move has fared, and choose by that as a tree search does
(PUCT). Each playout adds one position to what is remembered.
"""

from __future__ import annotations

import math

import numpy as np

from idiot.bots.kernel.layout import MOST_EDGES, NETWORK, OVER, RANKS
from idiot.bots.kernel.source.compiling import (
    LONGEST_PATH,
    Request,
    Scratch,
    Table,
    Weights,
    compiled,
    inline,
)
from idiot.bots.kernel.source.features import list_options
from idiot.bots.kernel.source.legal import mover
from idiot.bots.kernel.source.network import exp, network_move, rate_options, risk, run_network
from idiot.bots.kernel.source.playouts import cut_short, quick_move
from idiot.bots.kernel.source.policies import in_turn
from idiot.bots.kernel.source.repeats import finished_key, mixed, pickup_key
from idiot.bots.kernel.source.transition import step

# A share of hats is stored as a whole number out of this.
ALL_HATS = 60_000
# This share of the exploring is spread evenly, so that it reaches moves that the network scorns.
OPEN_MIND = 0.4
MOST_VISITS, SLOTS_TRIED = 60_000, 8


@compiled
def position_key(t: Table, seat: int) -> int:
    """A hash of what `seat` can see."""
    hand = pile = up = 0
    for rank in range(RANKS):
        hand += t.hand[seat, rank] * (1 << 4 * rank)
        pile += t.pile[rank] * (1 << 4 * rank)
    for other in range(t.players):
        up = mixed(up, t.up_ranks[other])
    key = mixed(mixed(mixed(mixed(pickup_key(t), hand), pile), up), t.runs)
    return mixed(mixed(key, t.phase + 8 * t.floor), t.skips + 64 * t.goes_again)


@inline
def slot_of(request: Request, key: int) -> int:
    """The slot that has this key, or else an empty one for it. It is -1 if there is neither."""
    for tried in range(SLOTS_TRIED):
        slot = (key + tried) % MOST_EDGES
        if request.memory.keys[slot] == key or not request.memory.visits[slot]:
            return slot
    return -1


@compiled
def recall(request: Request, position: int, n: int, scratch: Scratch) -> int:
    """Fill `scratch.slots` for the `n` options, and return how often they were tried in all."""
    visits = 0
    for index in range(n):
        slot = slot_of(request, finished_key(mixed(position, scratch.options[index])))
        scratch.slots[index] = slot
        visits += request.memory.visits[slot] if slot >= 0 else 0
    return visits


@compiled
def most_promising(request: Request, n: int, visits: int, favourite: int, scratch: Scratch) -> int:
    """The option with the fewest hats so far, less a bonus for those that are little tried."""
    memory, top, odds, usual = request.memory, scratch.ratings[favourite], 0.0, 0.0
    for index in range(n):
        scratch.ratings[index] = exp(scratch.ratings[index] - top)
        odds += scratch.ratings[index]
        if scratch.slots[index] >= 0:
            slot = scratch.slots[index]
            usual += np.int64(memory.hats[slot]) * memory.visits[slot] / (ALL_HATS * visits)
    best, lowest = favourite, 1e9
    for index in range(n):
        slot = scratch.slots[index]
        tried = memory.visits[slot] if slot >= 0 else 0
        score = memory.hats[slot] / ALL_HATS if tried else usual
        prior = (1 - OPEN_MIND) * scratch.ratings[index] / odds + OPEN_MIND / n
        score -= request.exploring * prior * math.sqrt(visits) / (1 + tried)
        # A move that has never ended in the hat needs no rival.
        score -= 100 * (tried > 0 and memory.hats[slot] == 0)
        if slot >= 0 and score < lowest:
            best, lowest = index, score
    return best


@compiled
def learn(request: Request, steps: int, hat: float, scratch: Scratch) -> None:
    """Later results count for more, because the play that gave them was better."""
    memory = request.memory
    for index in range(steps):
        key, own = scratch.path[index], scratch.path_seats[index] == request.seat
        slot = slot_of(request, key)
        if slot >= 0:
            visits = min(memory.visits[slot] + 1, MOST_VISITS)
            hats = np.int64(memory.hats[slot])
            hats += round(2 * (ALL_HATS * (hat if own else 1 - hat) - hats) / (visits + 1))
            memory.keys[slot], memory.visits[slot], memory.hats[slot] = key, visits, hats


@compiled
def learn_ending(request: Request, net: Weights, scratch: Scratch) -> float:
    """Play `scratch.trial` out, and return the viewer's chance of the hat.

    A `hurried` playout takes the network's estimate as soon as it leaves what is remembered.
    """
    t, steps, added = scratch.trial, 0, False
    cut_short(t)
    while t.phase != OVER:
        seat = mover(t)
        learns = scratch.policies[seat] == NETWORK and in_turn(t, seat) and steps < LONGEST_PATH
        n = list_options(t, seat, scratch) if learns else 0
        if n > 1:
            position = position_key(t, seat)
            visits = recall(request, position, n, scratch)
            # Remembered moves would go round a circle for ever, where the network's vary.
            for index in range(steps):
                visits *= scratch.path_positions[index] != position
            if added and not visits and request.hurried:
                run_network(t, seat, net, scratch)
                guess = min(1.0, risk(t, seat, net, scratch))
                guess = guess if seat == request.seat else 1 - guess
                learn(request, steps, guess, scratch)
                return guess
            if visits:
                run_network(t, seat, net, scratch)
                favourite = rate_options(t, n, net, scratch)
                move = scratch.options[most_promising(request, n, visits, favourite, scratch)]
            else:
                move = network_move(t, seat, net, scratch)
            if visits or not added:
                added |= not visits
                scratch.path[steps] = finished_key(mixed(position, move))
                scratch.path_positions[steps], scratch.path_seats[steps] = position, seat
                steps += 1
        else:
            move = quick_move(t, seat, scratch.policies[seat], net, scratch)
        step(t, seat, move)
        scratch.simulated += 1
    hat = 1.0 if t.turn == request.seat else 0.0
    learn(request, steps, hat, scratch)
    return hat
