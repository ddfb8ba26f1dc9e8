"""Moves as actions, and games as observations: the kernel's copy of lab/encoding.py."""

from __future__ import annotations

from idiot.bots.kernel.layout import (
    ADDING,
    AIM,
    AIMING,
    CALL,
    CALLED,
    COVERING,
    FLIP,
    OVER,
    PASS,
    PICKUP,
    PLAY,
    RANKS,
    READY,
    STACK,
    SWAP,
    SWAPPING,
)
from idiot.bots.kernel.source.compiling import Scratch, Table, compiled, inline
from idiot.bots.kernel.source.legal import pickup_with
from idiot.bots.kernel.source.table import count_of, jokers_of, kind_of, move_of, rank_of
from idiot.engine import JOKER
from idiot.lab.kernel.layout import STANDS_IN
from idiot.lab.kernel.source.memory import Batch, Game, Observation
from idiot.lab.kernel.source.pile import rank_at, ranked_size, run_on_top, shown_rank
from idiot.lab.kernel.source.zones import subtract, write_zeros, write_zone

WIDTH = 14
# Where each part of an observation begins. Those that have an entry for each rank begin at the 2.
HAND, DRAWN, PILE, BURNT, TOP, TO_BEAT, CALLING, FLAGS = range(7, 106, WIDTH)
FIRST_SEAT, SEAT_SIZE = FLAGS + 10, 5 + 2 * WIDTH


@inline
def to_the_left(t: Table, seat: int, other: int) -> int:
    return int(other - seat + t.players * (other < seat))


@inline
def action_of(batch: Batch, t: Table, seat: int, move: int) -> int:
    kind, rank, count, jokers = kind_of(move), rank_of(move) - 2, count_of(move), jokers_of(move)
    if jokers:
        mixture = batch.real_counts * (jokers - 1) + count - jokers
        return int(batch.jokers + (WIDTH - 1) * mixture + rank)
    if kind == PLAY:
        return int(batch.plays + WIDTH * (count - 1) + rank)
    if kind == PICKUP:
        return int(batch.pickups + rank) if count else 0
    if kind == FLIP:
        beyond = count - (batch.calls - batch.flips)
        return int(batch.flips + count if beyond < 0 else batch.last_flips + beyond)
    if kind == SWAP:
        return int(batch.swaps + WIDTH * rank + count - 2)
    if kind == STACK:
        return int(batch.stacks + WIDTH * (to_the_left(t, seat, count - 1) if count else 0) + rank)
    if kind == CALL:
        return int(batch.calls + rank)
    if kind == AIM:
        return int(batch.aims + to_the_left(t, seat, count) - 1)
    return 1 if kind == PASS else 2 if kind == READY else 3


@inline
def move_for(batch: Batch, t: Table, seat: int, action: int) -> int:
    """The inverse of `action_of`, for an action that the caller has checked against the mask."""
    move = batch.moves[action]
    kind, rank, count = kind_of(move), rank_of(move), count_of(move)
    if kind == PICKUP and count:
        return pickup_with(t, seat, rank)
    if kind == AIM:
        return move_of(AIM, 0, (seat + count) % t.players)
    if kind == STACK and count:
        return move_of(STACK, rank, (seat + count - 1) % t.players + 1)
    return int(move)


@inline
def write_seats(t: Table, viewer: int, seen: Observation, scratch: Scratch) -> None:
    """Write each seat's part, and take the cards that lie there from `scratch.unseen`."""
    out, private = seen.values, t.phase == SWAPPING and t.private_swap > 0
    for seat in range(t.players):
        at = FIRST_SEAT + SEAT_SIZE * to_the_left(t, viewer, seat)
        out[at], out[at + 1], out[at + 2] = t.hand_count[seat], t.down_count[seat], t.ready[seat]
        out[at + 3], out[at + 4] = seat == t.turn, seat == t.dealer
        write_zone(out, at + 5, t.up[seat])
        write_zone(out, at + 5 + WIDTH, t.known[seat])
        subtract(scratch.unseen, scratch.unseen, t.up[seat])
        subtract(scratch.unseen, scratch.unseen, t.known[seat])
        if private and seat != viewer:
            write_zeros(out, at + 5)


@compiled
def write_house_rules(batch: Batch, game: Game, seen: Observation) -> None:
    t, out = game.table, seen.values
    at = FIRST_SEAT + SEAT_SIZE * t.players
    if batch.shows_only:
        free = game.declared or game.covering or t.phase == COVERING
        only = 0 if free else batch.only_on[shown_rank(game)]
        out[at] = only & 1
        for rank in range(2, RANKS):
            out[at + rank - 1] = only >> rank & 1
        at += 1 + WIDTH
    if t.private_swap:
        for seat in range(t.players):
            hidden = t.phase == SWAPPING and seat != game.viewer
            out[at + to_the_left(t, game.viewer, seat)] = t.up_count[seat] * hidden
        at += t.players
    if batch.shows_jokers:
        write_zeros(out, at)
        for index in range(t.pile_size + game.joker_waits):
            out[at + rank_at(game, index) - 2] += game.pile[index] >= STANDS_IN
        out[at + WIDTH] = game.joker_waits and t.phase != OVER
        at += WIDTH + 1
    if batch.shows_aim:
        out[at], out[at + 1], out[at + 2] = t.phase == AIMING, t.giving, t.choosing


@compiled
def write_observation(batch: Batch, game: Game, seen: Observation, scratch: Scratch) -> None:
    """Write what `game.viewer` sees. Of hidden cards it reads only that seat's hand, and a sum."""
    t, viewer, out = game.table, game.viewer, seen.values
    write_zeros(out, 0)
    write_zeros(out, DRAWN)
    write_zeros(out, TOP)
    write_zeros(out, TO_BEAT)
    write_zeros(out, CALLING)
    # The phase `aim` has its entry among the house rules.
    out[t.phase - (t.phase == OVER)] = t.phase != AIMING
    # The burnt cards are those that are nowhere else.
    subtract(scratch.unseen, t.pack, t.hidden)
    subtract(scratch.unseen, scratch.unseen, t.pile)
    write_seats(t, viewer, seen, scratch)
    write_zone(out, HAND, t.hand[viewer])
    write_zone(out, PILE, t.pile)
    write_zone(out, BURNT, scratch.unseen)
    if game.joker_waits:
        out[PILE + JOKER - 2] += 1
        out[BURNT + JOKER - 2] -= 1
    if t.phase == ADDING and viewer == t.turn:
        out[DRAWN + t.top - 2] = t.drawn
    if ranked_size(game):
        out[TOP + rank_at(game, ranked_size(game) - 1) - 2] = 1
    target = t.to_beat[CALLED + game.declared if game.declared else shown_rank(game)]
    if target:
        out[TO_BEAT + (target & RANKS - 1) - 2] = 1
    if t.calling:
        out[CALLING + t.calling - 2] = 1
    out[FLAGS], out[FLAGS + 1], out[FLAGS + 2] = target >= RANKS, run_on_top(game), t.forced
    out[FLAGS + 3], out[FLAGS + 4], out[FLAGS + 5] = game.turned, t.direction < 0, t.stock_size
    out[FLAGS + 6], out[FLAGS + 7] = t.move_count / t.move_limit, t.skips
    out[FLAGS + 8], out[FLAGS + 9] = t.reverses, t.goes_again
    if batch.observation_size > FIRST_SEAT + SEAT_SIZE * t.players:
        write_house_rules(batch, game, seen)
