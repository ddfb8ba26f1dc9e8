"""The way in from the terminal, or from a pipe."""

import re
import sys
from typing import Any

from idiot.terminal.screen import Screen

_LONGEST_LINE = 500
_ARROW_KEYS = re.compile(r"\x1b[\[O][0-9;]*[A-Za-z~]")


def at_keyboard() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def read_line() -> str | None:
    """None at the end of input."""
    if sys.stdin is None:
        return None
    # The raw stream has no lock, so a thread that is waiting here cannot hold up Python's exit.
    buffer: Any = sys.stdin.buffer
    try:
        line = rest = buffer.raw.readline(_LONGEST_LINE)
        while rest and not rest.endswith(b"\n"):
            rest = buffer.raw.readline(_LONGEST_LINE)
    except OSError:
        return None
    if not line:
        return None
    return _ARROW_KEYS.sub("", line.decode("utf-8-sig", errors="replace")).strip()


def ask(screen: Screen, name: str = "") -> str:
    """Raises `EOFError` at the end of input."""
    screen.prompt(name)
    line = read_line()
    if line is None:
        raise EOFError
    screen.answered(line, at_keyboard())
    return line


def drop_typed_ahead() -> None:
    """So that one Enter too many does not uncover the next player's hand."""
    if not at_keyboard():
        return
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)
