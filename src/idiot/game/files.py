"""Reading files as editors and e-mail leave them, and writing them safely."""

import logging
import os
import secrets
from pathlib import Path
from string import ascii_letters

# Beautiful Soup's warning about bytes that are not text would only repeat our own refusal.
logging.getLogger("bs4").setLevel(logging.ERROR)


def read_at_most(path: Path, limit: int) -> bytes:
    """Up to one byte more than `limit`: enough to refuse a file without reading it all."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def decode(data: bytes) -> str:
    # Imported here, so that a game that opens no file never waits for it.
    from bs4 import UnicodeDammit

    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def without_fence(text: str) -> str:
    """Strip the Markdown fence from text that was copied from a chat or a manual."""
    fenced = text.lstrip().startswith("```")
    return text.strip().strip("`").lstrip(ascii_letters) if fenced else text


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file whole, or not at all."""
    path = path.resolve()
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
