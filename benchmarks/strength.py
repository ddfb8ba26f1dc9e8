"""How often the first bot of each match ends as the idiot, under the default rules.

    uv run python benchmarks/strength.py

Seats are rotated over the same deals, and the result does not depend on the number of cores.
"""

import argparse

from idiot.lab import simulate

# Each is the bots, and the playouts of an expert if they are not its default.
MATCHES = [
    ("expert,lowest", None),
    ("expert,lowest,lowest", None),
    ("expert,lowest,lowest,lowest", None),
    ("expert,tactician", None),
    ("expert,lowest", 1),
    ("tactician,lowest", None),
    ("lowest,beginner", None),
    ("beginner,random", None),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000, help="for each match that searches")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    for names, playouts in MATCHES:
        searches = "expert" in names and playouts != 1
        games = given.games * (1 if searches else 50)
        results = simulate(
            names.split(","), games, seed=given.seed, jobs=given.jobs, playouts=playouts
        )
        first, effort = results.bots[0], f" playouts={playouts}" if playouts else ""
        print(
            f"{names + effort:<28} lost {first.share:.1%} of {games:,} "
            f"({first.interval[0]:.1%} to {first.interval[1]:.1%}), "
            f"{results.moves / games:.0f} moves a game",
            flush=True,
        )


if __name__ == "__main__":
    main()
