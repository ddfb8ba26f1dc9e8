"""Look for better weights for `tactician`, and print them for src/idiot/bots/tactician.py.

    uv run python training/tune_tactician.py greedy|duelling|wary

It is an evolution strategy. Each round nudges the weights at random in opposite pairs, plays both
on the same deals against a mixed field, and moves towards whichever lost less and ended sooner.
"""

import argparse
from typing import NamedTuple

import numpy as np

from idiot import Rules
from idiot.bots.kernel.packing import blank_table
from idiot.bots.kernel.runtime import run
from idiot.bots.kernel.whole_games import play_at
from idiot.bots.tactician import DUELLING, GREEDY, WARY, Weights


class Match(NamedTuple):
    rules: Rules
    others: list[str]
    games: int


LOWEST, BEGINNER = "lowest", "beginner"
USUAL, PALACE, PUB, VANDTIA = map(Rules.preset, ("idiot", "palace", "pub", "vandtia"))
UNUSUAL = PALACE, PUB, VANDTIA, Rules(jokers=2), Rules(after_burn="same")
# Each set of weights, and the matches that it is tuned on.
FIELDS = {
    "greedy": (
        GREEDY,
        [
            Match(USUAL, [LOWEST], 1500),
            Match(USUAL, [LOWEST] * 2, 300),
            Match(USUAL, [LOWEST, BEGINNER, LOWEST], 100),
        ],
    ),
    "duelling": (DUELLING, [Match(rules, [LOWEST], 250) for rules in UNUSUAL]),
    "wary": (
        WARY,
        [
            *(Match(rules, [LOWEST] * others, 70) for rules in UNUSUAL for others in (2, 4)),
            *(Match(rules, [LOWEST] * others, 60) for rules in (USUAL, PUB) for others in (5, 8)),
        ],
    ),
}
COST_OF_A_MOVE, PAIRS = 0.0002, 24
# The step sizes. `height` is fixed as the unit, and weights that get multiplied take small steps.
NUDGE = Weights(0, 20, 20, 8, 3, 15, 15, 25, 30, 12, 3, 30, 20, 20, 20, 20, 5, 7, 10)


def cost(weights: np.ndarray, field: list[Match], round_number: int) -> float:
    total = 0.0
    for index, (rules, others, games) in enumerate(field):
        seats, series = ["tactician", *others], round_number * len(field) + index
        blank = blank_table(rules, len(seats))
        blank.early, blank.late, blank.last = map(tuple, weights.round().astype(int).tolist())
        played = run(play_at(blank, seats, series << 32, range(games)))
        # Scale the losses, so that an even share costs the same for any number of players.
        total += played.idiots.count(0) * len(seats) / 2 + COST_OF_A_MOVE * played.moves
    return total / sum(match.games for match in field)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("weights", choices=FIELDS)
    parser.add_argument("--rounds", type=int, default=100)
    given = parser.parse_args()
    start, field = FIELDS[given.weights]
    weights, random = np.array(start, float), np.random.default_rng(0)
    for number in range(given.rounds):
        nudges = random.normal(size=(PAIRS, *weights.shape)) * NUDGE
        harm = np.array(
            [cost(weights + n, field, number) - cost(weights - n, field, number) for n in nudges]
        )
        pace = 1.5 * (1 - number / given.rounds)
        weights -= pace * np.tensordot(harm, nudges, 1) / PAIRS / harm.std()
        if number % 10 == 9:
            unseen = np.mean([cost(weights, field, -n) for n in range(1, 11)])
            print(f"round {number + 1}: {unseen:.4f}")
            for row in weights.round().astype(int).tolist():
                print(f"    Weights{tuple(row)},", flush=True)


if __name__ == "__main__":
    main()
