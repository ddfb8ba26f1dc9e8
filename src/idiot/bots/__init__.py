"""Bots: anything with `choose(view)`, which gets a view and nothing else, and returns a move."""

from typing import Protocol

from idiot.bots.simple import Beginner, Lowest, RandomBot
from idiot.engine import Move, View
from idiot.engine.errors import nearest

__all__ = ["NAMES", "Bot", "make"]


class Bot(Protocol):
    def choose(self, view: View) -> Move | str: ...


_BOTS = {"random": RandomBot, "beginner": Beginner, "lowest": Lowest}
NAMES = tuple(_BOTS)


def make(name: str, seed: int | None = None) -> Bot:
    if name not in _BOTS:
        raise ValueError(f"There is no bot called {name!r}. Did you mean {nearest(name, NAMES)!r}?")
    return _BOTS[name](seed)
