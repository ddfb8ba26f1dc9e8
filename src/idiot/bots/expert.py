"""The bot `expert`, which sends a view to the search kernel and reads back a move."""

from collections.abc import Sequence
from random import Random

from idiot.bots.kernel import layout
from idiot.bots.kernel.packing import Search, ask, move_for, pickups_seen, table_seen
from idiot.bots.kernel.runtime import run
from idiot.bots.simple import Repeatable
from idiot.engine import Move, Rules, View
from idiot.engine.errors import shown
from idiot.engine.rules import can_aim, jokers_take_ranks

DEFAULT_PLAYOUTS = 1000
# The network was not trained to name jokers' ranks or players, so the search does more instead.
_PLAYOUTS_FOR_NAMING = 4000
_MOST_PLAYOUTS = 10_000_000


def usual_playouts(rules: Rules) -> int:
    naming = can_aim(rules) or (rules.jokers and jokers_take_ranks(rules))
    return _PLAYOUTS_FOR_NAMING if naming else DEFAULT_PLAYOUTS


def checked_playouts(playouts: int | None) -> int | None:
    """None stands for `usual_playouts`."""
    if playouts is not None and (type(playouts) is not int or not 1 <= playouts <= _MOST_PLAYOUTS):
        raise ValueError(f"playouts must be from 1 to {_MOST_PLAYOUTS}, not {shown(playouts)}.")
    return playouts


def best_move(
    view: View, seed: int, playouts: int | None = None, levels: Sequence[str] = ()
) -> Search[Move]:
    """The move of `expert`. A forced move needs no call to the kernel.

    `levels` has a bot's name for each seat. Without it, the search guesses them from the position.
    """
    if not view.moves:
        raise ValueError("This view has no legal move to choose.")
    if len(view.moves) == 1:
        return view.moves[0]
    playouts = playouts or usual_playouts(view.rules)
    answer = yield from ask(
        layout.CHOOSE, table_seen(view), seat=view.seat, random=Random(str(seed)).getrandbits(63),
        policies=(layout.EXPERT,) * len(view.seats), playouts=playouts, pickups=pickups_seen(view),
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
