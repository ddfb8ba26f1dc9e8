"""Reading files as editors and e-mail leave them, and writing them safely."""

import codecs
import os
import re
import secrets
from pathlib import Path

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Text copied from a chat or a manual comes between these. No line of JSON or of rules is like one.
_FENCE = re.compile(r"^```\w*+ *+$", re.M)


def read_at_most(path: Path, limit: int) -> bytes:
    """Up to one byte more than `limit`: enough to refuse a file without reading it all."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def decode(data: bytes) -> str:
    """Text in any encoding that Notepad offers, with plain line ends and no byte-order mark."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise ValueError("its text is damaged or cut short") from None
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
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
