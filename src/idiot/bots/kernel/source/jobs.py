"""What each kind of request does. `run` is the only way into the kernel."""

from __future__ import annotations

import numpy as np

from idiot.bots.kernel.layout import (
    CHOOSE,
    COUNT_HATS,
    DEAL,
    EXPERT,
    LAYOUT,
    LIST_MOVES,
    LOWEST,
    MAKE_MOVE,
    OVER,
    PLAY_GAMES,
    RANKS,
    REDEAL,
    TACTICIAN,
    TRY_MOVES,
)
from idiot.bots.kernel.source.compiling import Request, Scratch, Table, Weights, compiled
from idiot.bots.kernel.source.dealing import deal, redeal, shuffle_rest
from idiot.bots.kernel.source.legal import legal_moves, mover
from idiot.bots.kernel.source.playouts import cut_short, quick_move, sample_deal, try_move
from idiot.bots.kernel.source.search import PAUSED, expert
from idiot.bots.kernel.source.table import random_below
from idiot.bots.kernel.source.transition import step

# Moves simulated in one call, so that a more urgent search never waits long for its turn.
MOVES_A_CALL = 60_000


@compiled
def any_move(t: Table, seat: int, policy: int, net: Weights, scratch: Scratch) -> int:
    if policy == EXPERT:
        return expert(t, seat, net, scratch)
    return quick_move(t, seat, policy, net, scratch)


@compiled
def choose(request: Request, net: Weights, scratch: Scratch) -> None:
    """The move of `seat`, by its policy."""
    scratch.race, seat = request.race, request.seat
    request.move = any_move(request.table, seat, request.policies[seat], net, scratch)
    request.race = scratch.race
    if request.move == PAUSED:
        request.unfinished, scratch.random = 1, request.random


@compiled
def try_moves(request: Request, net: Weights, scratch: Scratch) -> None:
    """Play each of `count` moves out on the same deals, until `most_deals` or `budget`."""
    while request.deals < request.most_deals:
        if request.simulated + scratch.simulated >= request.budget:
            break
        if scratch.simulated >= scratch.pause_at:
            request.unfinished = 1
            break
        sample_deal(request.table, request.seat, net, scratch)
        first = 0.0
        for index in range(request.count):
            hat = try_move(request.seat, request.moves[index], request.horizon, net, scratch)
            first = first if index else hat
            request.hats[index] += hat
            request.squares[index] += (hat - first) * (hat - first)
        request.deals += 1
    request.simulated += scratch.simulated


@compiled
def count_hats(request: Request, net: Weights, scratch: Scratch) -> None:
    """Play on again and again, shuffling only the cards that nobody has seen."""
    t, budget = request.table, request.budget
    for rank in range(RANKS):
        scratch.unseen[rank] = t.hidden[rank]
        for seat in range(t.players):
            scratch.unseen[rank] -= t.hand[seat, rank] - t.known[seat, rank]
    trial, seeds = scratch.trial, scratch.random
    while budget > 0:
        seeds = scratch.random = seeds + np.uint64(1 << 40)
        scratch.trial = t
        shuffle_rest(trial, scratch)
        cut_short(trial)
        while trial.phase != OVER:
            # A mixture, since one policy would make a close ending look certain.
            seat, policy = mover(trial), TACTICIAN if random_below(scratch, 4) else LOWEST
            step(trial, seat, quick_move(trial, seat, policy, net, scratch))
            budget -= 1
        request.hats[trial.turn] += 1
        budget -= 10


@compiled
def play_games(request: Request, net: Weights, scratch: Scratch) -> None:
    """Deal and play `count` games, whose seeds are `stride` apart, without a pause."""
    t, scratch.pause_at = scratch.game, 1 << 62
    for game in range(request.count):
        scratch.random = (request.random + np.uint64(game) * request.stride) >> np.uint64(1)
        scratch.game = request.table
        deal(t, scratch)
        while t.phase != OVER:
            seat = mover(t)
            step(t, seat, any_move(t, seat, request.policies[seat], net, scratch))
            request.simulated += 1
        request.idiots[game] = t.turn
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
    if job == DEAL:
        deal(t, scratch)
        request.seat = mover(t)
    elif job == MAKE_MOVE:
        step(t, request.seat, request.move)
        request.seat = t.turn if t.phase == OVER else mover(t)
    elif job == REDEAL:
        redeal(t, request.seat, net, scratch)
    elif job == LIST_MOVES:
        request.count = legal_moves(t, request.seat, scratch)
        for index in range(request.count):
            request.moves[index] = scratch.moves[index]
    elif job == CHOOSE:
        choose(request, net, scratch)
    elif job == TRY_MOVES:
        try_moves(request, net, scratch)
    elif job == COUNT_HATS:
        count_hats(request, net, scratch)
    elif job == PLAY_GAMES:
        play_games(request, net, scratch)
    request.random = scratch.random
