"""How often the first bot of each match ends as the idiot.

    uv run python benchmarks/strength.py [WORD]

Seats are rotated over the same deals, and the result does not depend on the number of cores.
"""

import argparse
import json
from pathlib import Path
from typing import NamedTuple

from idiot import Rules
from idiot.engine import PRESETS
from idiot.lab import simulate


class Match(NamedTuple):
    bots: str
    games: int
    rules: str = "idiot"
    playouts: int | None = None


PUBLISHED = Path(__file__).parents[1] / "tests" / "engine" / "published-rules.json"
# These versions have house rules that no preset has. The second network was trained on those of
# `zeropaper` and `molcik`, among others.
VERSIONS = ("zeropaper", "threes-thorx", "scheisskerl-maski", "molcik")
RULES = {name: Rules.preset(name) for name in PRESETS} | {
    f"version {version['name']}": Rules.from_dict(version["rules"])
    for version in json.loads(PUBLISHED.read_text(encoding="utf-8"))
    if version["name"] in VERSIONS
}
# With two players, `quick` is the usual game.
OTHER_GAMES = [name for name in RULES if name not in ("idiot", "quick")]
MATCHES = [
    Match("expert,lowest", 1000),
    Match("expert,lowest,lowest", 2000),
    Match("expert,lowest,lowest,lowest", 2000),
    Match("expert,tactician", 500),
    # One playout is too few for a search, so this measures the network's first choice.
    Match("expert,lowest", 100_000, playouts=1),
    *(Match("tactician" + ",lowest" * others, 100_000) for others in (1, 2, 3)),
    Match("lowest,beginner", 100_000),
    Match("beginner,random", 100_000),
    *(Match("expert,lowest", 200 if name in PRESETS else 1000, name) for name in OTHER_GAMES),
    *(Match("tactician,lowest", 100_000, name) for name in OTHER_GAMES),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("word", nargs="?", default="", help="only the matches with this in them")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--share", type=float, default=1, help="play this share of the games")
    given = parser.parse_args()
    for bots, games, rules, playouts in MATCHES:
        title = f"{bots} {rules}" + (f" playouts={playouts}" if playouts else "")
        if given.word not in title:
            continue
        games = round(games * given.share)
        options = {"seed": given.seed, "jobs": given.jobs, "playouts": playouts}
        results = simulate(bots.split(","), games, rules=RULES[rules], **options)
        first = results.bots[0]
        print(
            f"{title:<42} lost {first.share:.1%} of {games:,} "
            f"({first.interval[0]:.1%} to {first.interval[1]:.1%}), "
            f"{results.moves / games:.0f} moves a game",
            flush=True,
        )


if __name__ == "__main__":
    main()
