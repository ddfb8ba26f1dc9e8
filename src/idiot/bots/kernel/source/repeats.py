"""Moves that go round in a circle. The keys are the kernel's copy of engine/repeats.py."""

from __future__ import annotations

import numpy as np

from idiot.bots.kernel.layout import PICKUP, PLAYING, RANKS
from idiot.bots.kernel.source.compiling import Scratch, Table, compiled, inline
from idiot.bots.kernel.source.table import in_sight, move_of
from idiot.bots.kernel.source.transition import step
from idiot.engine.repeats import KEY_BASE, PICKUPS_KEPT


@inline
def mixed(key: int, number: int) -> int:
    return int(np.int64(np.uint64(key) * np.uint64(KEY_BASE) + np.uint64(number)))


@inline
def finished_key(key: int) -> int:
    """The best-mixed 31 bits of a hash."""
    return int(np.int64(np.uint64(mixed(key, 0)) >> np.uint64(33)))


@compiled
def pickup_key(t: Table) -> int:
    key = 4 * (t.turn + 32 * t.stock_size) + t.direction + 1
    for seat in range(t.players):
        known = 0
        for rank in range(RANKS):
            known += t.known[seat, rank] * (1 << 4 * rank)
        sizes = t.hand_count[seat] + 512 * (t.up_count[seat] + 512 * t.down_count[seat])
        key = mixed(mixed(key, sizes), known)
    return finished_key(key)


@compiled
def step_and_remember(t: Table, seat: int, move: int, scratch: Scratch) -> None:
    """Make a move in a real game, and keep the key of the position if a pile was picked up."""
    scratch.trial = t
    step(t, seat, move)
    picked_up = False
    for other in range(t.players):
        picked_up |= in_sight(t, other) > in_sight(scratch.trial, other)
    if picked_up and scratch.trial.phase >= PLAYING:
        scratch.pickups.keys[scratch.pickups.count % PICKUPS_KEPT] = pickup_key(t)
        scratch.pickups.count += 1


@compiled
def times_met(key: int, scratch: Scratch) -> int:
    times = 0
    for index in range(min(scratch.pickups.count, PICKUPS_KEPT)):
        times += scratch.pickups.keys[index] == key
    return times


@compiled
def goes_round(t: Table, seat: int, move: int, scratch: Scratch) -> bool:
    """True if `move`, or a pick-up in answer to it, would bring back a position that was met.

    That matters only once some position has come back. A circle has at least two pick-ups, so it
    is still left before any of its positions is met a third time.
    """
    has_come_back = False
    for index in range(min(scratch.pickups.count, PICKUPS_KEPT)):
        has_come_back |= times_met(scratch.pickups.keys[index], scratch) > 1
    if not has_come_back:
        return False
    scratch.trial = t
    after = scratch.trial
    step(after, seat, move)
    if after.phase == PLAYING and after.pile_size:
        step(after, after.turn, move_of(PICKUP, 0, 0))
    return not after.pile_size and times_met(pickup_key(after), scratch) > 0
