"""Ratings from the results of pairs: the Bradley-Terry model, on Elo's scale."""

from collections.abc import Mapping
from math import exp, log, sqrt

from idiot.lab.results import Z_95

AVERAGE = 1500
_POINTS = 400 / log(10)
_CLOSE_ENOUGH = 1e-9

Matrix = list[list[float]]


def rate(
    count: int, losses: Mapping[tuple[int, int], int], anchors: Mapping[int, float] | None = None
) -> list[tuple[float, float]]:
    """Each bot's rating and half its 95% interval. `losses[a, b]` counts games that a lost to b.

    Each pair is also given half a loss each way, so that a bot that never wins has a rating. The
    bots in `anchors` keep the ratings that it gives them. Without any, the average is `AVERAGE`.
    """
    bots, held = range(count), anchors or {0: AVERAGE}
    lost = [[losses[a, b] + 0.5 if a != b else 0.0 for b in bots] for a in bots]
    start = sum(held.values()) / len(held)
    strength = [(held.get(bot, start) - AVERAGE) / _POINTS for bot in bots]
    free = [bot not in held for bot in bots]
    while True:  # Newton's method
        wins = [[1 / (1 + exp(strength[b] - strength[a])) for b in bots] for a in bots]
        slope = [sum(lost[b][a] * wins[b][a] - lost[a][b] * wins[a][b] for b in bots) for a in bots]
        links = [[(lost[a][b] + lost[b][a]) * wins[a][b] * wins[b][a] for b in bots] for a in bots]
        information = [sum(row) for row in links]
        # A bot that is held has no links, so it takes no part in the others' errors or steps.
        inverse = _inverse(
            [
                [information[a] if a == b else -links[a][b] * free[a] * free[b] for b in bots]
                for a in bots
            ]
        )
        covariance = [[inverse[a][b] * free[a] for b in bots] for a in bots]
        step = [_dot(row, slope) for row in covariance]
        longest = max(map(abs, step))
        if longest < _CLOSE_ENOUGH:
            break
        strength = [s + change / max(1, longest) for s, change in zip(strength, step, strict=True)]
    # Weight the average, or the uncertainty of a bot that never wins would spread to the others.
    weights = [0 if anchors else each / sum(information) for each in information]
    contrasts = [[(a == b) - weights[b] for b in bots] for a in bots]
    return [
        (
            AVERAGE + _POINTS * _dot(contrast, strength),
            Z_95 * _POINTS * sqrt(_dot(contrast, [_dot(row, contrast) for row in covariance])),
        )
        for contrast in contrasts
    ]


def _dot(first: list[float], second: list[float]) -> float:
    return sum(a * b for a, b in zip(first, second, strict=True))


def _inverse(matrix: Matrix) -> Matrix:
    """Invert a positive definite matrix, which needs no pivoting. NumPy may not be installed."""
    size = len(matrix)
    rows = [[*row, *(float(a == b) for b in range(size))] for a, row in enumerate(matrix)]
    for a in range(size):
        rows[a] = [value / rows[a][a] for value in rows[a]]
        for b in range(size):
            if b != a:
                rows[b] = [x - rows[b][a] * y for x, y in zip(rows[b], rows[a], strict=True)]
    return [row[size:] for row in rows]
