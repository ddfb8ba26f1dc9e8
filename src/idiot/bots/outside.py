"""Runs other people's bots with a timeout, and reports which one failed, and where."""

import importlib
import json
import threading
import traceback
import weakref
from collections.abc import Callable, Sequence
from functools import partial
from queue import Empty, SimpleQueue
from random import Random
from typing import Any

from idiot.bots import finding
from idiot.bots.built_in import Bot, make
from idiot.bots.finding import Entrant, NotFound, create, is_built_in, name_of, parameters_of
from idiot.engine import Event, IllegalMove, Move, View, resolve, sample
from idiot.engine.errors import shown
from idiot.engine.moves import READY

TIMEOUT = 10.0
# Importing a machine-learning library, or reading its weights, is slower than any move.
_LOADING_TIMEOUTS = 12
# The rules put no limit on swapping, so a program that never said `ready` would stall its game.
MOST_SWAPS = 20

_Task = Callable[[], Any]
_Outcome = tuple[Any, BaseException | None]


class BotError(RuntimeError):
    """An outside bot could not be loaded, or raised, hung or played illegally."""

    def __init__(self, name: str, fault: str, view: View | None = None) -> None:
        super().__init__(name, fault, view)
        self.name, self._fault = name, fault
        self.view = view
        """What the bot was given, or None if it failed to load."""

    def __str__(self) -> str:
        report = f"The bot {self.name} {self._fault}"
        if self.view is None:
            return report
        position = json.dumps(self.view.to_dict())
        return f"{report}\nThe position as it saw it, for View.from_dict:\n{position}"


def load(name: str, seed: int | None = None, timeout: float = TIMEOUT) -> Bot:
    """Load the bot `module:Class` or `./file.py:Class`, or else a built-in one.

    Arguments may follow, as in `module:Class(depth=2)`, and the class is given `seed=` if it takes
    one. The bot returned makes a legal move within `timeout` seconds, or raises `BotError`. After
    20 swaps in a row, it plays `ready` without being asked.
    """
    check_timeout(timeout)
    return make(name, seed) if is_built_in(name) else WatchedBot(name, seed, timeout)


def check_timeout(timeout: float) -> None:
    if not 0 < timeout < threading.TIMEOUT_MAX / _LOADING_TIMEOUTS:
        raise ValueError(f"The timeout must be a number of seconds above 0, not {shown(timeout)}.")


class WatchedBot:
    """Runs a bot on its own thread, which is the only portable way to time it out."""

    def __init__(
        self, entrant: Entrant, seed: int | None = None, timeout: float = TIMEOUT, name: str = ""
    ) -> None:
        name = name or name_of(entrant)
        self._name, self._timeout, self._hung, self._swaps = name, timeout, False, 0
        self._tasks: SimpleQueue[_Task | None] = SimpleQueue()
        self._outcomes: SimpleQueue[_Outcome] = SimpleQueue()
        queues = self._tasks, self._outcomes
        threading.Thread(target=_work, args=queues, name=name, daemon=True).start()
        weakref.finalize(self, self._tasks.put, None)
        self._bot = self._run(partial(create, entrant, seed), _LOADING_TIMEOUTS * timeout, None)
        self.wants_events = "events" in parameters_of(self._bot.choose)
        """True if the bot's `choose` also takes the events that its seat has seen in this game."""

    def choose(self, view: View, events: Sequence[Event] = ()) -> Move:
        enough = self._swaps >= MOST_SWAPS and READY in view.moves
        move = READY if enough else self._ask(view, events)
        self._swaps = self._swaps + (move.kind == "swap") if move.kind in ("swap", "stack") else 0
        return move

    def _ask(self, view: View, events: Sequence[Event]) -> Move:
        more = {"events": tuple(events)} if self.wants_events else {}
        move = self._run(partial(self._bot.choose, view, **more), self._timeout, view)
        if isinstance(move, Move) and move in view.moves:
            return move
        try:
            # Any deal that agrees with the view has the same legal moves.
            return resolve(sample(view, Random(0)), view.seat or 0, move)
        except IllegalMove as refusal:
            given = shown(str(move) if isinstance(move, Move) else move)
            raise BotError(self._name, f"played {given} illegally: {refusal}", view) from None

    def _run(self, task: _Task, timeout: float, view: View | None) -> Any:
        if self._hung:
            raise BotError(self._name, "hung earlier, and cannot be asked again.", view)
        self._tasks.put(task)
        try:
            result, error = self._outcomes.get(timeout=timeout)
        except Empty:
            self._hung = True
            raise BotError(self._name, f"hung: no answer in {timeout:g} s.", view) from None
        if isinstance(error, NotFound):
            raise BotError(self._name, f"cannot be loaded: {error}") from None
        if error is not None:
            raise BotError(self._name, f"raised an error:\n{_own_traceback(error)}", view) from None
        return result


def _work(tasks: "SimpleQueue[_Task | None]", outcomes: "SimpleQueue[_Outcome]") -> None:
    for task in iter(tasks.get, None):
        try:
            outcomes.put((task(), None))
        except BaseException as error:  # sys.exit() in a bot is a fault like any other
            outcomes.put((None, error))


def _own_traceback(error: BaseException) -> str:
    """The error's traceback, without the frames of the loading code and the import system."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [
        frame
        for frame in report.stack
        if frame.filename not in (__file__, finding.__file__, importlib.__file__)
        and not frame.filename.startswith("<frozen")
    ]
    return "".join(report.format()).rstrip()
