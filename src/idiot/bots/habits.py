"""People's habits. Each gives the moves that its player would think of, or none to allow any."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from idiot.bots.simple import lowest_move, worth
from idiot.engine import Card, Move, View

Habit: TypeAlias = Callable[[View], Sequence[Move]]


def burns_too_soon(view: View) -> Sequence[Move]:
    """Takes the best cards into the hand at the swap, and burns any pile as soon as possible."""
    if view.phase == "swap":
        swaps = (move for move in view.moves if move.kind == "swap")
        return [move for move in swaps if _takes_better_card(view, move)][:1] or view.moves[-1:]
    if view.phase != "play" or not view.pile:
        return ()
    return [move for move in _plays(view) if _has(view, move.cards[0], "burn")]


def hoards_twos(view: View) -> Sequence[Move]:
    """Keeps 2s for the last cards of the hand. Picks up on purpose for that, and nothing else."""
    if view.phase != "play" or view.seat != view.turn:
        return ()
    if all(_has(view, card, "reset") for card in view.hand):
        return _plays(view)
    others = [move for move in _plays(view) if not _has(view, move.cards[0], "reset")]
    return others or [move for move in view.moves if move.kind == "pickup"]


def dozes(view: View) -> Sequence[Move]:
    """Plays the lowest card without a thought until the stock has run out."""
    return [lowest_move(view)] if view.stock_count else ()


def _plays(view: View) -> list[Move]:
    return [move for move in view.moves if move.kind == "play"]


def _has(view: View, card: Card, power: str) -> bool:
    return power in view.rules.powers_of(card.rank)


def _takes_better_card(view: View, swap: Move) -> bool:
    held, shown = swap.cards
    return worth(view.rules, shown.rank) > worth(view.rules, held.rank)
