"""A review: each player's chance through a game, and the moves that cost them most."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from idiot import engine
from idiot.bots.coach import reasons
from idiot.bots.coach.chances import (
    STANDARD_ERRORS_FOR_95,
    Effort,
    Opponents,
    canonical_move,
    cost,
    levels_of,
    try_moves,
)
from idiot.bots.coach.hints import best_layout
from idiot.bots.coach.results import Mistake, Outlook, Review
from idiot.bots.expert import best_move
from idiot.bots.kernel.layout import POLICIES
from idiot.bots.kernel.packing import Search, pause
from idiot.bots.ladder import plays_like
from idiot.engine import Cards, Move, State, View
from idiot.engine.choice import check_seat
from idiot.engine.moves import READY
from idiot.game import Game, record_of

_T = TypeVar("_T")
_MOVES_BETWEEN_PAUSES = 200

# Each point on the chart needs a trial for each seat, so a game with many seats has fewer points.
_MOST_POINTS, _MOST_LINE_TRIALS, _LINE_DEALS, _LINE_MOVES = 201, 804, 1000, 4_000_000
_MOST_SCREENED, _QUICK_PLAYOUTS, _SCREEN_DEALS, _SCREEN_MOVES = 400, 100, 100, 5000
_SUSPECTS_A_SEAT, _TRIAL_DEALS, _TRIAL_MOVES, _ALL_TRIALS_MOVES = 6, 4000, 300_000, 4_000_000
_MISTAKES_A_SEAT, _SMALLEST_COST = 3, 0.02
# A mistake must cost this many standard errors. Noise then passes in under 1 review in 100.
_BEYOND_NOISE = 3.0


class _Decision(NamedTuple):
    seat: int
    number: int
    state: State
    played: Move

    def view(self) -> View:
        return engine.view_of(self.state, self.seat)

    def seed(self, seed: int, stage: str) -> int:
        return Random(f"{seed} {self.number} {stage}").getrandbits(63)


class _Suspect(NamedTuple):
    decision: _Decision
    better: Move
    cost: float


def review(
    game: Game,
    seats: Iterable[int] | None = None,
    seed: int = 0,
    opponents: Opponents = None,
    focus: int | None = None,
) -> Search[Review]:
    """Review a game. `focus` is the seat whose chart will be drawn, and gets most of the effort."""
    record = record_of(game)
    players = len(record.names)
    wanted = {
        check_seat(record.start, seat) for seat in (range(players) if seats is None else seats)
    }
    if opponents is None:
        # A level from a later version is taken to be an equal, as a person is.
        opponents = [name if plays_like(name or "") in POLICIES else None for name in game.bots]
    levels = levels_of(opponents, players)
    states = [record.start]
    for state, _ in record.steps():
        states.append(state)
        if len(states) % _MOVES_BETWEEN_PAUSES == 0:
            yield from pause()
    if record.called:
        del states[-2]
    decisions = [
        _Decision(seat, number, states[number - 1], move)
        for number, (seat, move) in enumerate(record.moves, start=1)
        # A swap can be reversed, so the layout is judged when its player says ready.
        if seat in wanted and move.kind != "swap"
    ]
    outlook = yield from _outlook(states, levels, seed, focus)
    return Review(outlook, (yield from _mistakes(decisions, levels, seed)))


def _outlook(
    states: Sequence[State], levels: Sequence[str], seed: int, focus: int | None
) -> Search[tuple[Outlook, ...]]:
    shown = _spread(range(len(states)), min(_MOST_POINTS, _MOST_LINE_TRIALS // len(levels)))
    shares = [5 * len(levels) if seat == focus else 1 for seat in range(len(levels))]
    a_share, points = _LINE_MOVES // (len(shown) * sum(shares)), []
    for after in shown:
        chances = []
        for seat, share in enumerate(shares):
            effort = Effort(_LINE_DEALS, share * a_share)
            chances.append((yield from _chance(states[after], seat, levels, seed, effort)))
        points.append(Outlook(after, tuple(chances)))
    return tuple(points)


def _chance(
    state: State, seat: int, levels: Sequence[str], seed: int, effort: Effort
) -> Search[float]:
    """One seat's chance. All points share a seed, so the chart is flat while nothing changes."""
    if state.phase == "over" or not state.seats[seat].size:
        return float(state.idiot == seat)
    view, move = engine.view_of(state, seat), None
    if state.turn == seat and state.phase != "swap":
        move = yield from best_move(view, seed, _QUICK_PLAYOUTS, levels)
    [trial] = yield from try_moves(view, [move], levels, seed, effort)
    return trial.chance


def _mistakes(
    decisions: Sequence[_Decision], levels: Sequence[str], seed: int
) -> Search[tuple[Mistake, ...]]:
    """Screen quickly, then try the worst suspects on fresh deals.

    The best of several noisy estimates looks better than it is. So the screening only picks one
    rival for each move, and that rival must then win a separate trial.
    """
    suspects = []
    for decision in _spread(decisions, _MOST_SCREENED):
        if suspect := (yield from _screen(decision, levels, decision.seed(seed, "screen"))):
            suspects.append((suspect.cost, decision.seat, suspect))
    worst = _worst(suspects, _SUSPECTS_A_SEAT)
    effort = Effort(_TRIAL_DEALS, min(_TRIAL_MOVES, _ALL_TRIALS_MOVES // max(1, len(worst))))
    mistakes = []
    for suspect in worst:
        if found := (
            yield from _try(suspect, levels, suspect.decision.seed(seed, "trial"), effort)
        ):
            mistakes.append((found.cost, found.seat, found))
    return tuple(_worst(mistakes, _MISTAKES_A_SEAT))


def _screen(decision: _Decision, levels: Sequence[str], seed: int) -> Search[_Suspect | None]:
    view = decision.view()
    better = yield from best_move(view, seed, _QUICK_PLAYOUTS, levels)
    if canonical_move(better, view) == canonical_move(decision.played, view):
        return None
    if view.phase == "swap":
        # One swap is only a step towards a layout, so it cannot be judged quickly.
        return _Suspect(decision, better, 1) if decision.played == READY else None
    effort = Effort(_SCREEN_DEALS, _SCREEN_MOVES, horizon=4 * len(view.seats))
    added, _ = cost(*(yield from try_moves(view, (decision.played, better), levels, seed, effort)))
    return _Suspect(decision, better, added) if added > 0 else None


def _try(
    suspect: _Suspect, levels: Sequence[str], seed: int, effort: Effort
) -> Search[Mistake | None]:
    (seat, number, _, played), better, view = (
        suspect.decision,
        suspect.better,
        suspect.decision.view(),
    )
    face_up: Cards = ()
    if view.phase == "swap":
        half = effort._replace(moves=effort.moves // 2)
        [ours] = yield from try_moves(view, [played], levels, seed, half)
        steps, face_up, theirs = yield from best_layout(view, levels, seed, half)
        if not steps:
            return None
        better, reason = steps[0], reasons.for_layout(view, steps, clearly_better=True)
    else:
        ours, theirs = yield from try_moves(view, (played, better), levels, seed, effort)
        reason = reasons.for_move(view, better, [played], {played: ours, better: theirs})
    added, noise = cost(ours, theirs)
    if added < max(_SMALLEST_COST, _BEYOND_NOISE * noise):
        return None
    choices, error = (ours.choice(played), theirs.choice(better)), STANDARD_ERRORS_FOR_95 * noise
    return Mistake(seat, number, *choices, added, error, reason, face_up)


def _worst(costs_seats_and_items: list[tuple[float, int, _T]], each: int) -> list[_T]:
    """The costliest few for each seat, costliest first."""
    seats: list[int] = []
    worst = []
    for _, seat, item in sorted(costs_seats_and_items, key=lambda entry: -entry[0]):
        if seats.count(seat) < each:
            seats.append(seat)
            worst.append(item)
    return worst


def _spread(items: Sequence[_T], most: int) -> Sequence[_T]:
    """All of `items`, or `most` of them, evenly from the first to the last."""
    if len(items) <= most:
        return items
    return [items[n * (len(items) - 1) // (most - 1)] for n in range(most)]
