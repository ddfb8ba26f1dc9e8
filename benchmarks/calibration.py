"""Whether the coach's chances come true: the share of hats in each band of the hinted chance.

    uv run --extra lab python benchmarks/calibration.py [--plot calibration.png]

`expert`, which plays as the hints advise, meets each level in games of two and of four. At a few
of its decisions in each game, the chance after its move is worked out as a hint's is, but from
fewer deals. Positions from one game share their ending, so intervals are taken game by game.
"""

import argparse
from collections import defaultdict
from itertools import pairwise
from math import ceil, sqrt
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from typing import NamedTuple

from idiot import Move, Rules, View
from idiot.bots.coach.chances import Effort, Trial, Trials, is_ending
from idiot.bots.expert import DEFAULT_PLAYOUTS
from idiot.bots.kernel.packing import Search
from idiot.bots.kernel.runtime import run
from idiot.bots.kernel.whole_games import deal_seed, recorded_game

LEVELS = ("beginner", "lowest", "tactician", "expert")
EDGES = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.01)
EFFORT, POSITIONS_A_GAME, ENOUGH_GAMES = Effort(deals=300, moves=25_000), 5, 100
ENDING_EFFORT = EFFORT._replace(moves=100_000)


class Position(NamedTuple):
    game: int
    chance: float
    hat: bool


class Band(NamedTuple):
    positions: int
    games: int
    chance: float
    hats: float
    error: float


def trial_of(view: View, move: Move | None, seated: list[str], seed: int) -> Search[list[Trial]]:
    return Trials(view, seated, seed).of([move], ENDING_EFFORT if is_ending(view) else EFFORT)


def measure(level: str, players: int, games: int, seed: int) -> tuple[list[Position], list[float]]:
    """The positions and, if two equals play, the sum of their chances at each."""
    found, sums = [], []
    for number in range(games):
        random, seated = Random(f"{seed} {number}"), [level] * players
        seated[number % players] = "expert"
        game = run(recorded_game(seated, Rules(), deal_seed(seed, number), DEFAULT_PLAYOUTS))
        decisions = [
            (then, seat, move)
            for then, (seat, move) in zip(game.replay(), game.history, strict=False)
            if seated[seat] == "expert" and move.kind != "swap"
        ]
        for then, seat, move in random.choices(decisions, k=POSITIONS_A_GAME):
            [trial] = run(trial_of(then.view(seat), move, seated, number))
            found.append(Position(number, trial.chance, game.idiot == seat))
        if (level, players) == ("expert", 2):
            [other] = run(trial_of(then.view(1 - seat), None, seated, number))
            sums.append(trial.chance + other.chance)
    return found, sums


def bands(positions: list[Position]) -> list[Band]:
    found = []
    for low, high in pairwise(EDGES):
        if inside := [each for each in positions if low <= each.chance < high]:
            chance, hats = mean(p.chance for p in inside), mean(p.hat for p in inside)
            surprises = defaultdict(float)
            for each in inside:
                surprises[each.game] += each.hat - each.chance - (hats - chance)
            error = 1.96 * sqrt(sum(s * s for s in surprises.values())) / len(inside)
            found.append(Band(len(inside), len(surprises), chance, hats, error))
    return found


def plot(results: dict[tuple[str, int], list[Band]], path: Path) -> None:
    from matplotlib.figure import Figure

    rows = ceil(len(results) / 4)
    figure = Figure(figsize=(10, 0.8 + 2.6 * rows), layout="constrained")
    for index, ((level, players), found) in enumerate(results.items(), start=1):
        axes = figure.add_subplot(rows, min(4, len(results)), index)
        axes.fill_between([0, 100], [-5, 95], [5, 105], color="0.88")
        for band in found:
            colour = "C0" if band.games >= ENOUGH_GAMES else "0.6"
            axes.errorbar(100 * band.chance, 100 * band.hats, 100 * band.error, fmt="o", c=colour)
        axes.set(title=f"{level}, {players} players", xlim=(-3, 103), ylim=(-3, 103))
    figure.supxlabel(
        f"hinted chance, %. The stripe is ± 5; grey bands have under {ENOUGH_GAMES} games"
    )
    figure.supylabel("hats, %")
    figure.savefig(path, dpi=80)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--games", type=int, default=400, help="for each level and number of players"
    )
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--players", nargs="+", type=int, default=(2, 4))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plot", type=Path)
    given, results = parser.parse_args(), {}
    for players in given.players:
        for level in given.levels:
            positions, sums = measure(level, players, given.games, given.seed)
            results[level, players] = bands(positions)
            print(f"{level}, {players} players")
            for band in results[level, players]:
                print(
                    f"  hinted {band.chance:5.1%}, hats {band.hats:6.1%} ± {100 * band.error:4.1f}"
                    f" in {band.positions} positions of {band.games} games",
                    flush=True,
                )
            if sums:
                low, *_, high = quantiles(sums, n=10)
                print(f"  two equals add up to {mean(sums):.2f}; 8 in 10: {low:.2f} to {high:.2f}")
    if given.plot:
        plot(results, given.plot)


if __name__ == "__main__":
    main()
