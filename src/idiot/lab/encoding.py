"""Moves as numbers, and views as arrays. docs/library.md has both layouts, which are promises."""

from typing import get_args

import numpy as np
from numpy.typing import NDArray

from idiot.engine import RANKS, Cards, Move, Phase, Rules, View
from idiot.engine.rules import pack_count

_PHASES = get_args(Phase)
_WIDTH = len(RANKS)
_MOST_STACKS = 5

_BARE = ("pickup", "pass", "ready", "try")
_FLIP = len(_BARE)
_CALL = _FLIP + _MOST_STACKS
_PICKUP = _CALL + _WIDTH
_SWAP = _PICKUP + _WIDTH
_PLAY = _SWAP + _WIDTH * _WIDTH


def action_count(rules: Rules, players: int) -> int:
    return _PLAY + _WIDTH * 4 * pack_count(rules, players)


def action_of(move: Move) -> int:
    """Suits never matter, so an action has none."""
    ranks = [card.rank - 2 for card in move.cards]
    if move.kind == "play":
        return _PLAY + _WIDTH * (len(ranks) - 1) + ranks[0]
    if move.kind == "swap":
        return _SWAP + _WIDTH * ranks[0] + ranks[1]
    if move.place is not None:
        return _FLIP + move.place - 1
    if move.rank is not None:
        return _CALL + move.rank - 2
    return _PICKUP + ranks[0] if ranks else _BARE.index(move.kind)


def observation_of(view: View) -> NDArray[np.float32]:
    """Seats are listed from the viewer's leftwards, so that one policy can sit anywhere."""
    assert view.seat is not None
    target, players = view.to_beat, len(view.seats)
    numbers: list[float] = [view.phase == phase for phase in _PHASES]
    for cards in view.hand, view.drawn, view.pile, view.burnt, view.pile[-1:]:
        numbers += _by_rank(cards)
    for rank in target and target.rank, view.calling:
        numbers += [rank == other for other in RANKS]
    numbers += [bool(target and target.lower), view.run, view.forced, view.turned]
    numbers += [view.direction < 0, view.stock_count, view.move_count / view.rules.move_limit]
    numbers += view.effects
    for step in range(players):
        number = (view.seat + step) % players
        seat = view.seats[number]
        numbers += [seat.hand_count, seat.down_count, seat.ready]
        numbers += [number == view.turn, number == view.dealer]
        numbers += _by_rank(seat.up) + _by_rank(seat.known)
    return np.array(numbers, dtype=np.float32)


def _by_rank(cards: Cards) -> list[int]:
    counts = [0] * _WIDTH
    for card in cards:
        counts[card.rank - 2] += 1
    return counts
