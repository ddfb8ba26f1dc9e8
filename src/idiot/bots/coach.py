"""The coach: a hint for one view, and a review of a whole game.

Effort is counted in simulated moves and never by the clock, so that a seed fixes the answer.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import NamedTuple, TypeVar

from idiot import engine
from idiot.bots.expert import best_move
from idiot.bots.kernel import layout
from idiot.bots.kernel.packing import Search, ask, code_of, table_of, table_seen
from idiot.engine import Move, State, View
from idiot.engine.choice import check_seat
from idiot.game import Game, record_of

_T = TypeVar("_T")

_HINT_PLAYOUTS, _HINT_BUDGET = 3000, 1_200_000
_MOST_DEALS = 4000
_POINTS, _POINT_BUDGET = 200, 50_000
_MOST_SCREENED, _SCREEN_PLAYOUTS, _SCREEN_DEALS = 400, 300, 100
_SUSPECTS_A_SEAT, _TRIAL_BUDGET, _ALL_TRIALS_BUDGET = 6, 1_000_000, 12_000_000
_MISTAKES_A_SEAT, _SMALLEST_COST = 3, 0.02
# Standard errors. With six suspects, noise alone convicts one in under 1 review in 100.
_BEYOND_NOISE = 3.0
_95_PERCENT = 1.96


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    chance: float
    """Of ending as the idiot after this move, from 0 to 1, if the seat plays on well."""
    error: float
    """Half the width of the chance's 95% interval."""


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    choices: tuple[Choice, ...]
    """Every legal move: the suggested one, and then the rest by chance."""


@dataclass(frozen=True, slots=True)
class Outlook:
    after: int
    """How many of the game's moves had been made."""
    chances: tuple[float, ...]
    """Each seat's chance of the hat."""


@dataclass(frozen=True, slots=True)
class Mistake:
    seat: int
    number: int
    """The move's place in the game, counting from 1."""
    played: Choice
    better: Choice
    cost: float
    """What the move added to the chance of ending as the idiot."""
    error: float
    """Half the width of the cost's 95% interval."""


@dataclass(frozen=True, slots=True)
class Review:
    outlook: tuple[Outlook, ...]
    mistakes: tuple[Mistake, ...]
    """At most three for each seat, costliest first."""


def hint(view: View, seed: int = 0) -> Search[Hint]:
    if not view.moves:
        raise ValueError("This view has no legal move to give a hint about.")
    suggested = yield from best_move(view, seed, _HINT_PLAYOUTS)
    distinct = list(dict.fromkeys(_standing_for(move, view) for move in (suggested, *view.moves)))
    trials = yield from _try_moves(view, distinct, seed + 1, _MOST_DEALS, _HINT_BUDGET)
    by_move = {move: trials[distinct.index(_standing_for(move, view))] for move in view.moves}
    choices = sorted((_choice(*pair) for pair in by_move.items()), key=lambda c: c.chance)
    cost, noise = _difference(trials[0], by_move[choices[0].move])
    # One swap may be a step towards a layout, and so look poor by itself.
    if cost > _95_PERCENT * noise and view.phase != "swap":
        suggested = choices[0].move
    return Hint(suggested, tuple(sorted(choices, key=lambda choice: choice.move != suggested)))


def review(game: Game, seats: Iterable[int] | None = None, seed: int = 0) -> Search[Review]:
    record = record_of(game)
    wanted = set(range(len(record.names)) if seats is None else seats)
    for seat in wanted:
        check_seat(record.start, seat)
    states = [record.start, *(state for state, _ in record.steps())]
    if record.called:
        del states[-2]
    decisions = [
        _Decision(seat, number, states[number - 1], move)
        for number, (seat, move) in enumerate(record.moves, start=1)
        # A swap can be taken back, so the layout is judged when its player says ready.
        if seat in wanted and move.kind != "swap"
    ]
    return Review((yield from _outlook(states, seed)), (yield from _mistakes(decisions, seed)))


class _Decision(NamedTuple):
    seat: int
    number: int
    state: State
    played: Move

    def view(self) -> View:
        return engine.view_of(self.state, self.seat)

    def dice(self, seed: int, stage: str) -> int:
        return Random(f"{seed} {self.number} {stage}").getrandbits(63)


class _Suspect(NamedTuple):
    decision: _Decision
    better: Move
    cost: float


class _Trial(NamedTuple):
    deals: int
    hats: float
    squares: float
    """Of the differences from the first move tried, deal by deal."""


def _try_moves(
    view: View,
    moves: Sequence[Move],
    seed: int,
    deals: int,
    budget: int,
    horizon: int = layout.TO_THE_END,
) -> Search[list[_Trial]]:
    answer = yield from ask(
        layout.TRY_MOVES, table_seen(view), seat=view.seat, random=Random(seed).getrandbits(63),
        moves=tuple(map(code_of, moves)), count=len(moves),
        most_deals=deals, budget=budget, horizon=horizon,
    )  # fmt: skip
    return [_Trial(answer.deals, answer.hats[n], answer.squares[n]) for n in range(len(moves))]


def _outlook(states: Sequence[State], seed: int) -> Search[tuple[Outlook, ...]]:
    # The same random numbers at every point keep the line still while nothing happens.
    random, points = Random(seed).getrandbits(63), []
    for after in _spread(range(len(states)), _POINTS + 1):
        table = table_of(states[after])
        answer = yield from ask(layout.COUNT_HATS, table, random=random, budget=_POINT_BUDGET)
        hats = answer.hats[: table.players]
        points.append(Outlook(after, tuple(count / sum(hats) for count in hats)))
    return tuple(points)


def _mistakes(decisions: Sequence[_Decision], seed: int) -> Search[tuple[Mistake, ...]]:
    """Screen quickly, then try the worst suspects on fresh deals.

    The best of several noisy estimates looks better than it is. So nothing from the screening is
    reported: it only names one rival for each move, which must then win by itself.
    """
    open_to_choice = [d for d in decisions if len(engine.legal_moves(d.state, d.seat)) > 1]
    screened = []
    for decision in _spread(open_to_choice, _MOST_SCREENED):
        screened.append((yield from _screen(decision, seed)))
    suspects = _worst(
        [(s.cost, s.decision.seat, s) for s in screened if s is not None], _SUSPECTS_A_SEAT
    )
    budget = min(_TRIAL_BUDGET, _ALL_TRIALS_BUDGET // max(1, len(suspects)))
    tried = []
    for suspect in suspects:
        tried.append((yield from _try(suspect, budget, seed)))
    return tuple(_worst([(m.cost, m.seat, m) for m in tried if m is not None], _MISTAKES_A_SEAT))


def _screen(decision: _Decision, seed: int) -> Search[_Suspect | None]:
    view, seed = decision.view(), decision.dice(seed, "screen")
    rivals = (decision.played, (yield from best_move(view, seed, _SCREEN_PLAYOUTS)))
    if _standing_for(rivals[0], view) == _standing_for(rivals[1], view):
        return None
    horizon = 4 * len(view.seats)
    trials = yield from _try_moves(view, rivals, seed + 1, _SCREEN_DEALS, _POINT_BUDGET, horizon)
    cost, _ = _difference(*trials)
    return _Suspect(decision, rivals[1], cost) if cost > 0 else None


def _try(suspect: _Suspect, budget: int, seed: int) -> Search[Mistake | None]:
    decision, rivals = suspect.decision, (suspect.decision.played, suspect.better)
    seed = decision.dice(seed, "trial")
    played, better = yield from _try_moves(decision.view(), rivals, seed, _MOST_DEALS, budget)
    cost, noise = _difference(played, better)
    if cost < max(_SMALLEST_COST, _BEYOND_NOISE * noise):
        return None
    choices = _choice(rivals[0], played), _choice(rivals[1], better)
    return Mistake(decision.seat, decision.number, *choices, cost, _95_PERCENT * noise)


def _standing_for(move: Move, view: View) -> Move:
    """The first legal move that is as good as the same: suits, and which card is flipped, aside."""

    def shape(move: Move) -> object:
        return move.kind, move.rank, [card.rank for card in move.cards]

    return next(legal for legal in view.moves if shape(legal) == shape(move))


def _choice(move: Move, trial: _Trial) -> Choice:
    # Two more of each outcome (Agresti and Coull), so that a run of one is not taken for certainty.
    deals = trial.deals + 4
    share = (trial.hats + 2) / deals
    return Choice(move, trial.hats / trial.deals, _95_PERCENT * sqrt(share * (1 - share) / deals))


def _difference(first: _Trial, other: _Trial) -> tuple[float, float]:
    """The mean difference over the same deals, and its standard error, padded as in `_choice`."""
    mean = (first.hats - other.hats) / first.deals
    return mean, sqrt(other.squares - first.deals * mean**2 + 2) / first.deals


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
    return [items[place * (len(items) - 1) // (most - 1)] for place in range(most)]
