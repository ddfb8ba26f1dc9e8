"""Moves a second on one core: the kernel beside OpenSpiel, and the library beside RLCard.

    uv run --with open-spiel==2.0.2 --with rlcard==1.2.0 python benchmarks/moves_a_second.py

Each plays whole two-player games, deals included. The four take turns, so that a busy moment slows
all alike, and are timed by processor time.
"""

import argparse
import time
from collections.abc import Callable
from itertools import count
from random import Random
from statistics import median

import pyspiel
import rlcard

from idiot import Game, Rules
from idiot.bots.kernel.runtime import run
from idiot.bots.kernel.whole_games import play_games

Batch = Callable[[], int]
"""Plays some games, and says how many moves they took."""


def kernel() -> Batch:
    firsts = count(0, 1000)

    def play() -> int:
        first = next(firsts)
        return run(play_games(["lowest", "lowest"], Rules(), 0, range(first, first + 1000))).moves

    return play


def open_spiel() -> Batch:
    """OpenSpiel counts its chance moves, which deal and draw, though the kernel does not."""
    game, seeds = pyspiel.load_game("crazy_eights", {"players": 2}), count()
    players = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(2)]

    def play() -> int:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, players, next(seeds))
        return state.move_number()

    return play


def library() -> Batch:
    random = Random(0)

    def play() -> int:
        game, moves = Game(2, seed=random.getrandbits(32)), 0
        while game.idiot is None:
            game.play(random.choice(game.legal_moves()))
            moves += 1
        return moves

    return play


def rlcard_uno() -> Batch:
    env, random = rlcard.make("uno", {"seed": 0}), Random(0)

    def play() -> int:
        (state, _), moves = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(random.choice(list(state["legal_actions"])))
            moves += 1
        return moves

    return play


def rate(play: Batch, seconds: float) -> float:
    started, moves = time.process_time(), 0
    while (spent := time.process_time() - started) < seconds:
        moves += play()
    return moves / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=9)
    rounds = range(parser.parse_args().rounds)
    for pair in (kernel, open_spiel), (library, rlcard_uno):
        ours, theirs = (make() for make in pair)
        rates = [(rate(ours, 0.5), rate(theirs, 0.5)) for _ in rounds]
        for make, measured in zip(pair, zip(*rates, strict=True), strict=True):
            print(f"{make.__name__:<12}{median(measured):>12,.0f} moves a second")
        ratios = [one / other for one, other in rates]
        print(f"{median(ratios):.1f} times as many ({min(ratios):.1f} to {max(ratios):.1f})\n")


if __name__ == "__main__":
    main()
