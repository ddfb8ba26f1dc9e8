"""A room's finished games."""

from idiot.engine import Move
from idiot.game import Record, write_record
from idiot.room.history import History
from idiot.service.work import Job, collect


def record_file(history: History) -> Job[bytes]:
    moves = yield from collect((seat, Move.parse(text)) for seat, text in history.moves)
    return write_record(Record(history.start, history.names, tuple(moves), history.called))
