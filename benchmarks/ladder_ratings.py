"""The ladder's ratings, with Easy at 1500: the table in src/idiot/lab/anchors.py.

    uv run python benchmarks/ladder_ratings.py

Every rung plays every other, under the usual rules. `expert` takes far longer than the rest, so it
plays fewer games, and is then rated with the others held where they are.
It takes ten minutes of one core.
"""

import argparse
from itertools import combinations

from idiot.bots import LADDER
from idiot.lab import simulate
from idiot.lab.ratings import rate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--expert-games", type=int, default=400)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    losses, expert = {}, LADDER.index("expert")
    for a, b in combinations(range(len(LADDER)), 2):
        games = given.expert_games if b == expert else given.games
        first, second = simulate([LADDER[a], LADDER[b]], games, seed=1, jobs=given.jobs).bots
        losses[a, b], losses[b, a] = first.losses, second.losses
    rated = rate(expert, losses, {LADDER.index("lowest"): 1500})
    rated.append(rate(len(LADDER), losses, {n: r for n, (r, _) in enumerate(rated)})[expert])
    for name, (rating, error) in zip(LADDER, rated, strict=True):
        print(f"{name:<10}{rating:.0f} ± {error:.0f}")
    misses = {}
    for a, b in combinations(range(len(LADDER)), 2):
        expected = 1 / (1 + 10 ** ((rated[a][0] - rated[b][0]) / 400))
        misses[a, b] = abs(losses[a, b] / (losses[a, b] + losses[b, a]) - expected)
    a, b = max(misses, key=misses.__getitem__)
    print(
        f"The ratings miss a pair's share by {100 * sum(misses.values()) / len(misses):.1f} points "
        f"on average, and by {100 * misses[a, b]:.1f} for {LADDER[a]} and {LADDER[b]}."
    )


if __name__ == "__main__":
    main()
