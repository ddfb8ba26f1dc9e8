"""Many games among bots, shared out over the cores, and who lost them."""

import os
import secrets
import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from math import sqrt
from multiprocessing import get_context
from os import PathLike
from pathlib import Path

from idiot.bots import BotError, warm_up
from idiot.bots.expert import checked_playouts
from idiot.bots.finding import is_built_in
from idiot.bots.outside import TIMEOUT
from idiot.engine import Rules, new_pack
from idiot.engine.errors import shown
from idiot.engine.rules import DEFAULT_RULES
from idiot.lab.matches import Match, Tally, play_in_kernel, play_in_python

_MOST_JOBS = 61  # Windows waits on no more processes than this


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    losses: int
    share: float
    """Of the games, from 0 to 1."""
    interval: tuple[float, float]
    """The share's 95% interval."""


@dataclass(frozen=True, slots=True)
class Results:
    games: int
    moves: int
    seconds: float
    """By the clock, leaving out loading the kernel."""
    seed: int
    bots: tuple[Standing, ...]


def simulate(
    bots: Sequence[str],
    games: int = 1000,
    *,
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    jobs: int | None = None,
    playouts: int | None = None,
    timeout: float = TIMEOUT,
    save_losses: str | PathLike[str] | None = None,
    progress: Callable[[int], object] | None = None,
) -> Results:
    """Play `games` with one seat for each name in `bots`, which take every seat of each deal.

    The same seed gives the same result for any number of `jobs`, which is all cores by default.
    The games that the first bot loses are saved as records in the folder `save_losses`, and
    `progress` is told how many games have been played. Raises `BotError` for an outside bot that
    fails, and `ValueError` for anything that cannot be played.
    """
    if isinstance(bots, str):
        raise ValueError(f"bots must be a list of names, not {shown(bots)}.")
    new_pack(rules, len(bots))
    _check_count("games", games)
    jobs = _cores() if jobs is None else _check_count("jobs", jobs)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    folder = None if save_losses is None else Path(save_losses)
    match = Match(tuple(bots), rules, seed, checked_playouts(playouts), timeout, folder)
    match.check()
    in_kernel = all(map(is_built_in, bots))
    if in_kernel:
        warm_up()
    if folder is not None:
        folder.mkdir(parents=True, exist_ok=True)

    # Small enough to keep every core busy, and to stop soon after Ctrl-C.
    batch = 1 if "expert" in bots else 20 if folder or not in_kernel else 5000
    batch = max(1, min(batch, games // jobs))
    batches = (range(first, min(first + batch, games)) for first in range(0, games, batch))
    started, moves, losses = time.perf_counter(), 0, [0] * len(bots)
    for tally in _tallies(match, batches, min(jobs, games, _MOST_JOBS), in_kernel):
        moves += tally.moves
        losses = [sum(pair) for pair in zip(losses, tally.losses, strict=True)]
        if progress is not None:
            progress(sum(losses))
    standings = tuple(
        Standing(name, lost, lost / games, interval(lost, games))
        for name, lost in zip(bots, losses, strict=True)
    )
    return Results(games, moves, time.perf_counter() - started, seed, standings)


def interval(losses: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays true near 0 and 1."""
    z = 1.96
    middle = (losses + z * z / 2) / (games + z * z)
    half = z * sqrt(losses * (games - losses) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - half), min(1.0, middle + half)


def _tallies(match: Match, batches: Iterable[range], jobs: int, in_kernel: bool) -> Iterator[Tally]:
    play = play_in_kernel if in_kernel else play_in_python
    if jobs == 1:
        yield from (play(match, games) for games in batches)
        return
    # The kernel releases the GIL, and Python bots do not.
    pool: Executor = (
        ThreadPoolExecutor(jobs)
        if in_kernel
        else ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_leave_ctrl_c_to_parent)
    )
    waiting: deque[Future[Tally]] = deque()
    try:
        for games in batches:
            waiting.append(pool.submit(play, match, games))
            if len(waiting) > 8 * jobs:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    except BrokenProcessPool:
        names = " or ".join(dict.fromkeys(n for n in match.bots if not is_built_in(n)))
        fault = "ended its process, or a script calls simulate() outside a __main__ guard."
        raise BotError(names, fault) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _check_count(name: str, count: int) -> int:
    if type(count) is not int or count < 1:
        raise ValueError(f"{name} must be a whole number from 1 up, not {shown(count)}.")
    return count


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
