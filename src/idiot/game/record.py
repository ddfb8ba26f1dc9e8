"""Game records: the rules, the names, the starting position and every move, as JSON."""

import json
import re
from collections.abc import Generator, Iterator
from typing import Any, NamedTuple, TypeVar, cast

import msgspec

from idiot import engine
from idiot.engine import Event, IllegalMove, Move, Rules, RulesError, State
from idiot.game.files import decode

_T = TypeVar("_T")

FORMAT, VERSION = "idiot-record", 1
RECORD_LIMIT = 5_000_000
# Space and byte-order marks, in any encoding.
_NOTHING = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"
# No rules, names or position are nearly this long.
_LONGEST_PART = 200_000
_MOVES_BETWEEN_YIELDS = 20
_NEWER = "This record was made by a newer version of Idiot. Update Idiot to open it."
_RULE_WORD = re.compile(r"[a-z][a-z0-9_]*")
_ESCAPE = re.compile(r"\\(?:\\|ud[89ab]..\\ud[c-f]..|(ud[89a-f]..))", re.I)


class Record(NamedTuple):
    start: State
    names: tuple[str, ...]
    moves: tuple[tuple[int, Move], ...]
    """Each is a seat, and its move with all its suits."""
    called: bool = False
    """The host called the game after the last move."""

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


class _Header(msgspec.Struct):
    format: str
    version: int


class _Turn(msgspec.Struct, gc=False):
    seat: int
    move: str


class _Body(msgspec.Struct):
    """Parsing stops at the first entry that is no move, and the rest waits to be measured."""

    rules: msgspec.Raw
    names: msgspec.Raw
    start: msgspec.Raw
    moves: list[_Turn]
    called: bool = False


def write_record(record: Record) -> bytes:
    """One move to a line, so that a record can be read, and compared, as text."""
    head = {
        "format": FORMAT,
        "version": VERSION,
        "rules": record.start.rules.to_dict(),
        "names": record.names,
        "start": engine.write_position(record.start),
        "called": record.called,
    }
    # ASCII alone survives every editor's idea of an encoding, whatever the names are.
    fields = "".join(f' "{key}": {json.dumps(value)},\n' for key, value in head.items())
    moves = ",".join(f'\n  {{"seat": {seat}, "move": "{move}"}}' for seat, move in record.moves)
    return f'{{\n{fields} "moves": [{moves}\n ]\n}}\n'.encode()


def read_record(data: bytes, max_moves: int | None = None) -> tuple[Record, State]:
    """The record and the state that it ends in, with every move checked.

    One with more than `max_moves` is refused before any is played.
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
    body = yield from _read_body(data)
    if max_moves is not None and len(body.moves) > max_moves:
        message = f"This record has more than {max_moves} moves."
        raise RecordError(message, "too_long_to_review", most=max_moves)
    start = state = _read_start(body)
    names = _part(body.names, "names", list[str])
    if len(names) != len(start.seats):
        raise RecordError(f"This record has {len(names)} names for {len(start.seats)} seats.")
    moves = []
    # A long game repeats its moves, and sharing them spares the garbage collector a long pause.
    shared: dict[tuple[int, Move], tuple[int, Move]] = {}
    for number, turn in enumerate(body.moves, start=1):
        if number % _MOVES_BETWEEN_YIELDS == 1:
            yield
        try:
            move = engine.resolve(state, turn.seat, turn.move)
        except IllegalMove as cause:
            raise _bad_move(number, cause) from None
        state, _ = engine.apply_legal(state, turn.seat, move)
        moves.append(shared.setdefault((turn.seat, move), (turn.seat, move)))
    if body.called:
        if state.phase == "over":
            raise RecordError("This record says that the game was called, but it was played out.")
        state, _ = engine.call_game(state)
    return Record(start, tuple(names), tuple(moves), body.called), state


def _read_body(data: bytes) -> Generator[None, None, _Body]:
    if len(data) > RECORD_LIMIT:
        raise RecordError("A record can be 5 MB at most.", "record_too_big")
    if not data.strip(_NOTHING):
        raise RecordError("This is not a whole game record: the file is empty.", fault="empty")
    try:
        text = _with_whole_characters(_with_plain_spaces(decode(data))).encode()
    except ValueError as cause:
        raise _not_whole(data, cause, None) from None
    yield
    try:
        header = msgspec.json.decode(text, type=_Header)
    except (msgspec.DecodeError, RecursionError) as cause:
        raise _not_whole(data, cause, _broken_line(text, cause)) from None
    if header.format != FORMAT or header.version < 1:
        raise RecordError("This is not a record of a game of Idiot.", fault="foreign")
    if header.version > VERSION:
        raise RecordError(_NEWER, "record_newer")
    yield
    try:
        return msgspec.json.decode(text, type=_Body)
    except msgspec.DecodeError as cause:
        if place := re.search(r"\$\.moves\[(\d+)\]", str(cause)):
            raise _bad_move(int(place[1]) + 1, cause) from None
        raise RecordError(f"This record is damaged: {cause}.") from None


def _read_start(body: _Body) -> State:
    rules = _part(body.rules, "rules", dict[str, Any])
    position = _part(body.start, "start", dict[str, Any])
    try:
        return engine.read_position(position, Rules.from_dict(rules))
    except ValueError as cause:
        if isinstance(cause, RulesError) and _may_be_newer(cause):
            raise RecordError(f"{_NEWER} ({cause})", "record_newer") from None
        message = f"This record's rules or starting position are damaged: {cause}"
        raise RecordError(message) from None


def _may_be_newer(cause: RulesError) -> bool:
    """A later version may add rules, values and powers, but none that is a slip for an old one."""
    if cause.code not in ("unknown_value", "unknown_power"):
        return cause.code == "unknown_option"
    given, known = str(cause.details["given"]), str(cause.details["nearest"])
    return bool(_RULE_WORD.fullmatch(given)) and not _is_slip(given, known)


def _is_slip(given: str, known: str) -> bool:
    """At most one letter is added, lost or changed, or two neighbours have changed places."""
    while given and known and given[0] == known[0]:
        given, known = given[1:], known[1:]
    while given and known and given[-1] == known[-1]:
        given, known = given[:-1], known[:-1]
    return max(len(given), len(known)) <= 1 or (len(given) == 2 and given == known[::-1])


def _part(raw: msgspec.Raw, name: str, kind: type[_T]) -> _T:
    if len(raw) > _LONGEST_PART:
        raise RecordError(f"This record is damaged: `{name}` is far too long.")
    try:
        return msgspec.json.decode(raw, type=kind)
    except (msgspec.DecodeError, RecursionError) as cause:
        raise RecordError(f"This record is damaged in `{name}`: {cause}.") from None


def _bad_move(number: int, cause: Exception) -> RecordError:
    message = f"This record is damaged at move {number}: {cause}"
    return RecordError(message, "record_move", number=number, cause=str(cause))


def _not_whole(data: bytes, cause: Exception, line: int | None) -> RecordError:
    place = f", at line {line}" if line else ""
    message = f"This is not a whole game record: {cause}{place}."
    if FORMAT.encode() not in data.replace(b"\0", b""):
        return RecordError(message, fault="foreign")
    return RecordError(message, fault="line", line=line) if line else RecordError(message)


def _broken_line(text: bytes, cause: Exception) -> int | None:
    """The parser gives a byte's place in its message, unless the text was cut short."""
    if isinstance(cause, msgspec.ValidationError | RecursionError):
        return None
    place = re.search(r"\(byte (\d+)\)", str(cause))
    return text.count(b"\n", 0, int(place[1]) if place else len(text)) + 1


def _with_whole_characters(text: str) -> str:
    """JSON can spell half an emoji, which is not text that anything can store or send."""
    return _ESCAPE.sub(lambda escape: "?" if escape[1] else escape[0], text)


def _with_plain_spaces(text: str) -> str:
    """E-mail makes indentation unbreakable, which JSON does not take for space."""
    return re.sub(r"\n *\xa0[ \xa0]*", "\n ", text.lstrip(" \xa0"))
