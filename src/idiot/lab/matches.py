"""Playing one batch of a simulation's games, in the kernel or through the library.

Game `n` is played on deal `n // players`, with the first bot in seat `n % players`. All that is
random in it follows from the seed and `n`, so it does not matter which core plays it, or when.
"""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from types import ModuleType
from typing import NamedTuple

from idiot.bots import Bot, load, make
from idiot.bots.finding import is_built_in
from idiot.bots.kernel.runtime import run
from idiot.bots.kernel.whole_games import deal_seed, play_games, recorded_game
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
        if not is_built_in(name):
            return load(name, seed, self.timeout)
        return make(name, seed, self.playouts)

    def seated(self, number: int) -> tuple[str, ...]:
        shift = number % len(self.bots)
        return self.bots[-shift:] + self.bots[:-shift]

    @property
    def series(self) -> int:
        return Random(self.seed).getrandbits(64)

    def deal_seed(self, number: int) -> int:
        return deal_seed(self.series, number // len(self.bots))

    def save_loss(self, number: int, game: Game) -> None:
        if self.losses_folder is not None:
            game.save(self.losses_folder / f"seed-{self.seed}-game-{number + 1}.json")


def play_in_kernel(match: Match, games: range) -> Tally:
    players, moves = len(match.bots), 0
    losses = [0] * players
    for first in games[:players]:
        numbers, seated = range(first, games.stop, players), match.seated(first)
        deals = range(first // players, first // players + len(numbers))
        played = run(play_games(seated, match.rules, match.series, deals, match.playouts))
        moves += played.moves
        for bot in range(players):
            losses[bot] += played.idiots.count((first + bot) % players)
        for number, idiot in (
            zip(numbers, played.idiots, strict=True) if match.losses_folder else ()
        ):
            if idiot == first % players:
                game = recorded_game(seated, match.rules, match.deal_seed(number), match.playouts)
                match.save_loss(number, run(game))
    return Tally(moves, losses)


def play_in_python(match: Match, games: range) -> Tally:
    players, moves = len(match.bots), 0
    losses = [0] * players
    for number in games:
        seated, seeds = match.seated(number), Random(f"{match.seed} {number}")
        game = Game(players, match.rules, seed=match.deal_seed(number), names=seated)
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
    before, numpy_random = random.getstate(), _numpy_random()
    random.seed(seed)
    if numpy_random:
        numpy_before = numpy_random.get_state()
        numpy_random.seed(seed % 2**32)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        random.setstate(before)
        if numpy_random:
            numpy_random.set_state(numpy_before)


@cache
def _numpy_random() -> ModuleType | None:
    """Idiot does not need NumPy, but an outside bot may draw from it."""
    return import_module("numpy.random") if find_spec("numpy") else None
