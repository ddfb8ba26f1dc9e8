"""How often games among `lowest` bots are called at the move limit, under each preset.

uv run python benchmarks/move_limit.py
"""

import argparse

from idiot import Rules
from idiot.bots.kernel.runtime import run
from idiot.bots.kernel.whole_games import play_games
from idiot.engine import PRESETS, RulesError, new_pack
from idiot.lab.results import interval

PLAYERS = (2, 3, 4, 5, 6, 9, 12, 18)


def can_be_dealt(rules: Rules, players: int) -> bool:
    try:
        new_pack(rules, players)
    except RulesError:
        return False
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20_000, help="for each number of players")
    games = parser.parse_args().games
    print(f"Games called, of {games:,} each, with {', '.join(map(str, PLAYERS))} players")
    for name in PRESETS:
        rules = Rules.preset(name)
        sizes = [n for n in PLAYERS if can_be_dealt(rules, n)]
        found = [run(play_games(["lowest"] * n, rules, n, range(games))) for n in sizes]
        called = [played.called for played in found]
        print(
            f"{name:<16} {called}: at worst under {1000 * interval(max(called), games)[1]:.2f} "
            f"in 1,000. The longest took {max(played.longest for played in found):,} moves.",
            flush=True,
        )


if __name__ == "__main__":
    main()
