"""Game records: the rules, the names, the starting position and every move, as JSON."""

import json
from collections.abc import Generator, Iterator
from typing import Annotated, Any, NamedTuple, TypeAlias, TypeVar, cast

import msgspec

from idiot import engine
from idiot.engine import MAX_PLAYERS, Event, IllegalMove, Move, Rules, RulesError, State
from idiot.game.files import decode, without_fence

_T = TypeVar("_T")

FORMAT, VERSION = "idiot-record", 1
RECORD_LIMIT = 5_000_000
# No rules, names or position are nearly this long.
_LONGEST_PART = 200_000
_MOVES_BETWEEN_YIELDS = 20
_NEWER = "This record was made by a newer version of Idiot. Update Idiot to open it."
_UNKNOWN_RULE = ("unknown_option", "unknown_value", "unknown_power")
_MISSING = msgspec.Raw()


class About(NamedTuple):
    """What a record knows beyond the game itself. `bots` and `faces` are by seat, or empty."""

    bots: tuple[str | None, ...] = ()
    faces: tuple[str | None, ...] = ()
    hat: str | None = None
    rules_name: str | None = None


class Record(NamedTuple):
    start: State
    names: tuple[str, ...]
    moves: tuple[tuple[int, Move], ...]
    """Each move, with all its suits, after the seat that made it."""
    called: bool = False
    """True if the host called the game after the last move."""
    about: About = About()

    def steps(self) -> Iterator[tuple[State, list[Event]]]:
        """The state after each move, and after a call, with all that happened."""
        state = self.start
        for seat, move in self.moves:
            state, events = engine.apply_legal(state, seat, move)
            yield state, events
        if self.called:
            yield engine.call_game(state)


class RecordError(ValueError):
    """A record that cannot be opened. `code` and `details` let it be worded in any language."""

    def __init__(self, message: str, code: str = "record_damaged", **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        defaults = {"fault": "part", "cause": message} if code == "record_damaged" else {}
        self.details = defaults | details


_Word: TypeAlias = Annotated[str, msgspec.Meta(max_length=100)]
_BySeat: TypeAlias = Annotated[tuple[_Word | None, ...], msgspec.Meta(max_length=MAX_PLAYERS)]


class _Turn(msgspec.Struct, gc=False):
    seat: int
    move: str


class _File(msgspec.Struct):
    """A record file, whose parts are not parsed until the version and their sizes are checked."""

    format: str
    version: int
    rules: msgspec.Raw = _MISSING
    names: msgspec.Raw = _MISSING
    start: msgspec.Raw = _MISSING
    moves: msgspec.Raw = _MISSING
    called: bool = False
    bots: _BySeat = ()
    faces: _BySeat = ()
    hat: _Word | None = None
    rules_name: _Word | None = None


def write_record(record: Record) -> bytes:
    """A record file. It has one move to a line, so that it can be read and compared as text."""
    head = {
        "format": FORMAT,
        "version": VERSION,
        "rules": record.start.rules.to_dict(),
        # JSON readers refuse a lone surrogate, so it becomes a question mark.
        "names": [name.encode(errors="replace").decode() for name in record.names],
        "bots": record.about.bots or [None] * len(record.names),
        **{key: value for key, value in record.about._asdict().items() if value},
        "start": engine.write_position(record.start),
        "called": record.called,
    }
    # The file is pure ASCII, whatever the names are, so no editor can get its encoding wrong.
    fields = "".join(f' "{key}": {json.dumps(value)},\n' for key, value in head.items())
    moves = ",".join(f'\n  {{"seat": {seat}, "move": "{move}"}}' for seat, move in record.moves)
    return f'{{\n{fields} "moves": [{moves}\n ]\n}}\n'.encode()


def read_record(data: bytes, max_moves: int | None = None) -> tuple[Record, State]:
    """The record and the state that it ends in, with every move checked.

    A record with more than `max_moves` moves is refused before any is played.
    """
    reading = reading_record(data, max_moves)
    while True:
        try:
            next(reading)
        except StopIteration as done:
            return cast(tuple[Record, State], done.value)


def reading_record(
    data: bytes, max_moves: int | None = None
) -> Generator[None, None, tuple[Record, State]]:
    """`read_record`, yielding now and then so that its caller can do other work."""
    file = _read_file(data)
    yield
    turns = _part(file.moves, "moves", list[_Turn], RECORD_LIMIT)
    if max_moves is not None and len(turns) > max_moves:
        message = f"This record has more than {max_moves} moves."
        raise RecordError(message, "too_long_to_review", most=max_moves)
    start = state = _read_start(file)
    names = _part(file.names, "names", list[str])
    by_seat = {"names": names, "bots": file.bots or names, "faces": file.faces or names}
    for what, listed in by_seat.items():
        if len(listed) != len(start.seats):
            raise RecordError(f"This record has {len(listed)} {what} for {len(start.seats)} seats.")
    moves = []
    # A long game repeats its moves, and sharing them spares the garbage collector a long pause.
    shared: dict[tuple[int, Move], tuple[int, Move]] = {}
    for number, turn in enumerate(turns, start=1):
        if number % _MOVES_BETWEEN_YIELDS == 1:
            yield
        try:
            move = engine.resolve(state, turn.seat, turn.move)
        except IllegalMove as cause:
            message = f"This record is damaged at move {number}: {cause}"
            raise RecordError(message, "record_move", number=number, cause=str(cause)) from None
        state, _ = engine.apply_legal(state, turn.seat, move)
        moves.append(shared.setdefault((turn.seat, move), (turn.seat, move)))
    if file.called:
        if state.phase == "over":
            raise RecordError("This record says that the game was called, but it was played out.")
        state, _ = engine.call_game(state)
    about = About(file.bots if any(file.bots) else (), file.faces, file.hat, file.rules_name)
    return Record(start, tuple(names), tuple(moves), file.called, about), state


def _read_file(data: bytes) -> _File:
    if len(data) > RECORD_LIMIT:
        raise RecordError("A record can be 5 MB at most.", "record_too_big")
    text = without_fence(decode(data))
    try:
        file = msgspec.json.decode(text, type=_File)
    except (ValueError, RecursionError) as cause:
        fault = "part" if FORMAT in text else "foreign" if text.strip() else "empty"
        raise RecordError(f"This is not a whole game record: {cause}.", fault=fault) from None
    if file.format != FORMAT or file.version < 1:
        raise RecordError("This is not a record of a game of Idiot.", fault="foreign")
    if file.version > VERSION:
        raise RecordError(_NEWER, "record_newer")
    return file


def _read_start(file: _File) -> State:
    rules = _part(file.rules, "rules", dict[str, Any])
    position = _part(file.start, "start", dict[str, Any])
    try:
        return engine.read_position(position, Rules.from_dict(rules))
    except ValueError as cause:
        if isinstance(cause, RulesError) and cause.code in _UNKNOWN_RULE:
            raise RecordError(f"{_NEWER} ({cause})", "record_newer") from None
        message = f"This record's rules or starting position are damaged: {cause}"
        raise RecordError(message) from None


def _part(raw: msgspec.Raw, name: str, kind: type[_T], longest: int = _LONGEST_PART) -> _T:
    if not raw:
        raise RecordError(f"This record is damaged: it has no `{name}`.")
    if len(raw) > longest:
        raise RecordError(f"This record is damaged: `{name}` is far too long.")
    try:
        return msgspec.json.decode(raw, type=kind)
    except (msgspec.DecodeError, RecursionError) as cause:
        raise RecordError(f"This record is damaged in `{name}`: {cause}.") from None
