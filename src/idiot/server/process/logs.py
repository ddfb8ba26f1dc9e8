"""The server's log: a JSON object on each line, or plain lines for someone hosting at home.

An exception is logged as its type and its stack. Its own text is left out, as is anything after
the first line of a message, because either might quote a hand or a token.
"""

import json
import logging
import traceback
from datetime import UTC, datetime

_NOT_EXTRA = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


def start(personal: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(PlainLines() if personal else JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.captureWarnings(True)
    logging.getLogger("idiot").setLevel(logging.WARNING if personal else logging.INFO)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_fields(record), default=lambda value: type(value).__name__)


class PlainLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _fields(record)
        del fields["time"], fields["level"], fields["logger"]
        message = fields.pop("message")
        details = "".join(f"\n  {name}: {value}" for name, value in fields.items())
        return f"{self.formatTime(record, '%H:%M:%S')} {message}{details}"


def _fields(record: logging.LogRecord) -> dict[str, object]:
    fields: dict[str, object] = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": record.getMessage().partition("\n")[0],
        **{name: value for name, value in vars(record).items() if name not in _NOT_EXTRA},
    }
    if record.exc_info and (error := record.exc_info[1]):
        frames = traceback.extract_tb(error.__traceback__)
        fields["error"] = type(error).__name__
        fields["stack"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
    return fields
