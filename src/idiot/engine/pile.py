"""What fits on the pile, and what burns it."""

from functools import lru_cache
from typing import NamedTuple

from idiot.engine.cards import JOKER, RANKS, Cards
from idiot.engine.rules import Rules, run_needed


class ToBeat(NamedTuple):
    """The next card must be of this rank or higher; or, if `lower`, of this rank or lower."""

    rank: int
    lower: bool = False


_TO_BEAT = {lower: {rank: ToBeat(rank, lower) for rank in RANKS} for lower in (False, True)}


def to_beat(rules: Rules, pile: Cards, declared: int | None) -> ToBeat | None:
    """What the pile asks of the next card, or None when anything goes."""
    if declared is not None:
        return ToBeat(declared)
    for card in reversed(pile):
        powers = rules.powers_of(card.rank)
        if "see_through" in powers:
            continue
        if "reset" in powers or card.rank == JOKER:
            return None
        return _TO_BEAT["lower" in powers][card.rank]
    return None


def fits(rules: Rules, rank: int, target: ToBeat | None) -> bool:
    if target is None or (rank <= target.rank if target.lower else rank >= target.rank):
        return True
    powers = rules.powers_of(rank)
    if target.lower and "burn" in powers and not rules.burn_on_lower:
        return False
    return "wild" in powers


@lru_cache(maxsize=4096)
def ranks_that_fit(rules: Rules, target: ToBeat | None) -> frozenset[int]:
    return frozenset(rank for rank in RANKS if fits(rules, rank, target))


def run_on_top(pile: Cards, turned: bool) -> int:
    """How many cards of one rank lie together on top."""
    run, top = 0, pile and pile[-1].rank
    for card in reversed(pile):
        if card.rank != top:
            return run
        run += 1
    return run - turned


def run_burns(rules: Rules, pile: Cards, turned: bool) -> bool:
    rank = pile[-1].rank
    needed = run_needed(rules, rank)
    # One look, as far down as the run must reach, nearly always saves counting it.
    reaches = 0 < needed <= len(pile) and pile[-needed].rank == rank
    return reaches and needed <= run_on_top(pile, turned)
