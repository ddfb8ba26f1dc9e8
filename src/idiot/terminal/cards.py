"""Cards drawn in text: small ones for a line, and big ones three lines tall."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.text import Text

from idiot.engine import JOKER, RANK_NAMES, Card
from idiot.terminal.output import Output

# Colours from the fixed 256, which look the same under any theme.
FELT = "color(255) on color(22)"
GOLD = "bold color(220)"
QUIET = "color(151)"
_BACK = "color(75) on color(18)"
_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠", "": "★"}


class Face(NamedTuple):
    """A big card. With no `card` it is a back, and `note` goes in its bottom corner."""

    card: Card | None
    note: str = ""
    faded: bool = False


def small(output: Output, cards: Iterable[Card], width: int = 0) -> Text:
    """Small cards in a line, underlined to separate them from the row below."""
    return Text(" ").join(
        output.text(_label(card).rjust(width), f"{_ink(card)} underline") for card in cards
    )


def small_backs(output: Output, count: int, width: int) -> Text:
    return Text(" " if width > 1 else "").join([output.text("▒" * width, _BACK)] * count)


def big(output: Output, faces: Sequence[Face], columns: int) -> Text:
    """Big cards side by side, wrapped to fit `columns`."""
    width = 5 if output.colour and 6 * len(faces) <= columns else 4
    between = Text(" " if output.colour else "")
    drawn = [_painted(output, f, width) if output.colour else _outlined(output, f) for f in faces]
    across = max(1, columns // 5)
    rows = [drawn[start : start + across] for start in range(0, len(drawn), across)]
    lines = (between.join(card[line] for card in row) for row in rows for line in range(3))
    return Text("\n", no_wrap=True).join(lines)


def gap(output: Output) -> Text:
    """The outline of an empty space for a big card."""
    return Text("\n").join(output.text(line, QUIET) for line in ("╭───╮", "│   │", "╰───╯"))


def _painted(output: Output, face: Face, width: int) -> list[Text]:
    if face.card is None:
        lines = ["▒" * width, face.note.center(width, "▒"), "▒" * width]
        return [output.text(line, _BACK) for line in lines]
    rank, suit = RANK_NAMES[face.card.rank], _SYMBOLS[face.card.suit]
    lines = [rank.ljust(width), suit.center(width), (face.note or rank).rjust(width)]
    return [output.text(line, _ink(face.card, face.faded)) for line in lines]


def _outlined(output: Output, face: Face) -> list[Text]:
    middle = "▒▒▒" if face.card is None else _label(face.card).rjust(3)
    return [output.text(line) for line in ("╭───╮", f"│{middle}│", f"╰{face.note:─^3}╯")]


def _label(card: Card) -> str:
    return RANK_NAMES[card.rank] + _SYMBOLS[card.suit]


def _ink(card: Card, faded: bool = False) -> str:
    ink = 90 if card.rank == JOKER else 124 if card.suit in ("D", "H") else 16
    return f"not bold color({ink}) on color(247)" if faded else f"bold color({ink}) on color(231)"
