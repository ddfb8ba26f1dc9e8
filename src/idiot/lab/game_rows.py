"""A CSV file with a row for each game. docs/library.md has its columns."""

import csv
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from idiot.lab.matches import Match, Outcomes, seated

WriteRows = Callable[[str, Match, Iterable[Outcomes]], None]
"""Writes one batch's rows, given the rules' name, the match and the batch."""


@contextmanager
def game_rows(path: str | PathLike[str] | None, players: int) -> Iterator[WriteRows]:
    if path is None:
        yield lambda *_: None
        return
    with Path(path).open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        by_seat = [f"{what}_{seat}" for what in ("bot", "place") for seat in range(players)]
        writer.writerow(["rules", "seed", "game", "deal", "moves", "idiot", "idiot_seat", *by_seat])

        def write(rules: str, match: Match, batch: Iterable[Outcomes]) -> None:
            rows = sorted(row for outcomes in batch for row in _rows(match, outcomes))
            writer.writerows((_as_text(rules), match.seed, *row) for row in rows)

        yield write


def _rows(match: Match, outcomes: Outcomes) -> Iterator[tuple[int | str, ...]]:
    players = len(match.names)
    names = [_as_text(name) for name in seated(match.names, outcomes.seating)]
    for n, (number, moves) in enumerate(zip(outcomes.numbers, outcomes.lengths, strict=True)):
        order = outcomes.seats_by_place[n * players : (n + 1) * players]
        places = (order.index(seat) + 1 for seat in range(players))
        yield number + 1, number // players + 1, moves, names[order[-1]], order[-1], *names, *places


def _as_text(name: str) -> str:
    """Escape a name that a spreadsheet would take for a formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name
