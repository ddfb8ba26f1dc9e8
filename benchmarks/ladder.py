"""How often each rung of the ladder beats the one below, and how seldom luck climbs one.

    uv run python benchmarks/ladder.py [RUNG ...]

Each deal is played twice, with the seats exchanged.
"""

import argparse
from itertools import pairwise

from idiot.bots import LADDER
from idiot.lab import simulate

# The page's rule, in web/src/saved/climb.ts: a win adds a star, and a loss takes one away.
STARS = 4
TRIES = 10


def chance_to_climb(wins: float, games: int) -> float:
    """The exact chance of reaching `STARS` within `games`, for one who wins this share of them."""
    holding, climbed = [1.0] + [0.0] * (STARS - 1), 0.0
    for _ in range(games):
        climbed += holding[-1] * wins
        after_win = [0.0, *holding[:-1]]
        after_loss = [holding[0] + holding[1], *holding[2:], 0.0]
        holding = [wins * a + (1 - wins) * b for a, b in zip(after_win, after_loss, strict=True)]
    return climbed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rungs", nargs="*", help="only the steps up to these")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    for lower, upper in pairwise(("random", *LADDER)):
        if given.rungs and upper not in given.rungs:
            continue
        results = simulate([lower, upper], given.games, seed=given.seed, jobs=given.jobs)
        lost = results.bots[0]
        print(
            f"{upper:<9} beat {lower:<9} in {lost.share:.1%} of {given.games:,} "
            f"({lost.interval[0]:.1%} to {lost.interval[1]:.1%}), "
            f"{results.moves / given.games:.0f} moves a game. "
            f"{lower} climbs in {TRIES} games: {chance_to_climb(1 - lost.share, TRIES):.1%}",
            flush=True,
        )
    for wins in 0.5, 0.75:
        chance = chance_to_climb(wins, TRIES)
        print(f"One who wins {wins:.0%} climbs in {TRIES} games: {chance:.1%}")


if __name__ == "__main__":
    main()
