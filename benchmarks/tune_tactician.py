"""Look for better weights for `tactician`, and print them for src/idiot/bots/tactician.py.

    uv run python benchmarks/tune_tactician.py

An evolution strategy: each round nudges the weights at random in opposite pairs, plays both on the
same deals against a mixed field, and moves towards the halves that lost less and sooner.
"""

import argparse

import numpy as np

from idiot import Rules
from idiot.bots import kernel, packing
from idiot.bots.tactician import THUMBS, Thumb

FIELD = (
    ((kernel.LOWEST,), 1500),
    ((kernel.LOWEST, kernel.LOWEST), 300),
    ((kernel.LOWEST, kernel.BEGINNER, kernel.LOWEST), 100),
)
COST_OF_A_MOVE, PAIRS = 0.0002, 24
# `height` is the unit for the rest, and weights that are multiplied up take smaller steps.
NUDGE = Thumb(0, 20, 20, 8, 3, 15, 15, 25, 30, 12, 3, 30, 20, 20, 20, 20, 5, 7, 10)


def cost(weights: np.ndarray, round_number: int) -> float:
    desk, total = packing.new_desk(0), 0.0
    desk["early"], desk["late"], desk["last"] = map(tuple, weights.round().astype(int))
    for others, games in FIELD:
        seats, idiots = np.array([kernel.TACTICIAN, *others]), np.zeros(games, np.int64)
        seeds = np.arange(games) + round_number * games
        blank = packing.blank_table(Rules(), len(seats))
        moves = kernel.play_games(blank, seats, seeds, idiots, packing.network(), desk)
        total += np.sum(idiots == 0) + COST_OF_A_MOVE * moves
    return total / sum(games for _, games in FIELD)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    rounds = parser.parse_args().rounds
    weights, random = np.array(THUMBS, float), np.random.default_rng(0)
    for number in range(rounds):
        nudges = random.normal(size=(PAIRS, *weights.shape)) * NUDGE
        harm = np.array([cost(weights + n, number) - cost(weights - n, number) for n in nudges])
        pace = 1.5 * (1 - number / rounds)
        weights -= pace * np.tensordot(harm, nudges, 1) / PAIRS / harm.std()
        if number % 10 == 9:
            print(f"round {number + 1}: {np.mean([cost(weights, -n) for n in range(1, 11)]):.4f}")
            for row in weights.round().astype(int).tolist():
                print(f"    Thumb{tuple(row)},", flush=True)


if __name__ == "__main__":
    main()
