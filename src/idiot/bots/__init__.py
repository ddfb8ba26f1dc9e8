"""Bots, and the coach. A bot is anything with `choose(view)`: it gets a view and nothing else."""

from collections.abc import Iterable

from idiot.bots import searches
from idiot.bots.built_in import NAMES, Bot, make
from idiot.bots.coach.chances import Opponents
from idiot.bots.coach.results import Choice, Hint, Mistake, Outlook, Reason, Review
from idiot.bots.kernel.runtime import run, warm_up
from idiot.bots.ladder import LADDER
from idiot.bots.outside import BotError, load
from idiot.bots.playouts import rollouts
from idiot.engine import View
from idiot.game import Game

__all__ = [
    "LADDER", "NAMES", "Bot", "BotError", "Choice", "Hint", "Mistake", "Outlook", "Reason",
    "Review", "hint", "load", "make", "review", "rollouts", "warm_up",
]  # fmt: skip


def hint(view: View, seed: int = 0, opponents: Opponents = None) -> Hint:
    """The move that `expert` makes given extra time, its reason, and every move's chance.

    `opponents` is a bot's name, or one for each seat. None stands for an equally strong player.
    `burner` is taken for `lowest`, `hoarder` and `dozer` for `tactician`, and `counter` for
    `expert`.

    A move gets exactly the advised one's chance unless it is worse at 99% confidence, and by over
    0.01. A swap can be taken back, so the chance after any swap is that of the advised layout. The
    reason is given against a move that is clearly worse or, below a chance of 0.05, any other.

    Once a position has come back within 32 pick-ups, neither a hint nor `expert` makes a move that
    could bring one back again, if it has another. That needs `view.pickups`, which a position does
    not keep.
    """
    return run(searches.hint(view, seed, opponents))


def review(
    game: Game, seats: Iterable[int] | None = None, seed: int = 0, opponents: Opponents = None
) -> Review:
    """Each seat's chance through the game, and the costliest moves of `seats` (default: all).

    It is the `hint` at each turn of those seats, with the same `seed`. Without `opponents`, it
    goes by `game.bots`.
    """
    return run(searches.review(game, seats, seed, opponents))
