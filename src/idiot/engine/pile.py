"""What fits on the pile, and what burns it. A pile here is a `ranked` one."""

from functools import lru_cache
from typing import NamedTuple

from idiot.engine.cards import JOKER, RANK_NAMES, RANKS, Card, Cards
from idiot.engine.powers import SEE_THROUGH, read_follows
from idiot.engine.rules import Rules, jokers_take_ranks, ranks_in_play, run_needed

ANY_RANK = frozenset(RANKS)


class ToBeat(NamedTuple):
    """The next card must be of this rank or higher; or, if `lower`, of this rank or lower."""

    rank: int
    lower: bool = False


def ranked(pile: Cards, joker_ranks: tuple[int, ...]) -> Cards:
    """The pile with each joker replaced by a card of the rank that it stands for."""
    if not joker_ranks:
        return pile
    ranks = iter(joker_ranks)
    return tuple(Card(RANK_NAMES[next(ranks)]) if card.rank == JOKER else card for card in pile)


def is_see_through(rules: Rules, rank: int) -> bool:
    return not SEE_THROUGH.isdisjoint(rules.powers_of(rank))


def shown_rank(rules: Rules, pile: Cards) -> int | None:
    """The rank of the card to beat."""
    rank = topmost_opaque(rules, pile)
    if rank is None and rules.lone_see_through == "own_rank":
        return next((card.rank for card in pile if card.rank != JOKER), None)
    return rank


def topmost_opaque(rules: Rules, pile: Cards) -> int | None:
    """The rank of the topmost card that is not see-through."""
    for card in reversed(pile):
        if SEE_THROUGH.isdisjoint(rules.powers_of(card.rank)):
            return card.rank
    return None


def to_beat(rules: Rules, pile: Cards, declared: int | None) -> ToBeat | None:
    """What the pile asks of the next card, or None when anything goes. `only` overrides it."""
    if declared is not None:
        return ToBeat(declared)
    rank = shown_rank(rules, pile)
    target = None if rank is None else _to_beat_on(rules, rank)
    # No rank is below a 2, so report "2 or lower" and leave `only` to list what fits.
    return ToBeat(2, True) if target and target.rank < 2 else target


def only(rules: Rules, pile: Cards, declared: int | None) -> tuple[int, ...] | None:
    """The ranks that fit, where `to_beat` cannot describe them."""
    rank = None if declared is not None else shown_rank(rules, pile)
    return None if rank is None else only_on(rules, rank)


@lru_cache(maxsize=4096)
def only_on(rules: Rules, rank: int) -> tuple[int, ...] | None:
    allowed = ranks_on(rules, rank)
    if allowed == ranks_that_fit(rules, to_beat(rules, (Card(RANK_NAMES[rank]),), None)):
        return None
    return tuple(other for other in ranks_in_play(rules) if other in allowed)


def ranks_allowed(rules: Rules, pile: Cards, declared: int | None) -> frozenset[int]:
    """The ranks that may go on the pile, other than as a cover, a drawn match or a set."""
    if declared is not None:
        return ranks_that_fit(rules, ToBeat(declared))
    rank = shown_rank(rules, pile)
    return ANY_RANK if rank is None else ranks_on(rules, rank)


@lru_cache(maxsize=4096)
def ranks_on(rules: Rules, rank: int) -> frozenset[int]:
    """The ranks that may go on a card of `rank`, when it is the one to beat."""
    listed = read_follows(rules.follows).get(rank)
    if listed is None:
        return ranks_that_fit(rules, _to_beat_on(rules, rank))
    return _with_joker(rules, listed)


def _to_beat_on(rules: Rules, rank: int) -> ToBeat | None:
    powers = rules.powers_of(rank)
    if "reset" in powers or rank == JOKER:
        return None
    return ToBeat(rank - 1, True) if "below" in powers else ToBeat(rank, "lower" in powers)


def fits(rules: Rules, rank: int, target: ToBeat | None) -> bool:
    if target is None or (rank <= target.rank if target.lower else rank >= target.rank):
        return True
    powers = rules.powers_of(rank)
    if target.lower and "burn" in powers and not rules.burn_on_lower:
        return False
    return "wild" in powers


@lru_cache(maxsize=4096)
def ranks_that_fit(rules: Rules, target: ToBeat | None) -> frozenset[int]:
    return _with_joker(rules, frozenset(rank for rank in RANKS if fits(rules, rank, target)))


def _with_joker(rules: Rules, fitting: frozenset[int]) -> frozenset[int]:
    """An `any_rank` joker fits exactly when some rank does."""
    if not jokers_take_ranks(rules):
        return fitting
    return fitting | {JOKER} if fitting - {JOKER} else frozenset()


def run_of(rules: Rules, pile: Cards, turned: bool, rank: int) -> int:
    """How many cards of `rank` lie together on top."""
    run = 0
    for card in reversed(pile[1:] if turned else pile):
        if card.rank == rank:
            run += 1
        elif not (rules.runs_see_through and is_see_through(rules, card.rank)):
            break
    return run


def run_burns(rules: Rules, pile: Cards, turned: bool) -> bool:
    rank = pile[-1].rank
    needed = run_needed(rules, rank)
    return 0 < needed <= len(pile) and needed <= run_of(rules, pile, turned, rank)
