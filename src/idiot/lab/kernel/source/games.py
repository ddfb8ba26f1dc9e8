"""Carrying out an order for each game of a batch. `run` is the only way into batch.wasm."""

from __future__ import annotations

from ctypes import sizeof

import numpy as np

from idiot.bots.kernel.layout import OVER, READY, SWAP, SWAPPING
from idiot.bots.kernel.source.compiling import Scratch, Weights, compiled, inline
from idiot.bots.kernel.source.dealing import deal
from idiot.bots.kernel.source.ladder import any_move, remembers_pickups
from idiot.bots.kernel.source.legal import legal_moves, mover
from idiot.bots.kernel.source.table import kind_of, move_of, random_below
from idiot.bots.kernel.whole_games import STRIDE
from idiot.bots.outside import MOST_SWAPS
from idiot.lab.kernel import layout
from idiot.lab.kernel.layout import CALLER, DEAL, LAYOUT, MOST_RECORDED, WAIT
from idiot.lab.kernel.source.encoding import action_of, move_for, to_the_left, write_observation
from idiot.lab.kernel.source.memory import (
    Batch,
    Game,
    game_at,
    history_at,
    mask_at,
    observation_at,
    status_at,
)
from idiot.lab.kernel.source.pile import note_turned_card, step_game

GAME_SIZE, STATUS_SIZE = sizeof(layout.Game), sizeof(layout.Status)


@inline
def deal_next(batch: Batch, game: Game, scratch: Scratch) -> None:
    """Deal the next game of the series, and draw the learner's seat by lot."""
    game.series += np.uint64(STRIDE)
    game.deal_seed = scratch.random = game.series >> np.uint64(1)
    game.table = batch.blank
    t = game.table
    deal(t, scratch)
    learner = random_below(scratch, t.players)
    for seat in range(t.players):
        game.policies[seat] = batch.policies[to_the_left(t, learner, seat)]
    game.length = game.swaps = game.declared = game.covering = game.joker_waits = 0
    scratch.pickups.count = 0
    note_turned_card(game)


@inline
def next_move(batch: Batch, game: Game, seat: int, net: Weights, scratch: Scratch) -> int:
    """The move that is made for `seat`, or -1 if the caller must choose it."""
    t, policy = game.table, game.policies[seat]
    if policy == CALLER and t.phase == SWAPPING:
        if game.swaps == MOST_SWAPS:
            return move_of(READY, 0, 0)
        policy = batch.swapper
    return -1 if policy == CALLER else any_move(t, seat, policy, net, scratch)


@inline
def write_mask(batch: Batch, game: Game, address: int, scratch: Scratch) -> None:
    t, mask = game.table, mask_at(address).values
    for action in range(batch.mask_size):
        mask[action] = 0
    for index in range(0 if t.phase == OVER else legal_moves(t, game.viewer, scratch)):
        mask[action_of(batch, t, game.viewer, scratch.moves[index])] = 1


@compiled
def run(batch: Batch, net: Weights, scratch: Scratch) -> None:
    """Carry out each game's order, and play on until the caller must choose or the game is over."""
    if batch.layout != LAYOUT:
        batch.layout = LAYOUT
        return
    scratch.playouts, scratch.pause_at, remembering = batch.playouts, 1 << 62, False
    for seat in range(batch.blank.players):
        remembering |= remembers_pickups(batch.policies[seat])
    for row in range(batch.count):
        status = status_at(batch.statuses + row * STATUS_SIZE)
        game, status.reward = game_at(batch.games + row * GAME_SIZE), 0
        if status.order == WAIT:
            continue
        t, seat, scratch.random = game.table, game.viewer, game.random
        if remembering:
            scratch.pickups = game.pickups
        dealing, move = status.order == DEAL, -1
        if not dealing:
            move = move_for(batch, t, seat, status.order)
            game.swaps += kind_of(move) == SWAP
        while True:
            if move < 0:
                deal_next(batch, game, scratch)
            else:
                if batch.histories and game.length < MOST_RECORDED:
                    history_at(batch.histories + 4 * row * MOST_RECORDED).moves[game.length] = move
                game.length += 1
                game.swaps *= kind_of(move) != READY
                step_game(game, seat, move, remembering, scratch)
            if t.phase != OVER:
                seat = mover(t)
                move = next_move(batch, game, seat, net, scratch)
                if move < 0:
                    game.viewer = seat
                    break
            elif dealing:
                # The game was over before the caller's first choice, so another is dealt.
                move = -1
            else:
                status.reward = -(t.turn == game.viewer)
                break
        game.random = scratch.random
        if remembering:
            game.pickups = scratch.pickups
        status.seat, status.idiot = game.viewer, t.turn if t.phase == OVER else -1
        seen = observation_at(batch.observations + 4 * row * batch.observation_size)
        write_observation(batch, game, seen, scratch)
        write_mask(batch, game, batch.masks + row * batch.mask_size, scratch)
