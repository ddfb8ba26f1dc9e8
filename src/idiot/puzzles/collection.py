"""The puzzles, their grades, and which is a day's."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date
from hashlib import sha256

from idiot.engine import Position
from idiot.puzzles.endings import ENDINGS

# The fewest moves that a puzzle of each grade needs.
_GRADE_STARTS = (1, 3, 4, 6)
GRADES = len(_GRADE_STARTS)


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    """It depends only on the cards, so it stays the same when puzzles are added or taken away."""
    position: Position
    """For `Game.from_position`, under the usual rules. Seat 0 is to move."""
    moves: int
    """The most that seat 0 needs to get out first. A 2 and its cover are two moves."""
    grade: int
    """From 1, the easiest, to 4."""


def open_position(cards: str) -> Position:
    """Reads "pile | hand / face up | hand / face up". Everyone knows both hands."""
    pile, *seats = (part.strip() for part in cards.split("|"))
    zones = ([zone.strip() for zone in seat.split("/")] for seat in seats)
    return {"pile": pile, "seats": [{"hand": hand, "known": hand, "up": up} for hand, up in zones]}


def _puzzle(moves: int, cards: str) -> Puzzle:
    name = sha256(cards.encode()).hexdigest()[:6]
    return Puzzle(name, open_position(cards), moves, bisect_right(_GRADE_STARTS, moves))


ALL = tuple(_puzzle(*ending) for ending in ENDINGS)


def for_day(day: date) -> Puzzle:
    """The grades take turns, and no puzzle comes again until its whole grade has been used."""
    turn, grade = divmod(day.toordinal(), GRADES)
    graded = [puzzle for puzzle in ALL if puzzle.grade == grade + 1]
    return graded[turn % len(graded)]
