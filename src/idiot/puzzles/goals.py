"""What a player is trying to do in a game from a position."""

from typing import Literal, NamedTuple, Protocol, TypeAlias

from idiot.engine import Cards, Move, State
from idiot.engine.moves import READY
from idiot.puzzles.solver import Solution

Verdict: TypeAlias = Literal["met", "missed"]


class Goal(Protocol):
    @property
    def seat(self) -> int:
        """The player's seat."""

    def verdict(self, state: State) -> Verdict | None:
        """None while the goal can still be met."""

    def is_over(self, state: State) -> bool:
        """A missed goal may be played on, to show why it was missed."""

    def best(self, state: State) -> Move | None:
        """The best move for the seat whose turn it is, if that is known for certain."""


class OutFirst(NamedTuple):
    """Get out first from a solved ending. A slower way out is as good as the quickest."""

    solution: Solution
    seat: int = 0

    def verdict(self, state: State) -> Verdict | None:
        if self.solution.outcome(state).first_out != self.seat:
            return "missed"
        return "met" if self.is_over(state) else None

    def is_over(self, state: State) -> bool:
        return state.phase == "over"

    def best(self, state: State) -> Move:
        return self.solution.best(state)


class FaceUp(NamedTuple):
    """Finish the swap with these ranks face up."""

    wanted: Cards
    seat: int = 0

    def verdict(self, state: State) -> Verdict | None:
        if not self.is_over(state):
            return None
        return "met" if self._swap(state) is None else "missed"

    def is_over(self, state: State) -> bool:
        return state.phase != "swap"

    def best(self, state: State) -> Move:
        return self._swap(state) or READY

    def _swap(self, state: State) -> Move | None:
        own, ranks = state.seats[self.seat], {card.rank for card in self.wanted}
        better = (card for card in own.hand if card.rank in ranks)
        worse = (card for card in own.up if card.rank not in ranks)
        return next((Move("swap", pair) for pair in zip(better, worse, strict=False)), None)


class Escape(NamedTuple):
    """Do not be the idiot, in a game with hidden cards."""

    seat: int

    def verdict(self, state: State) -> Verdict | None:
        if not self.is_over(state):
            return None
        return "missed" if state.idiot == self.seat else "met"

    def is_over(self, state: State) -> bool:
        return state.phase == "over" or self.seat in state.out

    def best(self, state: State) -> None:
        return None
