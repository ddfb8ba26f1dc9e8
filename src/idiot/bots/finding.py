"""Finds the bot that a person has named, as in `./file.py:Class(depth=2)`."""

import ast
import hashlib
import importlib
import importlib.util
import inspect
import os
import re
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, TypeAlias

from idiot.bots.built_in import ALL_NAMES, Bot, make
from idiot.engine import bot_named
from idiot.engine.errors import nearest, shown

Entrant: TypeAlias = str | Bot | Callable[..., Any]
"""A name, a bot, a class or other maker of bots, or a function that is given the view."""

_CALL = re.compile(r"(\w+|.+?:\w+)\s*(\(.*\))", re.S)


class NotFound(Exception):
    """Its message completes the sentence "The bot cannot be loaded:"."""


def is_built_in(entrant: Entrant) -> bool:
    """True if `entrant` names a built-in bot: a string with no `:`, `.py` or arguments."""
    return isinstance(entrant, str) and not re.search(r"[:(]|\.py$", entrant)


def name_of(entrant: Entrant) -> str:
    if isinstance(entrant, str):
        return bot_named(entrant) if is_built_in(entrant) else entrant
    if isinstance(entrant, partial):
        given = [
            *map(shown, entrant.args),
            *(f"{k}={shown(v)}" for k, v in entrant.keywords.items()),
        ]
        return f"{name_of(entrant.func)}({', '.join(given)})"
    return str(getattr(entrant, "__name__", type(entrant).__name__))


def split_names(text: str) -> list[str]:
    """Split a list of bots at the commas that are not among a bot's arguments."""
    names, depth = [""], 0
    for part in re.findall(r"""(?<=[(=,\s])(?:"[^"]*"|'[^']*')|.""", text, re.S):
        depth += (part == "(") - (part == ")")
        if part == "," and depth <= 0:
            names.append("")
        else:
            names[-1] += part
    return [name.strip() for name in names if name.strip()]


def create(entrant: Entrant, seed: int | None) -> Bot:
    maker = _maker_named(entrant) if isinstance(entrant, str) else entrant
    if _is_a_bot(maker):
        return maker  # type: ignore[return-value]
    if not callable(maker):
        raise NotFound(f"{shown(maker)} is not a name, a class, or anything with choose(view).")
    parameters = parameters_of(maker)
    first = next(iter(parameters.values()), None)
    if first and first.name == "view" and not inspect.isclass(maker):
        return SimpleNamespace(choose=maker)
    seeded = "seed" in parameters and "seed" not in getattr(maker, "keywords", ())
    try:
        inspect.Signature(list(parameters.values())).bind(**({"seed": seed} if seeded else {}))
    except TypeError as error:
        raise NotFound(f"{error}. A function that chooses moves calls its argument view.") from None
    bot: Bot = maker(seed=seed) if seeded else maker()
    if not _is_a_bot(bot):
        raise NotFound(f"{name_of(maker)} has no method choose(view).")
    return bot


def parameters_of(function: Callable[..., object]) -> Mapping[str, inspect.Parameter]:
    try:
        return inspect.signature(function).parameters
    except ValueError:
        return {}


def _is_a_bot(thing: object) -> bool:
    return not inspect.isclass(thing) and callable(getattr(thing, "choose", None))


def _maker_named(name: str) -> Any:
    call = _CALL.fullmatch(name.strip())
    maker = _find(call[1] if call else name)
    if call is None:
        return maker
    positional, named = _arguments(call[2])
    try:
        inspect.signature(maker).bind_partial(*positional, **named)
    except (TypeError, ValueError) as error:
        raise NotFound(f"its arguments do not fit: {error}.") from None
    return partial(maker, *positional, **named)


def _arguments(text: str) -> tuple[list[object], dict[str, Any]]:
    """Parse arguments as Python literals, and bare words as strings. No code is run."""

    def value(node: ast.expr) -> object:
        return node.id if isinstance(node, ast.Name) else ast.literal_eval(node)

    try:
        call = ast.parse(f"bot{text}", mode="eval").body
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
            return list(map(value, call.args)), {k.arg or "": value(k.value) for k in call.keywords}
    except (SyntaxError, ValueError, TypeError, RecursionError):
        pass
    raise NotFound("write its arguments as in Class(depth=2, style='bold').")


def _find(name: str) -> Any:
    if bot_named(name) in ALL_NAMES and is_built_in(name):
        return partial(make, name)
    # Split at the last colon, because a Windows path has one of its own.
    source, _, class_name = name.rpartition(":")
    if not source or not class_name.isidentifier():
        raise NotFound("name it as module:Class or ./file.py:Class.")
    module = _from_file(Path(source)) if source.endswith(".py") else _from_module(source)
    found = getattr(module, class_name, None)
    if not callable(found) and not _is_a_bot(found):
        classes = [key for key, value in vars(module).items() if hasattr(value, "choose")]
        advice = f" Did you mean {nearest(class_name, classes)}?" if classes else ""
        raise NotFound(f"{source} has no class called {class_name}.{advice}")
    return found


def _from_module(name: str) -> ModuleType:
    if not all(part.isidentifier() for part in name.split(".")):
        raise NotFound(f"{name} is neither a module's name nor a file that ends in .py.")
    _look_also_in(Path.cwd())
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as missing:
        if f"{name}.".startswith(f"{missing.name}."):
            raise NotFound(f"there is no module called {name}.") from None
        raise


def _from_file(given: Path) -> ModuleType:
    path = Path(os.path.expanduser(given)).resolve()  # noqa: PTH111
    # The module's name comes from its whole path, so it cannot clash with any other module.
    name = f"idiot_bot_{hashlib.sha256(bytes(path)).hexdigest()[:16]}"
    if name in sys.modules:
        return sys.modules[name]
    spec = importlib.util.spec_from_file_location(name, path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise NotFound(f"there is no file {given}.")
    _look_also_in(path.parent)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def _look_also_in(folder: Path) -> None:
    """Add a folder to `sys.path`. Unlike `python bot.py`, an installed command lacks it."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
