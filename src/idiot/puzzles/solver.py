"""Solves a small ending exactly, by working back from every way in which it can finish.

It is for two players under the usual rules, with no stock and no face-down cards.
"""

from collections import defaultdict, deque
from collections.abc import Generator
from typing import Literal, NamedTuple, TypeAlias

from idiot import engine
from idiot.engine import Cards, Move, Phase, State
from idiot.engine.cards import rank_of

# This bounds the wait for a puzzle to open, which a phone solves for itself.
MOST_POSITIONS = 2500
Idea: TypeAlias = Literal["out", "pickup", "burn", "reset", "split", "block", "lead"]


class Key(NamedTuple):
    """A position without its suits, which never matter. Each byte is a rank."""

    phase: Phase
    turn: int
    pile: bytes
    seats: tuple[tuple[bytes, bytes], ...]
    """Each seat's hand and face-up cards."""


class Outcome(NamedTuple):
    first_out: int | None
    """None if each player can hold the other off for ever."""
    moves: int
    """How many more moves that seat needs, against the longest defence."""


class TooLarge(ValueError):
    """The ending has more than `MOST_POSITIONS` positions."""


class Solution:
    """The outcome of every position that can follow an ending, whatever either player does."""

    def __init__(self, table: dict[Key, Outcome]) -> None:
        self.table = table

    def outcome(self, state: State) -> Outcome:
        return self.table.get(key_of(state), Outcome(None, 0))

    def outcomes(self, state: State) -> dict[Move, Outcome]:
        """The outcome after each legal move."""
        return {move: self.outcome(after) for move, after in _following(state)}

    def best(self, state: State) -> Move:
        """The quickest way out, or else the longest defence. A tie goes to the most cards."""

        def merit(choice: tuple[Move, Outcome]) -> tuple[bool, bool, int, int]:
            move, (first_out, moves) = choice
            wins = first_out == state.turn
            return wins, first_out is None, -moves if wins else moves, len(move.cards)

        return max(self.outcomes(state).items(), key=merit)[0]


def solve(start: State) -> Generator[None, None, Solution]:
    """It yields after each position, so that its caller can do other work. Raises `TooLarge`."""
    states = {key_of(start): start}
    leads_from: defaultdict[Key, list[Key]] = defaultdict(list)
    untried: dict[Key, int] = {}
    settled: deque[tuple[Key, Outcome]] = deque()
    waiting = deque(states.items())
    while waiting:
        key, state = waiting.popleft()
        if state.phase == "over":
            settled.append((key, Outcome(state.out[0], 0)))
            continue
        following = {key_of(after): after for _, after in _following(state)}
        untried[key] = len(following)
        for later, after in following.items():
            leads_from[later].append(key)
            if later not in states:
                states[later] = after
                waiting.append((later, after))
        if len(states) > MOST_POSITIONS:
            raise TooLarge
        yield

    # The queue stays in order of moves, so a winner meets their quickest way first, and a loser
    # meets their longest defence last.
    outcomes: dict[Key, Outcome] = {}
    while settled:
        key, outcome = settled.popleft()
        if key in outcomes:
            continue
        outcomes[key] = outcome
        for earlier in leads_from[key]:
            if states[earlier].turn == outcome.first_out:
                settled.append((earlier, Outcome(outcome.first_out, outcome.moves + 1)))
                continue
            untried[earlier] -= 1
            if not untried[earlier]:
                settled.appendleft((earlier, outcome))
        yield
    return Solution(outcomes)


def idea_of(state: State, move: Move) -> Idea:
    """What a move does, in a word that can point towards it without naming its cards."""
    after, events = engine.apply_legal(state, state.turn, move)
    if after.phase == "over":
        return "out"
    if move.kind == "pickup":
        return "pickup"
    if any(event.type == "burn" for event in events):
        return "burn"
    if after.phase == "cover":
        return "reset"
    if any(card.rank == move.cards[0].rank for card in after.seats[state.turn].hand):
        return "split"
    replies = engine.legal_moves(after, after.turn)
    return "lead" if any(reply.kind == "play" for reply in replies) else "block"


def _following(state: State) -> list[tuple[Move, State]]:
    moves = engine.legal_moves(state, state.turn)
    return [(move, engine.apply_legal(state, state.turn, move)[0]) for move in moves]


def key_of(state: State) -> Key:
    seats = tuple((_ranks(seat.hand), _ranks(seat.up)) for seat in state.seats)
    return Key(state.phase, state.turn, bytes(map(rank_of, state.pile)), seats)


def _ranks(cards: Cards) -> bytes:
    return bytes(sorted(map(rank_of, cards)))
