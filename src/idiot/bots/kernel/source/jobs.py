"""What each kind of request does. `run` is the only way into the kernel."""

from __future__ import annotations

import numpy as np

from idiot.bots.kernel.layout import (
    CHOOSE,
    DEAL,
    LAYOUT,
    LIST_MOVES,
    MAKE_MOVE,
    MOST_MOVES,
    NO_MOVE,
    OPENING,
    OVER,
    PLAY_GAMES,
    REDEAL,
    ROLL_OUT,
    TO_THE_END,
    TRY_MOVES,
)
from idiot.bots.kernel.source.compiling import Request, Scratch, Table, Weights, compiled
from idiot.bots.kernel.source.dealing import deal
from idiot.bots.kernel.source.endings import learn_ending
from idiot.bots.kernel.source.ladder import any_move, remembers_pickups
from idiot.bots.kernel.source.legal import legal_moves, mover, playable
from idiot.bots.kernel.source.playouts import begin_trial, play_out, quick_move, sample_deal
from idiot.bots.kernel.source.repeats import goes_round, step_and_remember
from idiot.bots.kernel.source.rollouts import roll_out
from idiot.bots.kernel.source.search import PAUSED
from idiot.bots.kernel.source.table import in_sight, next_in, size
from idiot.bots.kernel.source.transition import step

# A call simulates at most this many moves, so that a more urgent search never waits long.
MOVES_A_CALL = 25_000


@compiled
def choose(request: Request, net: Weights, scratch: Scratch) -> None:
    """Choose the move of `request.seat`, by its policy."""
    scratch.race, seat = request.race, request.seat
    request.move = any_move(request.table, seat, request.policies[seat], net, scratch)
    request.race = scratch.race
    if request.move == PAUSED:
        request.unfinished, scratch.random = 1, request.random


@compiled
def watch_round(request: Request, index: int, net: Weights, scratch: Scratch) -> None:
    """Play a trial on to the viewer's next turn, counting what the coach may give as a reason."""
    t, viewer, picked_up, others_moved = scratch.trial, request.seat, False, False
    while OPENING < t.phase < OVER and size(t, viewer):
        seat = mover(t)
        if seat == viewer and others_moved:
            blind = not (t.hand_count[seat] or t.up_count[seat])
            request.stuck_next[index] += seat == t.turn and not (blind or playable(t, seat))
            break
        known = in_sight(t, seat)
        step(t, seat, quick_move(t, seat, scratch.policies[seat], net, scratch))
        others_moved |= seat != viewer
        picked_up |= seat != viewer and in_sight(t, seat) > known
    request.other_picks_up[index] += picked_up


@compiled
def try_moves(request: Request, net: Weights, scratch: Scratch) -> None:
    """Play each of `count` moves out on the same deals, until `most_deals` or `budget`."""
    for index in range(request.count):
        move = request.moves[index]
        circles = move != NO_MOVE and goes_round(request.table, request.seat, move, scratch)
        request.goes_round[index] = circles
    while request.deals < request.most_deals:
        if request.simulated + scratch.simulated >= request.budget:
            break
        if scratch.simulated >= scratch.pause_at:
            request.unfinished = 1
            break
        sample_deal(request.table, request.seat, net, scratch)
        first, random = 0.0, scratch.random
        for index in range(request.count):
            begin_trial(request.seat, request.moves[index], scratch)
            if not request.hurried:
                watch_round(request, index, net, scratch)
            if request.exploring:
                begin_trial(request.seat, request.moves[index], scratch)
                hat = learn_ending(request, net, scratch)
            else:
                hat = play_out(scratch.trial, request.seat, TO_THE_END, net, scratch)
            first, scratch.random = first if index else hat, random
            request.hats[index] += hat
            request.squares[index] += (hat - first) * (hat - first)
        # Jump ahead, so that the next deal shares no random numbers with these playouts.
        scratch.random += np.uint64(1 << 40)
        request.deals += 1
    request.simulated += scratch.simulated


@compiled
def place_the_rest(t: Table, request: Request, place: int) -> None:
    """Finish the places: the seats that are still in, by cards left, and then the idiot."""
    placed = 1 << t.turn
    for _ in range(t.left - 1):
        seat, best = t.turn, -1
        for _ in range(t.left - 1):
            seat = next_in(t, seat, t.direction)
            if not placed >> seat & 1 and (best < 0 or size(t, seat) < size(t, best)):
                best = seat
        request.places[place], placed, place = best, placed | 1 << best, place + 1
    request.places[place] = t.turn


@compiled
def play_games(request: Request, net: Weights, scratch: Scratch) -> None:
    """Deal and play `count` games, whose seeds are `stride` apart, without a pause."""
    t, scratch.pause_at, searching = scratch.game, 1 << 62, False
    for seat in range(request.table.players):
        searching |= remembers_pickups(request.policies[seat])
    for game in range(request.count):
        scratch.random = (request.random + np.uint64(game) * request.stride) >> np.uint64(1)
        scratch.game = request.table
        deal(t, scratch)
        moves, place, left, scratch.pickups.count = 0, game * t.players, t.players, 0
        while t.phase != OVER:
            seat = mover(t)
            move = any_move(t, seat, request.policies[seat], net, scratch)
            if searching:
                step_and_remember(t, seat, move, scratch)
            else:
                step(t, seat, move)
            moves += 1
            if t.left < left:
                request.places[place], place, left = seat, place + 1, t.left
        place_the_rest(t, request, place)
        request.lengths[game] = moves
        request.called += t.move_count >= t.move_limit
        request.longest = max(request.longest, t.move_count)


@compiled
def run(request: Request, net: Weights, scratch: Scratch) -> None:
    if request.layout != LAYOUT:
        request.layout = LAYOUT
        return
    t, job, request.unfinished = request.table, request.job, 0
    scratch.random, scratch.playouts = request.random, request.playouts
    scratch.simulated, scratch.pause_at, scratch.race.deals = 0, MOVES_A_CALL, 0
    scratch.pickups = request.pickups
    for seat in range(t.players):
        scratch.assumed[seat] = request.assumed[seat]
    if job == DEAL:
        deal(t, scratch)
        request.seat = mover(t)
    elif job == MAKE_MOVE:
        step_and_remember(t, request.seat, request.move, scratch)
        request.pickups = scratch.pickups
        request.seat = t.turn if t.phase == OVER else mover(t)
    elif job == REDEAL:
        sample_deal(t, request.seat, net, scratch)
        request.table = scratch.sample
    elif job == LIST_MOVES:
        request.count = legal_moves(t, request.seat, scratch)
        for index in range(min(request.count, MOST_MOVES)):
            request.moves[index] = scratch.moves[index]
    elif job == CHOOSE:
        choose(request, net, scratch)
    elif job == TRY_MOVES:
        try_moves(request, net, scratch)
    elif job == PLAY_GAMES:
        play_games(request, net, scratch)
    elif job == ROLL_OUT:
        roll_out(request, net, scratch)
    request.random = scratch.random
