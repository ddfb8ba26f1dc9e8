"""One game's moves after any undos, gathered from the outcomes in the log."""

from collections.abc import Iterator, Sequence

from idiot import engine
from idiot.engine import Event, Move, Rules, State
from idiot.room.entries import Outcome, SeatMove


class History:
    def __init__(self, dealt: Outcome) -> None:
        assert dealt.deal
        self.dealt = dealt
        self.names = dealt.deal.names
        self.start = engine.read_position(dealt.deal.position, Rules.from_dict(dealt.deal.rules))
        self.moves: list[SeatMove] = []
        self.called = False
        self.choices: list[int] = []
        """The indexes in `moves` that a person chose. An undo goes back to one of these."""
        self.undone: list[list[SeatMove]] = []
        """The moves that each undo removed, while they can be redone. The latest undo is last."""
        self.by_bot: frozenset[int] = frozenset()
        """The indices of the moves that a bot chose for a person."""

    def add(self, outcome: Outcome) -> None:
        if outcome.kept is not None:
            self.undone.append(self.moves[outcome.kept :])
            del self.moves[outcome.kept :]
            self.choices.pop()
            self.by_bot = frozenset(each for each in self.by_bot if each < outcome.kept)
        elif outcome.redone:
            self.undone.pop()
        elif outcome.unready is not None:
            index = self.moves.index((outcome.unready, "ready"))
            del self.moves[index]
            self.choices = [c - (c > index) for c in self.choices if c != index]
            self.by_bot = frozenset(c - (c > index) for c in self.by_bot if c != index)
            self.undone.clear()
        elif outcome.moves:
            self.undone.clear()
        if outcome.chosen:
            self.choices.append(len(self.moves))
        if outcome.by_bot:
            self.by_bot |= {len(self.moves)}
        self.moves += outcome.moves
        self.called |= outcome.called


def replay(start: State, moves: Sequence[SeatMove]) -> Iterator[tuple[State, list[Event]]]:
    """The state after each of these moves, which were checked when they were first made."""
    state = start
    for seat, text in moves:
        state, events = engine.apply_legal(state, seat, Move.parse(text))
        yield state, events
