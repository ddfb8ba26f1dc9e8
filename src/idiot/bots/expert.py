"""The bot `expert`, which sends a view to the search kernel and reads back a move."""

from collections.abc import Sequence
from random import Random

from idiot.bots.kernel import layout
from idiot.bots.kernel.packing import Search, ask, has_naming, move_for, pickups_seen, table_seen
from idiot.bots.kernel.runtime import run
from idiot.bots.simple import Repeatable
from idiot.engine import Move, Rules, View
from idiot.engine.errors import shown

DEFAULT_PLAYOUTS = 1000
# Under these rules the search hardly leans on the network's ratings, so it needs more deals.
_PLAYOUTS_FOR_NAMING = 4000
_MOST_PLAYOUTS = 10_000_000


def usual_playouts(rules: Rules) -> int:
    return _PLAYOUTS_FOR_NAMING if has_naming(rules) else DEFAULT_PLAYOUTS


def checked_playouts(playouts: int | None) -> int | None:
    """None stands for `usual_playouts`."""
    if playouts is not None and (type(playouts) is not int or not 1 <= playouts <= _MOST_PLAYOUTS):
        raise ValueError(f"playouts must be from 1 to {_MOST_PLAYOUTS}, not {shown(playouts)}.")
    return playouts


def best_move(
    view: View,
    seed: int,
    playouts: int | None = None,
    levels: Sequence[str] = (),
    policy: int = layout.EXPERT,
) -> Search[Move]:
    """The move of `expert`. A forced move needs no call to the kernel.

    `levels` has a bot's name for each seat. Without it, the search guesses them from the position.
    The `policy` of `COUNTER` gives the usual network's first choice instead, with no search.
    """
    if not view.moves:
        raise ValueError("This view has no legal move to choose.")
    if len(view.moves) == 1:
        return view.moves[0]
    playouts = playouts or usual_playouts(view.rules)
    answer = yield from ask(
        layout.CHOOSE, table_seen(view), seat=view.seat, random=Random(str(seed)).getrandbits(63),
        policies=(policy,) * len(view.seats), playouts=playouts, pickups=pickups_seen(view),
        assumed=tuple(layout.POLICIES[level] for level in levels),
    )  # fmt: skip
    return move_for(answer.move, view.moves)


class Expert(Repeatable):
    """Tries its likeliest moves on many deals of the cards that it cannot see."""

    def __init__(self, seed: int | None = None, playouts: int | None = None) -> None:
        super().__init__(seed)
        self._playouts = playouts

    def _choose(self, view: View) -> Move:
        return run(best_move(view, self._random_for(view).getrandbits(63), self._playouts))
