"""The bots that come with the game, by name."""

from typing import Protocol

from idiot.bots.expert import Expert, checked_playouts
from idiot.bots.simple import Beginner, Lowest, RandomBot
from idiot.bots.tactician import Tactician
from idiot.engine import Move, View
from idiot.engine.errors import nearest, shown


class Bot(Protocol):
    def choose(self, view: View) -> Move | str: ...


_INSTANT = {"random": RandomBot, "beginner": Beginner, "lowest": Lowest, "tactician": Tactician}
NAMES = (*_INSTANT, "expert")


def make(name: str, seed: int | None = None, playouts: int | None = None) -> Bot:
    """One of `NAMES`. `playouts` is the most that `expert` spends on one decision."""
    if name not in NAMES:
        meant = nearest(str(name), NAMES)
        raise ValueError(f"There is no bot called {shown(name)}. Did you mean {meant!r}?")
    effort = checked_playouts(playouts)
    return Expert(seed, effort) if name == "expert" else _INSTANT[name](seed)
