"""How often games among `lowest` bots are called at the move limit, under each preset.

uv run python benchmarks/move_limit.py
"""

import argparse

import numpy as np

from idiot import Rules
from idiot.bots import kernel, packing
from idiot.engine import PRESETS
from idiot.lab.simulation import interval

PLAYERS = (2, 3, 4, 5, 6, 9, 12, 18)


def lengths(rules: Rules, players: int, games: int) -> np.ndarray:
    """Each game's moves since its opening, which is what the limit counts."""
    blank, desk = packing.blank_table(rules, players), packing.new_desk(0)
    seats, net = np.full(players, kernel.LOWEST), packing.network()
    idiot, found = np.zeros(1, np.int64), np.zeros(games, np.int64)
    for number, seed in enumerate(np.random.default_rng(players).integers(2**63, size=(games, 1))):
        kernel.play_games(blank, seats, seed, idiot, net, desk)
        found[number] = desk["game"]["move_count"]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20_000, help="for each number of players")
    games = parser.parse_args().games
    print(f"Games called, of {games:,} each, with {', '.join(map(str, PLAYERS))} players")
    for name in PRESETS:
        rules = Rules.preset(name)
        found = np.array([lengths(rules, players, games) for players in PLAYERS])
        called = (found >= rules.move_limit).sum(axis=1).tolist()
        print(
            f"{name:<8} {called}: at worst under {1000 * interval(max(called), games)[1]:.2f} "
            f"in 1,000. The longest took {found.max():,} moves.",
            flush=True,
        )


if __name__ == "__main__":
    main()
