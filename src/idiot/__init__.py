"""Idiot, the card game. The names here, and in its `bots`, `lab` and `puzzles`, are public."""

from idiot import bots, printing, puzzles  # noqa: F401  `printing` registers how objects print.
from idiot.engine import Card, Event, IllegalMove, Move, Rules, SeatView, ToBeat, View
from idiot.game import Game, load_rules

__all__ = [
    "Card",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Rules",
    "SeatView",
    "ToBeat",
    "View",
    "__version__",
    "bots",
    "load_rules",
    "puzzles",
]

__version__: str


def __getattr__(name: str) -> str:
    """The version is looked up only when asked for, since that is slow."""
    if name != "__version__":
        raise AttributeError(f"module 'idiot' has no attribute {name!r}")
    from importlib.metadata import version

    return version("idiot")
