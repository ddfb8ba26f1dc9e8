"""Writing to the terminal. All text passes through `Output.text`, which strips control codes."""

import locale
import os
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console, RenderableType
from rich.progress import BarColumn, Progress, TaskProgressColumn
from rich.text import Text

from idiot.locales import Words

_WIDEST, _NARROWEST_DRAWING = 80, 50
_ASCII_STAND_INS = str.maketrans({
    "♣": "C", "♦": "D", "♥": "H", "♠": "S", "★": "*", "▶": ">", "▒": "#", "×": "x", "·": "|",
    "…": "...", "“": '"', "”": '"', "‘": "'", "’": "'", "–": "-", "—": "-", "±": "+/-",
    "╭": "+", "╮": "+", "╰": "+", "╯": "+", "─": "-", "│": "|",
})  # fmt: skip
# These reverse the rest of a line. Other format characters are needed by scripts and emoji.
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Output:
    def __init__(self, words: Words, plain: bool = False) -> None:
        self.words = words
        self.unicode = _speaks_unicode()
        self._plain = plain
        self._console = Console(
            markup=False,
            emoji=False,
            highlight=False,
            color_system=None if plain or os.environ.get("NO_COLOR") else "auto",
        )
        self.before_next_write: Callable[[], None] | None = None
        """Set by the keyboard, to get its prompt out of the way."""

    @property
    def width(self) -> int:
        return min(self._console.width, _WIDEST)

    @property
    def plain(self) -> bool:
        """True for sentences only, with no drawing, colour or cursor movement."""
        return self._plain or self.width < _NARROWEST_DRAWING

    @property
    def colour(self) -> bool:
        return self._console.color_system is not None

    @property
    def live(self) -> bool:
        """Whether someone is watching, as opposed to a pipe or a file."""
        return self._console.is_terminal

    @property
    def moves_cursor(self) -> bool:
        return self.live and self.unicode and not (self._plain or self._console.is_dumb_terminal)

    def text(self, text: str, style: str = "") -> Text:
        text = harmless(text)
        return Text(text if self.unicode else _in_ascii(text), style)

    def message(self, message: str, style: str = "", /, **args: object) -> Text:
        return self.text(self.words(message, **args), style)

    def rows(self, pieces: Iterable[Text], columns: int, gap: int = 1) -> list[Text]:
        """`pieces` side by side. Rich would break a line inside one, as at the space in "7 7"."""
        rows: list[Text] = []
        for piece in pieces:
            if rows and rows[-1].cell_len + gap + piece.cell_len <= columns:
                rows[-1] = Text.assemble(rows[-1], " " * gap, piece)
            else:
                rows.append(piece)
        return rows

    def say(self, message: str, style: str = "", /, **args: object) -> None:
        self.show(self.message(message, style, **args))

    def line(self, text: str = "", style: str = "") -> None:
        """A line that is never broken, so that a path or a link in it can be copied."""
        self._leave_prompt()
        self._console.print(self.text(text, style), soft_wrap=True)

    def show(self, drawing: RenderableType) -> None:
        self._leave_prompt()
        whole_lines = self._plain and isinstance(drawing, Text)
        self._console.print(drawing, width=self.width, soft_wrap=whole_lines)

    @contextmanager
    def progress(self, total: int) -> Iterator[Callable[[int], None]]:
        """Yields a function to call with the number done, for a bar that goes once it is full."""
        columns = BarColumn(), TaskProgressColumn()
        hidden = not self.moves_cursor
        with Progress(*columns, console=self._console, transient=True, disable=hidden) as bar:
            task = bar.add_task("", total=total)
            yield lambda done: bar.update(task, completed=done)

    def begin_line(self, text: str) -> None:
        self._leave_prompt()
        self._console.print(self.text(text, "bold"), end="", soft_wrap=True)

    def clear(self) -> None:
        """Hide the last player's hand, in the scrollback too."""
        self._leave_prompt()
        if self.live and not self._console.is_dumb_terminal:
            self._console.clear()
            if not self._console.legacy_windows:
                print("\x1b[3J", end="", flush=True)

    def bell(self) -> None:
        self._console.bell()

    def _leave_prompt(self) -> None:
        leave, self.before_next_write = self.before_next_write, None
        if leave:
            leave()


def harmless(text: str) -> str:
    """`text` without anything that a terminal would obey."""
    return "".join(
        " " if char.isspace() else char
        for char in text
        if char.isspace()
        or (unicodedata.category(char) not in ("Cc", "Cs") and char not in _BIDI_CONTROLS)
    )


def _in_ascii(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text.translate(_ASCII_STAND_INS))
    bare = "".join(char for char in parts if unicodedata.category(char) not in ("Mn", "Cf"))
    return bare.encode("ascii", "replace").decode()


def _speaks_unicode() -> bool:
    # In the C locale Python writes UTF-8 regardless, so the locale has to be asked as well.
    encodings = [sys.stdout.encoding, *([] if sys.platform == "win32" else [locale.getencoding()])]
    return all(encoding.lower().startswith("utf") for encoding in encodings)
