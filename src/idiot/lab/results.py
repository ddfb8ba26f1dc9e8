"""What a simulation found, and how it prints."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt

Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Standing:
    """The results of one bot, or of one seat."""

    name: str
    losses: int
    share: float
    """The share of the games lost, from 0 to 1."""
    interval: tuple[float, float]
    """The share's 95% interval."""
    places: tuple[int, ...] = ()
    """How often it went out first, second and so on. The last place is the idiot's."""
    mean_place: float = 0.0


@dataclass(frozen=True, slots=True)
class Lengths:
    """Game lengths, in moves from the deal. `short` and `long` are the 5th and 95th percentiles."""

    mean: float = 0.0
    shortest: int = 0
    short: int = 0
    median: int = 0
    long: int = 0
    longest: int = 0


@dataclass(frozen=True, slots=True)
class Results:
    games: int
    moves: int
    seconds: float
    """Wall-clock time, without the time to load the kernel."""
    seed: int
    bots: tuple[Standing, ...]
    seats: tuple[Standing, ...] = ()
    """The results by seat, from the dealer's left round to the dealer."""
    lengths: Lengths = Lengths()

    def __str__(self) -> str:
        spread = self.lengths
        return (
            f"{_standings('bot', self.bots)}\n\n{_standings('seat', self.seats)}\n\n"
            f"Moves in a game: median {spread.median:,}, nine in ten from {spread.short:,} to "
            f"{spread.long:,}, longest {spread.longest:,}.\n"
            f"{self.games:,} games and {self.moves:,} moves in {self.seconds:.2f} s, "
            f"with seed {self.seed}.\nAn even share is {1 / len(self.bots):.1%}."
        )


def standing(name: str, places: Sequence[int], independent: int) -> Standing:
    """A standing whose interval assumes only `independent` independent games."""
    games, losses = sum(places), places[-1]
    mean = sum(place * count for place, count in enumerate(places, start=1)) / games
    spread = interval(losses * independent / games, independent)
    return Standing(name, losses, losses / games, spread, tuple(places), mean)


def interval(losses: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays true near 0 and 1."""
    z = Z_95
    middle = (losses + z * z / 2) / (games + z * z)
    half = z * sqrt(losses * (games - losses) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - half), min(1.0, middle + half)


def lengths_of(games: Counter[int]) -> Lengths:
    """`games` counts the games of each length."""
    lengths = sorted(games)
    so_far = list(accumulate(games[length] for length in lengths))
    quantiles = (lengths[bisect_left(so_far, q * so_far[-1])] for q in (0, 0.05, 0.5, 0.95, 1))
    return Lengths(sum(n * count for n, count in games.items()) / so_far[-1], *quantiles)


def text_table(rows: Iterable[Sequence[str]]) -> str:
    """Align rows as a printed table, with names in the first column and figures in the rest."""
    rows = list(rows)
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = ("  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in rows)
    return "\n".join(line.rstrip() for line in lines)


def percent_range(ends: tuple[float, float]) -> str:
    return f"{ends[0]:.1%} to {ends[1]:.1%}"


def _standings(heading: str, standings: Sequence[Standing]) -> str:
    """A printed table of standings. It omits places for two players, as the losses imply them."""
    rows = [[heading, "losses", "share", "95% interval", "first out", "mean place"]]
    for each in standings:
        first = each.places[0] / sum(each.places) if each.places else 0
        figures = f"{each.losses:,}", f"{each.share:.1%}", percent_range(each.interval)
        rows.append([each.name, *figures, f"{first:.1%}", f"{each.mean_place:.2f}"])
    return text_table(row if len(standings) > 2 else row[:4] for row in rows)
