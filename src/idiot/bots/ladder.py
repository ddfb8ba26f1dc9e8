"""The ladder of opponents. Between the four levels stand characters: a level with a habit.

This module needs only the standard library, so it works in a browser.
"""

from dataclasses import replace
from typing import NamedTuple

from idiot.bots import habits
from idiot.bots.expert import best_move
from idiot.bots.kernel.layout import COUNTER
from idiot.bots.kernel.packing import Search
from idiot.bots.simple import Lowest, should_break_loop
from idiot.bots.tactician import Tactician
from idiot.engine import Move, View

LADDER = ("beginner", "burner", "lowest", "hoarder", "tactician", "dozer", "counter", "expert")


class Character(NamedTuple):
    base: str
    """The level that chooses among the moves which the habit leaves."""
    like: str
    """The level that the coach takes this character for."""
    habit: habits.Habit | None = None


CHARACTERS = {
    "burner": Character("lowest", "lowest", habits.burns_too_soon),
    "hoarder": Character("tactician", "tactician", habits.hoards_twos),
    "dozer": Character("expert", "tactician", habits.dozes),
    "counter": Character("expert", "expert"),
}


def plays_like(name: str) -> str:
    """The level that a character plays most like. Any other name comes back unchanged."""
    return CHARACTERS[name].like if name in CHARACTERS else name


def needs_kernel(name: str) -> bool:
    return (CHARACTERS[name].base if name in CHARACTERS else name) == "expert"


def character_move(name: str, view: View, seed: int) -> Search[Move]:
    base, _, habit = CHARACTERS[name]
    # A habit that held for ever could send the same cards round for ever.
    if habit and not should_break_loop(view) and (moves := tuple(habit(view))):
        if len(moves) == 1:
            return moves[0]
        view = replace(view, moves=moves)
    if base == "expert":
        return (yield from best_move(view, seed, policy=COUNTER))
    return (Lowest if base == "lowest" else Tactician)(seed).choose(view)
