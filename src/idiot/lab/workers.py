"""Sharing a match's games out over the cores."""

import pickle
import signal
import sys
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context

from idiot.bots import BotError
from idiot.bots.finding import is_built_in, name_of
from idiot.lab.arguments import cores, count_from
from idiot.lab.matches import Match, Outcomes, play_in_kernel, play_in_python

_MOST_JOBS = 61  # Windows waits on no more processes than this


def jobs_for(match: Match, asked: int | None) -> int:
    """Bots given as Python objects stay in this process, unless more jobs are asked for."""
    objects = [bot for bot in match.bots if not isinstance(bot, str)]
    if asked is None:
        return 1 if objects else cores()
    jobs = count_from("jobs", asked)
    for bot in objects if jobs > 1 else ():
        try:
            portable = b"__main__" not in pickle.dumps(bot) or hasattr(
                sys.modules["__main__"], "__file__"
            )
        except (pickle.PickleError, AttributeError, TypeError):
            portable = False
        if not portable:
            raise ValueError(
                f"{name_of(bot)} cannot be sent to another process. "
                "Leave out jobs, or define it at the top level of a file."
            )
    return jobs


def play_batches(match: Match, games: int, jobs: int) -> Iterator[list[Outcomes]]:
    """Play the games in batches, and yield the batches in order."""
    # Batches are small enough to keep every core busy, and to stop soon after Ctrl-C.
    searching = any(name_of(bot).startswith("expert") for bot in match.bots)
    size = 1 if searching else 20 if match.folders or not match.in_kernel else 5000
    size = max(1, min(size, games // jobs))
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    play, jobs = play_in_kernel if match.in_kernel else play_in_python, min(jobs, games, _MOST_JOBS)
    if jobs == 1:
        yield from (play(match, batch) for batch in batches)
        return
    # The kernel releases the GIL, and Python bots do not.
    pool: Executor = (
        ThreadPoolExecutor(jobs)
        if match.in_kernel
        else ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_leave_ctrl_c_to_parent)
    )
    waiting: deque[Future[list[Outcomes]]] = deque()
    try:
        for batch in batches:
            waiting.append(pool.submit(play, match, batch))
            if len(waiting) > 8 * jobs:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    except BrokenProcessPool:
        names = " or ".join(dict.fromkeys(name_of(b) for b in match.bots if not is_built_in(b)))
        fault = "ended its process, or a script plays games outside a __main__ guard."
        raise BotError(names, fault) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
