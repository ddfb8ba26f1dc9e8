"""Why one move is better than another, in a fact that the player can check.

A reason compares the advised move with one that played out clearly worse, and names something that
only the advised move does. A player who is far ahead has no such move, but a good habit is still
worth naming, so then any other move will do.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from random import Random
from typing import NamedTuple

from idiot import engine
from idiot.bots.coach.chances import Trial
from idiot.bots.coach.results import Reason, ReasonCode
from idiot.bots.simple import worth
from idiot.engine import JOKER, Card, Move, View
from idiot.engine.moves import PASS
from idiot.engine.opening import Step
from idiot.engine.pile import shown_rank

_QUEEN = 12
# How much more often something must happen in one move's playouts than in the other's.
_MUCH_MORE_OFTEN = 0.25
# Below this chance of the hat, the playouts can hardly tell a good move from a poor one.
_FAR_AHEAD = 0.05


def for_move(
    view: View, advised: Move, worse: Sequence[Move], trials: Mapping[Move, Trial]
) -> Reason:
    """`trials` has every distinct move that is being compared; `worse` are the clear losers."""
    events = _events(view, advised)
    if "out" in events:
        return Reason("goes_out")
    if view.seat != view.turn and "burn" in events:
        return Reason("burns", count=len(view.pile) + len(advised.cards))
    if len(trials) == 1 and view.seat == view.turn:
        return Reason("only_move")
    close = [move for move in trials if move != advised and move not in worse]
    if advised.kind == "pickup" and view.stock_count and (treasure := _best_in_pile(view)):
        return Reason("collects", *treasure)
    if not trials[advised].goes_round and any(trials[move].goes_round for move in close):
        return Reason("breaks_circle")
    beaten, equal = (
        ([*worse, *close], []) if trials[advised].chance < _FAR_AHEAD else (worse, close)
    )
    # Where there are two plays, comparing one with a bad pick-up would not explain the choice.
    rivals = [move for move in beaten if move.kind != "pickup"] or ([] if equal else beaten)
    spent_as_well = set(map(_rank_played, equal))
    for rival in sorted(rivals, key=lambda move: (move not in worse, trials[move].chance)):
        for reason in _differences(view, advised, rival, trials):
            if reason.code != "saves" or reason.rank not in spent_as_well:
                return reason
    return Reason("did_better" if worse and not close else "close")


def for_layout(view: View, steps: Sequence[Move], chance: float, clearly_better: bool) -> Reason:
    assert view.seat is not None
    if not steps:
        pairs = list(product(view.hand, view.seats[view.seat].up))
        is_best = pairs and not any(_is_better(view, *pair) for pair in pairs)
        return Reason("already_best" if is_best else "close")
    if not clearly_better and chance >= _FAR_AHEAD:
        return Reason("close")
    if steps[0].kind == "stack":
        return Reason("stacks", steps[0].cards[0].rank)
    if any(s.kind == "swap" and not _is_better(view, *s.cards) for s in steps):
        return Reason("did_better" if clearly_better else "close")
    held, shown = Counter(view.hand), Counter(view.seats[view.seat].up)
    for step in steps:
        held.subtract(step.cards[:1])
        shown.update(step.cards[:1] * (step.onto is None))
        held.update(step.cards[1:])
        shown.subtract(step.cards[1:])
    kept = [card for card in +held if any(_is_better(view, card, other) for other in +shown)]
    if not kept:
        return Reason("best_face_up")
    return Reason("keeps_one", max(kept, key=lambda card: worth(view.rules, card.rank)).rank)


def _differences(
    view: View, advised: Move, rival: Move, trials: Mapping[Move, Trial]
) -> Iterator[Reason]:
    """The reasons to prefer `advised` to `rival`, the strongest first."""
    if advised.kind == "pickup":
        yield from _in_the_pile(view)
    if "burn" in _events(view, advised) - _events(view, rival) and view.pile:
        yield Reason("burns", count=len(view.pile) + len(advised.cards))
    if (stopped := _stops_next_player(view, advised)) and not _stops_next_player(view, rival):
        yield stopped
    better, worse = trials[advised], trials[rival]
    if better.other_picks_up - worse.other_picks_up > _MUCH_MORE_OFTEN:
        yield Reason("other_picks_up", count=round(10 * better.other_picks_up))
    rank, spent = _rank_played(advised), _rank_played(rival)
    if saved := _saved(view, advised, spent):
        yield Reason("saves", saved)
    alike = len({card.rank for card in advised.cards + rival.cards}) == 1 and rank == spent
    if rank and alike and len(advised.cards) > len(rival.cards):
        yield Reason("together", rank, len(advised.cards))
    if rank and alike and len(advised.cards) < len(rival.cards):
        yield Reason("holds_back", rank, len(rival.cards) - len(advised.cards))
    ours, theirs = _seen_answers(view, advised), _seen_answers(view, rival)
    if ours and theirs and ours.seat == theirs.seat and (shut_out := theirs.ranks - ours.ranks):
        yield Reason("shuts_out", min(shut_out))
    if rank and rank != spent and rank == _lowest_held(view) and not _is_good(view, rank):
        yield Reason("lowest", rank)
    if rival.kind == "pickup" and advised.kind != "pickup" and len(view.pile) > 1:
        yield Reason("avoids_pile", count=len(view.pile) + len(rival.cards))
    if worse.stuck_next - better.stuck_next > _MUCH_MORE_OFTEN:
        yield Reason("less_stuck")


def _saved(view: View, advised: Move, spent: int | None) -> int | None:
    """A good card that `advised` keeps. Playing nothing saves only the cheapest that fits."""
    by_worth, rank = partial(worth, view.rules), _rank_played(advised)
    if not spent or spent == rank or advised.kind == "try":
        return None
    if rank is None:
        spent = min(filter(None, map(_rank_played, view.moves)), key=by_worth)
    is_dearer = rank is None or by_worth(spent) > by_worth(rank)
    return spent if is_dearer and _is_good(view, spent) else None


def _best_in_pile(view: View) -> tuple[int, int] | None:
    """The pile's best rank and how many it has of it, if that is a good one."""
    ranks = [card.rank for card in view.pile]
    best = max(ranks, key=partial(worth, view.rules))
    return (best, ranks.count(best)) if _is_good(view, best) else None


def _in_the_pile(view: View) -> Iterator[Reason]:
    if treasure := _best_in_pile(view):
        yield Reason("pile_worth_having", *treasure)
    if {card.rank for card in view.pile} <= {card.rank for card in view.hand}:
        yield Reason("pile_matches")


class _Answers(NamedTuple):
    seat: int
    ranks: set[int]
    """The ranks that the seat is seen to hold, and could play."""
    all_in_sight: bool
    to_go_on: int
    """The rank that they must go on, which may lie under a see-through card."""


def _seen_answers(view: View, move: Move) -> _Answers | None:
    """How the next player could answer a play or an aim. None if the viewer moves again."""
    if not (_lays_cards(view, move) or move.kind == "seat"):
        return None
    assert view.seat is not None
    state, _ = _after(view, move)
    if state.phase == "add":
        state, _ = engine.apply_legal(state, view.seat, PASS)
    if state.phase != "play" or state.turn == view.seat or not state.pile:
        return None
    seat = view.seats[state.turn]
    seen = {card.rank for card in (seat.known if seat.hand_count else seat.up)}
    plays = (answer for answer in engine.legal_moves(state, state.turn) if answer.kind == "play")
    playable = {card.rank for play in plays for card in play.cards}
    all_in_sight = bool(seen) and seat.hand_count == len(seat.known)
    pile = state.ranked_pile
    to_go_on = state.declared or shown_rank(state.rules, pile) or pile[-1].rank
    return _Answers(state.turn, seen & playable, all_in_sight, to_go_on)


def _stops_next_player(view: View, move: Move) -> Reason | None:
    answers = _seen_answers(view, move)
    if not answers or answers.ranks or not answers.all_in_sight:
        return None
    code: ReasonCode = "hand_cannot" if view.seats[answers.seat].hand_count else "face_up_cannot"
    return Reason(code, answers.to_go_on)


def _events(view: View, move: Move) -> set[str]:
    """The types of event that a play must cause. Other moves may depend on a hidden card."""
    if not _lays_cards(view, move):
        return set()
    state, events = _after(view, move)
    # A player who aims after a last card is out, whoever is named.
    goes_out = state.phase == "aim" and not state.seats[state.turn].size
    return {event.type for event in events} | ({"out"} if goes_out else set())


def _lays_cards(view: View, move: Move) -> bool:
    """True for a play, and for the call that gives a flipped joker its rank."""
    return move.kind == "play" or view.joker_waits


def _after(view: View, move: Move) -> Step:
    assert view.seat is not None
    return engine.apply_legal(engine.sample(view, Random(0)), view.seat, move)


def _rank_played(move: Move) -> int | None:
    """The rank that a play spends, which is the joker if it has one."""
    if move.kind != "play":
        return None
    return JOKER if move.stand_ins else move.played_rank


def _is_better(view: View, card: Card, other: Card) -> bool:
    return worth(view.rules, card.rank) > worth(view.rules, other.rank)


def _is_good(view: View, rank: int) -> bool:
    return worth(view.rules, rank) >= (0, _QUEEN)


def _lowest_held(view: View) -> int:
    assert view.seat is not None
    ranks = (card.rank for card in view.hand or view.seats[view.seat].up)
    return min(ranks, key=lambda rank: worth(view.rules, rank))
