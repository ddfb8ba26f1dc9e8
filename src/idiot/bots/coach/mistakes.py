"""Sorting a review's mistakes into kinds, so that many games can be summed up."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from idiot.bots.coach.results import Mistake
from idiot.bots.simple import worth
from idiot.engine import Rules
from idiot.engine.rules import is_wild

Kind = Literal[
    "layout", "picked_up", "should_pick_up", "held_back", "should_hold_back",
    "spent_wild", "saved_wild", "too_high", "too_low", "too_many", "too_few", "other",
]  # fmt: skip


class KindTotal(NamedTuple):
    kind: Kind
    mistakes: int
    cost: float
    """The total that these mistakes added to the chance of the hat."""
    file: str
    number: int
    """`file` and `number` locate the costliest of these mistakes."""


def kind_of(mistake: Mistake, rules: Rules) -> Kind:
    played, better = mistake.played.move, mistake.better.move
    if played.kind in ("ready", "swap", "stack"):
        return "layout"
    if played.kind != better.kind:
        if "pickup" in (played.kind, better.kind):
            return "picked_up" if played.kind == "pickup" else "should_pick_up"
        if "pass" in (played.kind, better.kind):
            return "held_back" if played.kind == "pass" else "should_hold_back"
    if not played.kind == better.kind == "play":
        return "other"
    ranks = played.played_rank, better.played_rank
    wild = [bool(move.stand_ins) or is_wild(rules, move.played_rank) for move in (played, better)]
    if wild[0] != wild[1]:
        return "spent_wild" if wild[0] else "saved_wild"
    if ranks[0] == ranks[1]:
        return "too_many" if len(played.cards) > len(better.cards) else "too_few"
    return "too_high" if worth(rules, ranks[0]) > worth(rules, ranks[1]) else "too_low"


def totals(found: Iterable[tuple[str, Kind, Mistake]]) -> list[KindTotal]:
    """Total each kind, from (file, kind, mistake) items. The costliest kind comes first."""
    by_kind: defaultdict[Kind, list[tuple[float, str, int]]] = defaultdict(list)
    for file, kind, mistake in found:
        by_kind[kind].append((mistake.cost, file, mistake.number))
    summed = (
        KindTotal(kind, len(each), sum(cost for cost, _, _ in each), *max(each)[1:])
        for kind, each in by_kind.items()
    )
    return sorted(summed, key=lambda total: -total.cost)
