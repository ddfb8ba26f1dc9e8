"""Moves as numbers, and views as arrays. docs/library.md specifies both layouts.

Entries for a new house rule go at the end, and only under that rule, so that indexes never move.
The lab's kernel has a copy of this, in kernel/source/encoding.py.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from operator import index
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from idiot.bots import make
from idiot.engine import (
    RANK_NAMES,
    RANKS,
    Card,
    Cards,
    Move,
    Rules,
    State,
    View,
    view_of,
)
from idiot.engine.rules import can_aim, jokers_take_ranks, pack_count

_PHASES = ("swap", "opening", "play", "cover", "add", "declare", "over")
_WIDTH = len(RANKS)
_REAL_RANKS = _WIDTH - 1
_FIRST_FLIPS, _MOST_STACKS = 5, 6
_CARDS = [Card(RANK_NAMES[rank]) for rank in RANKS]

_BARE = ("pickup", "pass", "ready", "try")
_FLIP = len(_BARE)
_CALL = _FLIP + _FIRST_FLIPS
_PICKUP = _CALL + _WIDTH
_SWAP = _PICKUP + _WIDTH
_PLAY = _SWAP + _WIDTH * _WIDTH
# The kernel numbers moves by these members of `Actions`.
ACTION_FIELDS = (
    *("flips", "calls", "pickups", "swaps", "plays"),
    *("last_flips", "stacks", "jokers", "aims", "real_counts"),
)


class Actions:
    """Numbers every possible move. Suits never matter, so an action has none."""

    flips, calls, pickups, swaps, plays = _FLIP, _CALL, _PICKUP, _SWAP, _PLAY

    def __init__(self, rules: Rules, players: int) -> None:
        self._players = players
        self.last_flips = _PLAY + _WIDTH * 4 * pack_count(rules, players)
        self.stacks = self.last_flips + max(0, rules.stacks - _FIRST_FLIPS)
        targets = players if rules.stack_face_up == "any" else bool(rules.stack_face_up)
        self.jokers = self.stacks + _WIDTH * targets
        # Jokers go with any number of real cards of their rank, from none to all.
        self.real_counts = 4 * pack_count(rules, players) + 1
        jokers = rules.jokers * pack_count(rules, players) * jokers_take_ranks(rules)
        self.aims = self.jokers + _REAL_RANKS * self.real_counts * jokers
        self.count = self.aims + (players - 1) * can_aim(rules)

    def number(self, move: Move, seat: int) -> int:
        """The action for `seat`'s move."""
        ranks = [card.rank - 2 for card in move.cards]
        if move.seat is not None:
            return self.aims + (move.seat - seat) % self._players - 1
        if jokers := move.stand_ins:
            mixture = self.real_counts * (jokers - 1) + len(ranks) - jokers
            return self.jokers + _REAL_RANKS * mixture + move.played_rank - 2
        if move.kind == "play":
            return _PLAY + _WIDTH * (len(ranks) - 1) + ranks[0]
        if move.kind == "swap":
            return _SWAP + _WIDTH * ranks[0] + ranks[1]
        if move.kind == "stack":
            to_the_left = 0 if move.onto is None else (move.onto - seat) % self._players
            return self.stacks + _WIDTH * to_the_left + ranks[0]
        if move.place is not None:
            beyond = move.place - _FIRST_FLIPS
            if beyond > self.stacks - self.last_flips:
                raise ValueError(f"These rules have no action for {move}.")
            return self.last_flips + beyond - 1 if beyond > 0 else _FLIP + move.place - 1
        if move.rank is not None:
            return _CALL + move.rank - 2
        return _PICKUP + ranks[0] if ranks else _BARE.index(move.kind)

    def move(self, action: int, seat: int) -> Move:
        """The inverse of `number`. A pick-up with face-up cards names just one of them."""
        if not 0 <= action < self.count:
            raise ValueError(f"An action is from 0 to {self.count - 1}, not {action}.")
        if action >= self.aims:
            return Move("seat", seat=(seat + 1 + action - self.aims) % self._players)
        if action >= self.jokers:
            mixture, rank = divmod(action - self.jokers, _REAL_RANKS)
            more_jokers, real = divmod(mixture, self.real_counts)
            cards = (_CARDS[rank],) * real + (_CARDS[-1],) * (more_jokers + 1)
            return Move("play", cards, rank=None if real else RANKS[rank])
        if action >= self.stacks:
            to_the_left, rank = divmod(action - self.stacks, _WIDTH)
            onto = (seat + to_the_left) % self._players if to_the_left else None
            return Move("stack", (_CARDS[rank],), onto=onto)
        if action >= self.last_flips:
            return Move("flip", place=_FIRST_FLIPS + 1 + action - self.last_flips)
        if action >= _PLAY:
            more, rank = divmod(action - _PLAY, _WIDTH)
            return Move("play", (_CARDS[rank],) * (more + 1))
        if action >= _SWAP:
            return Move("swap", tuple(_CARDS[rank] for rank in divmod(action - _SWAP, _WIDTH)))
        if action >= _PICKUP:
            return Move("pickup", (_CARDS[action - _PICKUP],))
        if action >= _CALL:
            return Move("call", rank=RANKS[action - _CALL])
        return (
            Move("flip", place=action - _FLIP + 1) if action >= _FLIP else Move.parse(_BARE[action])
        )

    def legal(self, view: View) -> dict[int, Move]:
        return {self.number(move, view.seat or 0): move for move in view.moves}

    def mask(self, legal: Iterable[int]) -> NDArray[np.int8]:
        mask = np.zeros(self.count, np.int8)
        mask[list(legal)] = 1
        return mask


class PolicyBot:
    def __init__(self, policy: Callable[[dict[str, Any]], SupportsIndex], swap: str | None) -> None:
        self._policy, self._swapper = policy, None if swap is None else make(swap, seed=0)
        self.__name__ = getattr(policy, "__name__", "policy").replace("<lambda>", "policy")

    def choose(self, view: View) -> Move | str:
        if self._swapper and view.phase == "swap":
            return self._swapper.choose(view)
        actions = Actions(view.rules, len(view.seats))
        legal = actions.legal(view)
        seen = {"observation": observation_of(view), "action_mask": actions.mask(legal)}
        return chosen(legal, self._policy(seen), "The policy")


def chosen(legal: Mapping[int, Move], action: SupportsIndex | None, who: str) -> Move:
    move = None if action is None else legal.get(index(action))
    if move is None:
        choices = ", ".join(f"{number} ({move})" for number, move in legal.items())
        raise ValueError(f"{who} can't take action {action}. Use {choices}.")
    return move


def state_of(state: State, cards: int) -> NDArray[np.float32]:
    """Every seat's observation, and then the ranks that nobody sees, with 0 for no card."""
    hidden = [(seat.down, _MOST_STACKS) for seat in state.seats] + [(state.stock, cards)]
    ranks = [[card.rank for card in zone] + [0] * (width - len(zone)) for zone, width in hidden]
    seen = [observation_of(view_of(state, seat)) for seat in range(len(state.seats))]
    return np.concatenate([*seen, *ranks], dtype=np.float32)


def observation_of(view: View) -> NDArray[np.float32]:
    """A view as an array. Seats go leftwards from the viewer, so one policy can sit anywhere."""
    assert view.seat is not None
    target, players = view.to_beat, len(view.seats)
    numbers: list[float] = [view.phase == phase for phase in _PHASES]
    for cards in view.hand, view.drawn, view.pile, view.burnt, view.ranked_pile[-1:]:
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
    shows_only, shows_jokers, shows_aim = extra_parts(view.rules)
    if shows_only:
        numbers += [view.only is not None, *(rank in (view.only or ()) for rank in RANKS)]
    if view.rules.private_swap:
        hidden = view.hidden_up or (0,) * players
        numbers += hidden[view.seat :] + hidden[: view.seat]
    if shows_jokers:
        numbers += [*map(view.joker_ranks.count, RANKS), view.joker_waits]
    if shows_aim:
        numbers += [view.phase == "aim", view.giving, view.choosing]
    return np.array(numbers, dtype=np.float32)


@lru_cache(maxsize=64)
def extra_parts(rules: Rules) -> tuple[bool, bool, bool]:
    """Whether an observation has the parts for `only`, for jokers' ranks, and for aiming."""
    only = bool(rules.follows) or any("below" in rules.powers_of(rank) for rank in RANKS)
    return only, bool(rules.jokers) and jokers_take_ranks(rules), can_aim(rules)


def _by_rank(cards: Cards) -> list[int]:
    counts = [0] * _WIDTH
    for card in cards:
        counts[card.rank - 2] += 1
    return counts
