"""Game records: the rules, the names, the starting position and every move, as JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from idiot import engine
from idiot.engine import Event, IllegalMove, Move, Rules, State
from idiot.game.files import decode

FORMAT, VERSION = "idiot-record", 1
RECORD_LIMIT = 5_000_000
# Space and byte-order marks, in any encoding.
_NOTHING = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"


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


class _Turn(msgspec.Struct):
    seat: int
    move: str


class _Body(msgspec.Struct):
    rules: dict[str, Any]
    names: list[str]
    start: dict[str, Any]
    moves: list[Any]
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


def read_record(data: bytes) -> tuple[Record, State]:
    """The record and the state that it ends in, with every move checked."""
    body = _read_body(data)
    try:
        start = state = engine.read_position(body.start, Rules.from_dict(body.rules))
    except ValueError as cause:
        raise RecordError(
            f"This record's rules or starting position are damaged: {cause}"
        ) from None
    if len(body.names) != len(start.seats):
        raise RecordError(f"This record has {len(body.names)} names for {len(start.seats)} seats.")
    moves = []
    for number, entry in enumerate(body.moves, start=1):
        try:
            turn = msgspec.convert(entry, _Turn)
            move = engine.resolve(state, turn.seat, turn.move)
        except (IllegalMove, msgspec.ValidationError) as cause:
            message = f"This record is damaged at move {number}: {cause}"
            raise RecordError(message, "record_move", number=number, cause=str(cause)) from None
        state, _ = engine.apply_legal(state, turn.seat, move)
        moves.append((turn.seat, move))
    if body.called:
        if state.phase == "over":
            raise RecordError("This record says that the game was called, but it was played out.")
        state, _ = engine.call_game(state)
    return Record(start, tuple(body.names), tuple(moves), body.called), state


def _read_body(data: bytes) -> _Body:
    if len(data) > RECORD_LIMIT:
        raise RecordError("A record can be 5 MB at most.", "record_too_big")
    if not data.strip(_NOTHING):
        raise RecordError("This is not a whole game record: the file is empty.", fault="empty")
    try:
        # The standard parser says on which line a file is broken.
        parsed = _with_whole_characters(json.loads(_with_plain_spaces(decode(data))))
        header = msgspec.convert(parsed, _Header)
    except (ValueError, msgspec.ValidationError, RecursionError) as cause:
        message = f"This is not a whole game record: {cause}."
        if FORMAT.encode() not in data.replace(b"\0", b""):
            raise RecordError(message, fault="foreign") from None
        if isinstance(cause, json.JSONDecodeError):
            raise RecordError(message, fault="line", line=cause.lineno) from None
        raise RecordError(message) from None
    if header.format != FORMAT or header.version < 1:
        raise RecordError("This is not a record of a game of Idiot.", fault="foreign")
    if header.version > VERSION:
        raise RecordError(
            "This record was made by a newer version of Idiot. Update Idiot to open it.",
            "record_newer",
        )
    try:
        return msgspec.convert(parsed, _Body)
    except (ValueError, msgspec.ValidationError) as cause:
        raise RecordError(f"This record is damaged: {cause}.") from None


def _with_whole_characters(parsed: object) -> object:
    """JSON can spell half an emoji, which is not text that anything can store or send."""
    return json.loads(json.dumps(parsed, ensure_ascii=False).encode(errors="replace"))


def _with_plain_spaces(text: str) -> str:
    """E-mail makes indentation unbreakable, which JSON does not take for space."""
    return re.sub(r"(?m)^[ \N{NO-BREAK SPACE}]+", " ", text)
