"""The bots that come with the game, by name."""

from typing import Protocol

from idiot.bots.expert import Expert, checked_playouts
from idiot.bots.simple import Beginner, Lowest, RandomBot
from idiot.bots.tactician import Tactician
from idiot.engine import Move, View, bot_named
from idiot.engine.errors import checked_seed, nearest, shown
from idiot.engine.shown_names import BOT_NAMES


class Bot(Protocol):
    def choose(self, view: View) -> Move | str: ...


_INSTANT = {"random": RandomBot, "beginner": Beginner, "lowest": Lowest, "tactician": Tactician}
NAMES = (*_INSTANT, "expert")


def make(name: str, seed: int | None = None, playouts: int | None = None) -> Bot:
    """Make a bot from one of `NAMES`, or from a level as the game shows it, such as "hard".

    `playouts` is the most that `expert` spends on one decision.
    """
    if name not in NAMES and isinstance(name, str):
        name = bot_named(name)
    if name not in NAMES:
        levels = [level.lower() for levels in BOT_NAMES.values() for level in levels]
        meant = nearest(str(name).lower(), [*NAMES, *levels])
        raise ValueError(f"There is no bot called {shown(name)}. Did you mean {meant!r}?")
    seed, effort = checked_seed(seed), checked_playouts(playouts)
    return Expert(seed, effort) if name == "expert" else _INSTANT[name](seed)
