"""A game's past, from the outcomes in the log: its record, and where an undo goes back to."""

from collections.abc import Sequence

from idiot import engine
from idiot.engine import Move, Rules
from idiot.game import Record
from idiot.room.entries import Outcome, Rewind


def record(outcomes: Sequence[Outcome]) -> Record:
    """`outcomes` begin with the deal."""
    return _read(outcomes)[0]


def rewind(outcomes: Sequence[Outcome]) -> Rewind:
    """The game just before the last move that a person chose."""
    played, choices = _read(outcomes)
    state = played.start
    for seat, move in played.moves[: choices[-1]]:
        state, _ = engine.apply_legal(state, seat, move)
    return Rewind(choices[-1], engine.write_position(state))


def _read(outcomes: Sequence[Outcome]) -> tuple[Record, list[int]]:
    deal = outcomes[0].deal
    assert deal
    moves: list[tuple[int, Move]] = []
    choices: list[int] = []
    for outcome in outcomes:
        if outcome.kept is not None:
            del moves[outcome.kept :]
            choices.pop()
        if outcome.chosen:
            choices.append(len(moves))
        moves += [(seat, Move.parse(text)) for seat, text in outcome.moves]
    start = engine.read_position(deal.position, Rules.from_dict(deal.rules))
    return Record(start, deal.names, tuple(moves), outcomes[-1].called), choices
