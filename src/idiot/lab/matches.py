"""Playing one batch of a simulation's games, in the kernel or through the library.

Game `n` is played on deal `n // players`, with the first bot in seat `n % players`. All that is
random in it follows from the seed and `n`, so it does not matter which core plays it, or when.
"""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from idiot.bots import Bot, load, make
from idiot.bots.outside import is_outside
from idiot.engine import Rules
from idiot.game import Game


class Tally(NamedTuple):
    moves: int
    losses: list[int]
    """In the order of the match's bots."""


class Match(NamedTuple):
    bots: tuple[str, ...]
    rules: Rules
    seed: int
    playouts: int
    timeout: float
    losses_folder: Path | None

    def check(self) -> None:
        """Fail at once, and in this process, for a bot that cannot be had."""
        with _contained(self.seed):
            for name in dict.fromkeys(self.bots):
                self.bot(name, 0)

    def bot(self, name: str, seed: int) -> Bot:
        if is_outside(name):
            return load(name, seed, self.timeout)
        return make(name, seed, self.playouts)

    def seated(self, number: int) -> tuple[str, ...]:
        shift = number % len(self.bots)
        return self.bots[-shift:] + self.bots[:-shift]

    def deal_seeds(self, numbers: range) -> NDArray[np.int64]:
        deals = np.arange(numbers.start, numbers.stop, numbers.step) // len(self.bots)
        first = np.uint64(Random(self.seed).getrandbits(64))
        # Any odd stride will do but the one that the kernel's own dice take.
        seeds = first + deals.astype(np.uint64) * np.uint64(0x2545F4914F6CDD1D)
        return (seeds >> np.uint64(1)).astype(np.int64)

    def save_loss(self, number: int, game: Game) -> None:
        if self.losses_folder is not None:
            game.save(self.losses_folder / f"seed-{self.seed}-game-{number + 1}.json")


def play_in_kernel(match: Match, games: range) -> Tally:
    from idiot.bots.whole_games import play_games, recorded_game

    players, moves = len(match.bots), 0
    losses = np.zeros(players, np.int64)
    for first in games[:players]:
        numbers, seated = range(first, games.stop, players), match.seated(first)
        seeds = match.deal_seeds(numbers)
        made, idiots = play_games(seated, match.rules, seeds, match.playouts)
        losers = (idiots - first) % players
        moves += made
        losses += np.bincount(losers, minlength=players)
        for index in np.flatnonzero(losers == 0).tolist() if match.losses_folder else ():
            game = recorded_game(seated, match.rules, int(seeds[index]), match.playouts)
            match.save_loss(numbers[index], game)
    return Tally(moves, losses.tolist())


def play_in_python(match: Match, games: range) -> Tally:
    players, moves = len(match.bots), 0
    losses = [0] * players
    for number, deal in zip(games, match.deal_seeds(games).tolist(), strict=True):
        seated, seeds = match.seated(number), Random(f"{match.seed} {number}")
        game = Game(players, match.rules, seed=deal, names=seated)
        with _contained(seeds.getrandbits(32)):
            bots = [match.bot(name, seeds.getrandbits(32)) for name in seated]
            while game.idiot is None:
                seat = _mover(game)
                game.play(bots[seat].choose(game.view(seat)), seat)
        loser = (game.idiot - number) % players
        moves += len(game.history)
        losses[loser] += 1
        if loser == 0:
            match.save_loss(number, game)
    return Tally(moves, losses)


def _mover(game: Game) -> int:
    """As in the kernel, the nearest bot that can jump in does so, before the seat to move."""
    if not game.rules.jump_in or game.phase != "play":
        return game.turn
    players, direction = len(game.names), game.view(None).direction
    others = ((game.turn + step * direction) % players for step in range(1, players))
    return next((seat for seat in others if game.legal_moves(seat)), game.turn)


@contextmanager
def _contained(seed: int) -> Iterator[None]:
    """Make repeatable a bot that uses the global dice, and keep its prints out of the results."""
    before, numpy_before = random.getstate(), np.random.get_state()
    random.seed(seed)
    np.random.seed(seed % 2**32)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        random.setstate(before)
        np.random.set_state(numpy_before)
