"""The tutorial's search by `bots.rollouts`, beside the same search as a loop in Python.

    uv run python benchmarks/rollouts.py

Both try every legal move on the same number of deals, with `easy` in both seats, in positions drawn
from two-player games. They take turns at each position, and are timed by processor time.
"""

import argparse
import time
from collections.abc import Iterator
from random import Random

from idiot import Game, Move, View, bots


def python_loop(view: View, deals: int) -> dict[Move, float]:
    hats, player = dict.fromkeys(view.moves, 0), bots.make("easy", seed=0)
    for move in view.moves:
        for seed in range(deals):
            game = Game.from_view(view, seed=seed)
            game.play(move, seat=view.seat)
            while game.idiot is None:
                game.play(player.choose(game.view(game.turn)))
            hats[move] += game.idiot == view.seat
    return {move: count / deals for move, count in hats.items()}


def positions(count: int) -> Iterator[View]:
    random, player = Random(0), bots.make("easy", seed=0)
    for seed in range(count):
        game, choices = Game(seed=seed), []
        while game.idiot is None:
            view = game.view(game.turn)
            choices += [view] if view.phase != "swap" and view.moves[1:] else []
            game.play(player.choose(view))
        yield random.choice(choices)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--positions", type=int, default=20)
    parser.add_argument("--deals", type=int, nargs="+", default=[20, 200])
    given = parser.parse_args()
    bots.rollouts(Game().view(0), 1)
    for deals in given.deals:
        slow = fast = 0.0
        for view in positions(given.positions):
            started = time.process_time()
            python_loop(view, deals)
            between = time.process_time()
            # One call is too short to time well.
            for seed in range(20):
                bots.rollouts(view, deals, seed=seed)
            slow, fast = slow + between - started, fast + (time.process_time() - between) / 20
        each = 1000 / given.positions
        print(
            f"{deals:>5} deals: {slow * each:,.0f} ms a decision in Python and "
            f"{fast * each:.2f} ms in the kernel, which is {slow / fast:,.0f} times as fast"
        )


if __name__ == "__main__":
    main()
