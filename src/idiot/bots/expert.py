"""`expert`: the way from a view into the search kernel, and back to a move."""

from importlib import import_module

from idiot.bots.simple import Steady
from idiot.engine import Move, View
from idiot.engine.errors import shown

DEFAULT_PLAYOUTS = 1000
_MOST_PLAYOUTS = 10_000_000


def warm_up() -> None:
    """Compile the search kernel, or load it from the disk cache, so that no move waits for that.

    Compiling holds the GIL: a program that must stay responsive runs this in a child process
    first. Raises `ImportError` where Numba cannot load.
    """
    try:
        import_module("idiot.bots.packing").rehearse()
    except Exception as cause:
        raise ImportError(f"The search kernel cannot be loaded: {cause}") from cause


def checked_playouts(playouts: int | None) -> int:
    if playouts is None:
        return DEFAULT_PLAYOUTS
    if type(playouts) is not int or not 1 <= playouts <= _MOST_PLAYOUTS:
        raise ValueError(f"playouts must be from 1 to {_MOST_PLAYOUTS}, not {shown(playouts)}.")
    return playouts


class Expert(Steady):
    """Tries its likeliest moves on many deals of the cards that it cannot see."""

    def __init__(self, seed: int | None = None, playouts: int = DEFAULT_PLAYOUTS) -> None:
        super().__init__(seed)
        self._playouts = playouts

    def _choose(self, view: View) -> Move:
        if len(view.moves) == 1:
            return view.moves[0]
        warm_up()
        from idiot.bots.search import Search

        return Search(view, self._dice(view).getrandbits(63)).best_move(self._playouts)
