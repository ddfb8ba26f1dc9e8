"""The bots that come with the game, by name."""

from typing import Protocol

from idiot.bots.expert import Expert, checked_playouts
from idiot.bots.kernel.runtime import run
from idiot.bots.ladder import CHARACTERS, character_move
from idiot.bots.simple import Beginner, Lowest, RandomBot, Repeatable
from idiot.bots.tactician import Tactician
from idiot.engine import Move, View, bot_named
from idiot.engine.errors import checked_seed, nearest, shown
from idiot.engine.shown_names import BOT_NAMES


class Bot(Protocol):
    def choose(self, view: View) -> Move | str: ...


class CharacterBot(Repeatable):
    def __init__(self, name: str, seed: int | None = None) -> None:
        super().__init__(seed)
        self._name = name

    def _choose(self, view: View) -> Move:
        return run(character_move(self._name, view, self._random_for(view).getrandbits(63)))


_INSTANT = {"random": RandomBot, "beginner": Beginner, "lowest": Lowest, "tactician": Tactician}
NAMES = (*_INSTANT, "expert")
ALL_NAMES = (*NAMES, *CHARACTERS)


def make(name: str, seed: int | None = None, playouts: int | None = None) -> Bot:
    """Make a bot from one of `NAMES` or `LADDER`, or from a name that the game shows, as "hard".

    `playouts` is the most that `expert` spends on one decision. With the same view and seed,
    `tactician` and `expert` make the same move. `expert` judges from the position what kind of
    player it faces, plays each candidate out for six rounds, and has its network estimate the
    rest. Its search releases the GIL. `counter` is that network's first choice, with no search.
    """
    name, seed, effort = built_in_name(name), checked_seed(seed), checked_playouts(playouts)
    if name in CHARACTERS:
        return CharacterBot(name, seed)
    return Expert(seed, effort) if name == "expert" else _INSTANT[name](seed)


def built_in_name(name: str) -> str:
    """The one of `ALL_NAMES` that `name` stands for. Raises `ValueError` if there is none."""
    if name not in ALL_NAMES and isinstance(name, str):
        name = bot_named(name)
    if name not in ALL_NAMES:
        levels = [level.lower() for levels in BOT_NAMES.values() for level in levels]
        meant = nearest(str(name).lower(), [*ALL_NAMES, *levels])
        raise ValueError(f"There is no bot called {shown(name)}. Did you mean {meant!r}?")
    return name
