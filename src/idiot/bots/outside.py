"""Other people's bots: finding one by name, and saying which one went wrong, and where."""

import hashlib
import importlib
import importlib.util
import inspect
import json
import sys
import threading
import traceback
import weakref
from collections.abc import Callable
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from random import Random
from types import ModuleType
from typing import Any

from idiot.bots.built_in import Bot, make
from idiot.engine import IllegalMove, Move, View, resolve, sample
from idiot.engine.errors import nearest, shown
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
    """The bot `module:Class` or `./file.py:Class`, or else a built-in one.

    The class is called with `seed=` if it takes one. The bot returned makes a legal move within
    `timeout` seconds, or raises `BotError`. After 20 swaps running, `ready` is said for it.
    """
    if not 0 < timeout < threading.TIMEOUT_MAX / _LOADING_TIMEOUTS:
        raise ValueError(f"The timeout must be a number of seconds above 0, not {shown(timeout)}.")
    return _Watched(name, seed, timeout) if is_outside(name) else make(name, seed)


def is_outside(name: str) -> bool:
    return ":" in name or name.endswith(".py")


class _Watched:
    """Runs a bot on a thread of its own, since that is the one portable way to stop waiting."""

    def __init__(self, name: str, seed: int | None, timeout: float) -> None:
        self._name, self._timeout, self._hung, self._swaps = name, timeout, False, 0
        self._tasks: SimpleQueue[_Task | None] = SimpleQueue()
        self._outcomes: SimpleQueue[_Outcome] = SimpleQueue()
        queues = self._tasks, self._outcomes
        threading.Thread(target=_work, args=queues, name=name, daemon=True).start()
        weakref.finalize(self, self._tasks.put, None)
        self._bot = self._run(partial(_create, name, seed), _LOADING_TIMEOUTS * timeout, None)

    def choose(self, view: View) -> Move:
        move = READY if self._swaps >= MOST_SWAPS and READY in view.moves else self._ask(view)
        self._swaps = self._swaps + 1 if move.kind == "swap" else 0
        return move

    def _ask(self, view: View) -> Move:
        move = self._run(partial(self._bot.choose, view), self._timeout, view)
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
        if isinstance(error, _NotFound):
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
    """Without the frames of this module and of the import system."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [
        frame
        for frame in report.stack
        if frame.filename not in (__file__, importlib.__file__)
        and not frame.filename.startswith("<frozen")
    ]
    return "".join(report.format()).rstrip()


class _NotFound(Exception):
    pass


def _create(name: str, seed: int | None) -> Bot:
    # The last colon, because a Windows path has one of its own.
    place, _, class_name = name.rpartition(":")
    if not place or not class_name.isidentifier():
        raise _NotFound("name it as module:Class or ./file.py:Class.")
    module = _from_file(Path(place)) if place.endswith(".py") else _from_module(place)
    found = getattr(module, class_name, None)
    if not callable(found):
        classes = [key for key, value in vars(module).items() if hasattr(value, "choose")]
        advice = f" Did you mean {nearest(class_name, classes)}?" if classes else ""
        raise _NotFound(f"{place} has no class called {class_name}.{advice}")
    bot: Bot = found(seed=seed) if _takes_seed(found) else found()
    if not callable(getattr(bot, "choose", None)):
        raise _NotFound(f"{class_name} has no method choose(view).")
    return bot


def _takes_seed(maker: Callable[..., object]) -> bool:
    try:
        return "seed" in inspect.signature(maker).parameters
    except ValueError:
        return False


def _from_module(name: str) -> ModuleType:
    if not all(part.isidentifier() for part in name.split(".")):
        raise _NotFound(f"{name} is neither a module's name nor a file that ends in .py.")
    _look_also_in(Path.cwd())
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as missing:
        if f"{name}.".startswith(f"{missing.name}."):
            raise _NotFound(f"there is no module called {name}.") from None
        raise


def _from_file(given: Path) -> ModuleType:
    path = given.expanduser().resolve()
    # Named after its whole path, so that it can clash neither with a library nor with a namesake.
    name = f"idiot_bot_{hashlib.sha256(bytes(path)).hexdigest()[:16]}"
    if name in sys.modules:
        return sys.modules[name]
    spec = importlib.util.spec_from_file_location(name, path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise _NotFound(f"there is no file {given}.")
    _look_also_in(path.parent)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def _look_also_in(folder: Path) -> None:
    """An installed command, unlike `python bot.py`, has neither of these folders on its path."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
