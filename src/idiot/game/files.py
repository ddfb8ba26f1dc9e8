"""Reading files as editors and e-mail leave them, and writing them safely."""

import os
import re
import secrets
from codecs import BOM_UTF8
from math import inf
from pathlib import Path

_NARROW = ["utf_8", "cp1252", "latin_1"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# Text copied from a chat or a manual comes between these. No line of JSON or of rules is like one.
# It looks behind for the line's start, since a pattern that begins with text is found far sooner.
_FENCE = re.compile(r"```(?<![^\n]```)\w*+ *+$", re.M)


def read_at_most(path: Path, limit: int) -> bytes:
    """Up to one byte more than `limit`: enough to refuse a file without reading it all."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def decode(data: bytes) -> str:
    """Text in any encoding that Notepad offers, with plain line ends and no byte-order mark."""
    # Imported here, so that a game that opens no file never waits for it.
    from charset_normalizer import from_bytes

    # Only wide text has zero bytes. Offered both, the library takes some short files for Chinese.
    encodings = _WIDE if b"\0" in data[:4] + data.rstrip(b"\0") else _NARROW
    data = data.removeprefix(BOM_UTF8)
    found = from_bytes(data, threshold=inf, cp_isolation=encodings)
    # Bytes are never valid UTF-8 by accident, however well another reading scores.
    best = min(found, key=lambda match: match.encoding != "utf_8", default=None)
    if best is None:
        raise ValueError("its text is damaged or cut short")
    # Latin-1 takes the five bytes that Windows-1252 lacks, but has no curly quotes.
    text = data.decode(best.encoding.replace("latin_1", "cp1252"), errors="replace")
    # Ctrl-Z at the end is how some old Windows programs close a file.
    text = text.lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    return _FENCE.sub("", text)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file whole, or not at all."""
    path = path.resolve()
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
