"""Playing one batch of a simulation's games, in the kernel or through the library.

Game `n` is played on deal `n // players`. Its seating, and all that is random in it, follow from
the seed and `n`, so it does not matter which core plays it, or when.
"""

import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from types import ModuleType
from typing import NamedTuple, TypeVar

from idiot.bots import Bot, make
from idiot.bots.finding import Entrant, is_built_in, name_of
from idiot.bots.kernel.runtime import run
from idiot.bots.kernel.whole_games import deal_seed, dealt_game, play_games, recorded_game
from idiot.bots.outside import WatchedBot, check_timeout
from idiot.engine import Event, Rules, bot_named, new_pack
from idiot.game import About, Game, record_of, write_record
from idiot.game.files import write_atomically
from idiot.lab.seatings import Seating, Seatings

_T = TypeVar("_T")


class Outcomes(NamedTuple):
    """The results of some games that all had the same seating."""

    numbers: range
    seating: Seating
    seats_by_place: bytes
    """For one game after another: the seats in the order of going out, with the idiot last."""
    lengths: list[int]


class Match(NamedTuple):
    names: tuple[str, ...]
    bots: tuple[Entrant, ...]
    rules: Rules
    seed: int
    playouts: int
    timeout: float
    seatings: Seatings
    losses_folder: Path | None = None
    games_folder: Path | None = None
    kernel_deals: bool = False
    """True if games played in Python get the deals that the kernel would have made."""

    @property
    def in_kernel(self) -> bool:
        return all(map(is_built_in, self.bots))

    @property
    def folders(self) -> list[Path]:
        return [folder for folder in (self.losses_folder, self.games_folder) if folder]

    def check(self) -> None:
        """Fail at once, in this process, if a bot cannot be loaded or the cards cannot be dealt."""
        new_pack(self.rules, len(self.bots))
        with _isolated(self.seed):
            for name, entrant in zip(self.names, self.bots, strict=True):
                self.bot(name, entrant, 0)

    def bot(self, name: str, entrant: Entrant, seed: int) -> Bot:
        if is_built_in(entrant):
            return make(str(entrant), seed, self.playouts)
        check_timeout(self.timeout)
        return WatchedBot(entrant, seed, self.timeout, name)

    @property
    def series(self) -> int:
        return Random(self.seed).getrandbits(64)

    def deal_seed(self, number: int) -> int:
        return deal_seed(self.series, number // len(self.bots))

    def keeps(self, seating: Seating, idiot: int) -> list[Path]:
        """The folders that get a record of a game."""
        is_a_loss = seating[idiot] == 0
        return [f for f in (self.losses_folder if is_a_loss else None, self.games_folder) if f]

    def save(self, number: int, game: Game) -> None:
        seating = self.seatings.of(number)
        for folder in self.keeps(seating, game.turn):
            levels = tuple(bot_named(str(bot)) if is_built_in(bot) else None for bot in self.bots)
            about = About(bots=seated(levels, seating))
            record = record_of(game)._replace(names=seated(self.names, seating), about=about)
            path = folder / f"seed-{self.seed}-game-{number + 1}.json"
            write_atomically(path, write_record(record))


def seated(for_each_bot: Sequence[_T], seating: Seating) -> tuple[_T, ...]:
    return tuple(for_each_bot[bot] for bot in seating)


def play_in_kernel(match: Match, games: range) -> list[Outcomes]:
    players, outcomes = len(match.bots), []
    listed, series = list(map(name_of, match.bots)), match.series
    for numbers, seating in match.seatings.grouped(games):
        levels, first = seated(listed, seating), numbers.start // players
        deals = range(
            first, first + len(numbers) * numbers.step // players, numbers.step // players
        )
        played = run(play_games(levels, match.rules, series, deals, match.playouts))
        outcomes.append(Outcomes(numbers, seating, played.seats_by_place, played.lengths))
        for number, idiot in zip(numbers, played.idiots, strict=True) if match.folders else ():
            if match.keeps(seating, idiot):
                game = recorded_game(levels, match.rules, match.deal_seed(number), match.playouts)
                match.save(number, run(game))
    return outcomes


def play_in_python(match: Match, games: range) -> list[Outcomes]:
    players, outcomes = len(match.bots), []
    for number in games:
        seating, seeds = match.seatings.of(number), Random(f"{match.seed} {number}")
        names = seated(match.names, seating)
        if match.kernel_deals:
            game = run(dealt_game(names, match.rules, match.deal_seed(number)))
        else:
            game = Game(players, match.rules, seed=match.deal_seed(number), names=names)
        with _isolated(seeds.getrandbits(32)):
            entrants = zip(names, seated(match.bots, seating), strict=True)
            _play_out(game, [match.bot(*each, seeds.getrandbits(32)) for each in entrants])
        outcomes.append(
            Outcomes(range(number, number + 1), seating, bytes(game.places), [len(game.history)])
        )
        match.save(number, game)
    return outcomes


def _play_out(game: Game, bots: list[Bot]) -> None:
    seen: list[list[Event]] = [[] for _ in bots]
    seen_up_to, moves = [0] * len(bots), 0
    while game.idiot is None:
        seat = mover(game)
        bot, view = bots[seat], game.view(seat)
        if isinstance(bot, WatchedBot) and bot.wants_events:
            seen[seat] += game.events(seat, since=seen_up_to[seat])
            seen_up_to[seat] = moves
            game.play(bot.choose(view, seen[seat]), seat)
        else:
            game.play(bot.choose(view), seat)
        moves += 1


def mover(game: Game) -> int:
    """The seat that moves next. As in the kernel, the nearest bot that can jump in goes first."""
    if not game.rules.jump_in or game.phase != "play":
        return game.turn
    players, direction = len(game.names), game.view(None).direction
    others = ((game.turn + step * direction) % players for step in range(1, players))
    return next((seat for seat in others if game.legal_moves(seat)), game.turn)


@contextmanager
def _isolated(seed: int) -> Iterator[None]:
    """Seed the global random generators for a bot, and send its prints to standard error."""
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
