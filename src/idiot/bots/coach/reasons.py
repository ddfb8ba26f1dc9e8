"""Why one move is better than another, in a fact that the player can check.

A reason is given only against a move that played out clearly worse, and names something that the
advised move does and that one does not.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from idiot import engine
from idiot.bots.coach.chances import Trial
from idiot.bots.coach.results import Reason
from idiot.bots.simple import worth
from idiot.engine import Move, State, View
from idiot.engine.moves import PASS

_QUEEN = 12
# How much more often something must happen in one move's playouts than in the other's.
_MUCH_MORE_OFTEN = 0.25


def for_move(
    view: View, advised: Move, worse: Sequence[Move], trials: Mapping[Move, Trial]
) -> Reason:
    """`trials` has every distinct move that is being compared; `worse` are the clear losers."""
    if len(trials) == 1:
        return Reason("only_move")
    if "out" in _events(view, advised):
        return Reason("goes_out")
    close = [move for move in trials if move != advised and move not in worse]
    # That picking up is bad does not say which of two cards to play.
    rivals = [move for move in worse if not (close and move.kind == "pickup")]
    for rival in sorted(rivals, key=lambda move: trials[move].chance):
        for reason in _differences(view, advised, rival, trials):
            return reason
    return Reason("did_better" if rivals and not close else "close")


def for_layout(view: View, steps: Sequence[Move], clearly_better: bool) -> Reason:
    assert view.seat is not None
    if not steps:
        held = [worth(view.rules, card.rank) for card in view.hand]
        shown = [worth(view.rules, card.rank) for card in view.seats[view.seat].up]
        return Reason("already_best" if held and shown and max(held) <= min(shown) else "close")
    if not clearly_better:
        return Reason("close")
    if steps[0].kind == "stack":
        return Reason("stacks", steps[0].cards[0].rank)
    swaps = [[worth(view.rules, card.rank) for card in s.cards] for s in steps if s.kind == "swap"]
    return Reason("best_face_up" if all(held > shown for held, shown in swaps) else "did_better")


def _differences(
    view: View, advised: Move, rival: Move, trials: Mapping[Move, Trial]
) -> Iterator[Reason]:
    """The most telling first."""
    if advised.kind == "pickup":
        yield from _in_the_pile(view)
    if advised.kind == "play":
        if "burn" in _events(view, advised) - _events(view, rival) and view.pile:
            yield Reason("burns", count=len(view.pile) + len(advised.cards))
        if (stopped := _stops_next_player(view, advised)) and not _stops_next_player(view, rival):
            yield stopped
    rank, spent = _rank_played(advised), _rank_played(rival)
    keeps = spent != rank or len(advised.cards) < len(rival.cards)
    if spent and keeps and _is_good(view, spent) and advised.kind != "try":  # noqa: SIM102
        if not rank or worth(view.rules, rank) <= worth(view.rules, spent):
            yield Reason("saves", spent)
    if rank and rank == spent and len(advised.cards) > len(rival.cards):
        yield Reason("together", rank, len(advised.cards))
    if rank and rank != spent and rank == _lowest_held(view) and not _is_good(view, rank):
        yield Reason("lowest", rank)
    if rival.kind == "pickup" and advised.kind != "pickup":
        yield Reason("avoids_pile", count=len(view.pile) + len(rival.cards))
    ours, theirs = trials[advised], trials[rival]
    if ours.other_picks_up - theirs.other_picks_up > _MUCH_MORE_OFTEN:
        yield Reason("other_picks_up", count=round(10 * ours.other_picks_up))
    if theirs.stuck_next - ours.stuck_next > _MUCH_MORE_OFTEN:
        yield Reason("less_stuck")


def _in_the_pile(view: View) -> Iterator[Reason]:
    counts = Counter(card.rank for card in view.pile)
    best = max(counts, key=lambda rank: worth(view.rules, rank))
    if _is_good(view, best):
        yield Reason("pile_worth_having", best, counts[best])
    held = {card.rank for card in view.hand}
    if held.issuperset(counts):
        yield Reason("pile_matches")


def _stops_next_player(view: View, move: Move) -> Reason | None:
    """Whoever moves next has only cards that everyone can see, and none of them can go."""
    if move.kind != "play":
        return None
    assert view.seat is not None
    state = _after(view, move)
    if state.phase == "add":
        state, _ = engine.apply_legal(state, view.seat, PASS)
    if state.phase != "play" or state.turn == view.seat or not state.pile:
        return None
    seat = view.seats[state.turn]
    in_sight = seat.hand_count == len(seat.known) and (seat.known or seat.up)
    if not in_sight or any(m.kind == "play" for m in engine.legal_moves(state, state.turn)):
        return None
    return Reason("hand_cannot" if seat.hand_count else "face_up_cannot", move.cards[0].rank)


def _after(view: View, move: Move) -> State:
    assert view.seat is not None
    return engine.apply_legal(engine.sample(view, Random(0)), view.seat, move)[0]


def _events(view: View, move: Move) -> set[str]:
    """The events that a play is sure to cause, by type. Other moves may turn on a blind card."""
    if move.kind != "play":
        return set()
    assert view.seat is not None
    _, events = engine.apply_legal(engine.sample(view, Random(0)), view.seat, move)
    return {event.type for event in events}


def _rank_played(move: Move) -> int | None:
    return move.cards[0].rank if move.kind == "play" else None


def _is_good(view: View, rank: int) -> bool:
    return worth(view.rules, rank) >= (0, _QUEEN)


def _lowest_held(view: View) -> int:
    assert view.seat is not None
    ranks = (card.rank for card in view.hand or view.seats[view.seat].up)
    return min(ranks, key=lambda rank: worth(view.rules, rank))
