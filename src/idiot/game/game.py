"""`Game`: a mutable handle on the engine's frozen state, which remembers its moves."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from os import PathLike
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from idiot import engine
from idiot.engine import Event, Move, Phase, Position, Rules, State, View
from idiot.engine.choice import check_seat
from idiot.engine.errors import checked_seed, shown
from idiot.engine.opening import Step
from idiot.engine.printable import Printable
from idiot.engine.rules import DEFAULT_RULES, check_players
from idiot.game.files import read_at_most, write_atomically
from idiot.game.record import RECORD_LIMIT, About, Record, read_record, write_record


class Game(Printable):
    """One game of Idiot, from the deal to the hat."""

    _start: State
    _state: State
    _moves: list[tuple[int, Move]]
    _offered: list[Move]
    _called: bool
    _about: About
    _past: list[Step]
    """A cache of the state and events after each move, which `events` fills when called."""

    def __init__(
        self,
        players: int = 2,
        rules: Rules = DEFAULT_RULES,
        seed: int | None = None,
        dealer: int | None = None,
        names: Sequence[str] | None = None,
    ) -> None:
        """Shuffle and deal. The same seed gives the same deal; the last seat deals by default."""
        players = check_players(players)
        pack = engine.new_pack(_checked(rules), players)
        _random(seed).shuffle(pack)
        self._begin(engine.deal(pack, players, rules, dealer)[0], names)

    @classmethod
    def from_position(
        cls,
        position: Mapping[str, Any],
        rules: Rules = DEFAULT_RULES,
        names: Sequence[str] | None = None,
    ) -> "Game":
        """Start anywhere. Suits may be left out, and cards not listed count as burnt."""
        return cls._at(engine.read_position(position, _checked(rules)), names)

    @classmethod
    def from_view(cls, view: View, seed: int | None = None) -> "Game":
        """A game that agrees with `view`, with the cards that it cannot see dealt at random."""
        return cls._at(engine.sample(view, Random(checked_seed(seed))), None)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Game":
        """Open a record, checking each of its moves."""
        return cls._from_record(*read_record(read_at_most(Path(path), RECORD_LIMIT)))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game so far as a record. A failed save leaves the old file as it was."""
        write_atomically(Path(path), write_record(self._record()))

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def names(self) -> tuple[str, ...]:
        """The name of each seat's player."""
        return self._names

    @property
    def bots(self) -> tuple[str | None, ...]:
        """Each seat's level as its record gave it, or None for a person."""
        return self._about.bots or (None,) * len(self._names)

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def turn(self) -> int:
        """The seat to move: in the swap the first that is not ready, and at the end the idiot."""
        return self._state.turn

    @property
    def idiot(self) -> int | None:
        return self._state.idiot

    @property
    def places(self) -> tuple[int, ...]:
        """The seats in the order in which they went out; at the end all of them, the idiot last."""
        return self._state.places

    @property
    def history(self) -> tuple[tuple[int, Move], ...]:
        """Each seat and move so far."""
        return tuple(self._moves)

    def view(self, seat: int | None) -> View:
        """What `seat` can see; None is a spectator."""
        if seat is not None:
            seat = check_seat(self._state, seat)
        return engine.view_of(self._state, seat)

    def events(self, seat: int | None, since: int = 0) -> list[Event]:
        """What `seat`, or a spectator, saw happen from `history[since]` on."""
        if seat is not None:
            seat = check_seat(self._state, seat)
        past = self._past
        for mover, move in self._moves[len(past) :]:
            past.append(engine.apply_legal(past[-1][0] if past else self._start, mover, move))
        events = [event for _, told in past[since:] for event in told]
        if self._called:
            events += engine.call_game(past[-1][0] if past else self._start)[1]
        return [copy(event).seen_by(seat) for event in events]

    def legal_moves(self, seat: int | None = None) -> list[Move]:
        """One move for each rank and count, for `seat` or else the seat to move."""
        if seat is not None:
            return engine.legal_moves(self._state, check_seat(self._state, seat))
        self._offered = engine.legal_moves(self._state, self._state.turn)
        return self._offered.copy()

    def play(self, move: Move | str, seat: int | None = None) -> list[Event]:
        """Make a move, and return what happened as its player saw it.

        Raises `IllegalMove`, and changes nothing, if it is unreadable or not allowed.
        """
        state = self._state
        # A move straight from `legal_moves` needs no second check.
        if seat is not None or isinstance(move, str) or id(move) not in map(id, self._offered):
            seat = state.turn if seat is None else check_seat(state, seat)
            move = engine.resolve(state, seat, move)
        else:
            seat = state.turn
        self._state, events = engine.apply_legal(state, seat, move)
        self._moves.append((seat, move))
        self._offered = []
        return events

    def position(self) -> Position:
        """The whole state, hidden cards too, in the form that `from_position` takes."""
        return engine.write_position(self._state)

    def copy(self) -> "Game":
        twin = self._at(self._start, self._names)
        twin._state, twin._moves, twin._called = self._state, self._moves.copy(), self._called
        twin._about = self._about
        return twin

    __copy__ = copy

    def replay(self) -> Iterator["Game"]:
        """The game as it stood at the start, after each move, and after the host called it.

        Each is a game of its own that starts from that position, and can be played on.
        """
        yield self._at(self._start, self._names)
        for state, _ in self._record().steps():
            yield self._at(state, self._names)

    def __repr__(self) -> str:
        return f"Game.from_position({self.position()!r}, {self.rules!r})"

    def _begin(self, start: State, names: Sequence[str] | None) -> None:
        players = len(start.seats)
        if names is None:
            names = usual_names(players)
        if isinstance(names, str) or [type(name) for name in names] != [str] * players:
            raise ValueError(f"names must be {players} strings, not {shown(names)}.")
        self._names = tuple(names)
        self._start = self._state = start
        self._moves = []
        self._offered = []
        self._called = False
        self._about = About()
        self._past = []

    @classmethod
    def _at(cls, start: State, names: Sequence[str] | None) -> "Game":
        game = cls.__new__(cls)
        game._begin(start, names)
        return game

    @classmethod
    def _from_record(cls, record: Record, end: State) -> "Game":
        game = cls._at(record.start, record.names)
        game._state, game._moves, game._called = end, list(record.moves), record.called
        game._about = record.about
        return game

    def _record(self) -> Record:
        return Record(self._start, self._names, tuple(self._moves), self._called, self._about)


def record_of(game: Game) -> Record:
    """The game's record, for the packages that work on the engine's states."""
    return game._record()


def game_of(data: bytes, max_moves: int | None = None) -> Game:
    """`Game.load`, for a record that is not in a file."""
    return Game._from_record(*read_record(data, max_moves))


def game_from(record: Record, end: State) -> Game:
    """The game of a record that has been checked, and that ends in `end`."""
    return Game._from_record(record, end)


def usual_names(players: int) -> tuple[str, ...]:
    return tuple(f"Player {seat + 1}" for seat in range(players))


def _checked(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise ValueError(f"rules must be a Rules, such as Rules.preset('pub'), not {shown(rules)}.")
    return rules


def _random(seed: int | None) -> Random:
    return SystemRandom() if seed is None else Random(checked_seed(seed))
