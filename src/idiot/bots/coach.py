"""The coach: a hint for one view, and a review of a whole game.

Effort is counted in simulated moves and never by the clock, so that a seed fixes the answer.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from idiot import engine
from idiot.bots.expert import warm_up
from idiot.engine import Move, State, View
from idiot.engine.choice import check_seat
from idiot.game import Game, record_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Losses = NDArray[np.float64]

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


def hint(view: View, seed: int = 0) -> Hint:
    """The move that `expert` would make with time to spare, and how each move is likely to end."""
    if not view.moves:
        raise ValueError("This view has no legal move to give a hint about.")
    warm_up()
    from idiot.bots.search import Search

    search = Search(view, Random(seed).getrandbits(63))
    distinct = list(dict.fromkeys(_standing_for(move, view) for move in view.moves))
    losses = search.losses(distinct, _MOST_DEALS, _HINT_BUDGET)
    columns = {move: losses[:, distinct.index(_standing_for(move, view))] for move in view.moves}
    choices = sorted((_choice(*column) for column in columns.items()), key=lambda c: c.chance)
    suggested, safest = search.best_move(_HINT_PLAYOUTS), choices[0].move
    cost, noise = _difference(columns[suggested], columns[safest])
    # One swap may be a step towards a layout, and so look poor by itself.
    if cost > _95_PERCENT * noise and view.phase != "swap":
        suggested = safest
    return Hint(suggested, tuple(sorted(choices, key=lambda choice: choice.move != suggested)))


def review(game: Game, seats: Iterable[int] | None = None, seed: int = 0) -> Review:
    """How the hat's chances moved, and the costliest moves of `seats`, or else of everyone."""
    record = record_of(game)
    wanted = set(range(len(record.names)) if seats is None else seats)
    for seat in wanted:
        check_seat(record.start, seat)
    warm_up()
    states = [record.start, *(state for state, _ in record.steps())]
    if record.called:
        del states[-2]
    decisions = [
        _Decision(seat, number, states[number - 1], move)
        for number, (seat, move) in enumerate(record.moves, start=1)
        # A swap can be taken back, so the layout is judged when its player says ready.
        if seat in wanted and move.kind != "swap"
    ]
    return Review(_outlook(states, seed), _mistakes(decisions, seed))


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


def _outlook(states: Sequence[State], seed: int) -> tuple[Outlook, ...]:
    from idiot.bots.search import hat_chances

    # The same dice at every point keep the line still while nothing happens.
    dice = Random(seed).getrandbits(63)
    return tuple(
        Outlook(after, hat_chances(states[after], _POINT_BUDGET, dice))
        for after in _spread(range(len(states)), _POINTS + 1)
    )


def _mistakes(decisions: Sequence[_Decision], seed: int) -> tuple[Mistake, ...]:
    """Screen quickly, then try the worst suspects on fresh deals.

    The best of several noisy estimates looks better than it is. So nothing from the screening is
    reported: it only names one rival for each move, which must then win by itself.
    """
    open_to_choice = [d for d in decisions if len(engine.legal_moves(d.state, d.seat)) > 1]
    screened = (_screen(decision, seed) for decision in _spread(open_to_choice, _MOST_SCREENED))
    suspects = _worst(
        [(s.cost, s.decision.seat, s) for s in screened if s is not None], _SUSPECTS_A_SEAT
    )
    budget = min(_TRIAL_BUDGET, _ALL_TRIALS_BUDGET // max(1, len(suspects)))
    tried = (_try(suspect, budget, seed) for suspect in suspects)
    return tuple(_worst([(m.cost, m.seat, m) for m in tried if m is not None], _MISTAKES_A_SEAT))


def _screen(decision: _Decision, seed: int) -> _Suspect | None:
    from idiot.bots.search import Search

    view = decision.view()
    search = Search(view, decision.dice(seed, "screen"))
    rivals = (decision.played, search.best_move(_SCREEN_PLAYOUTS))
    if _standing_for(rivals[0], view) == _standing_for(rivals[1], view):
        return None
    losses = search.losses(rivals, _SCREEN_DEALS, _POINT_BUDGET, horizon=4 * len(view.seats))
    cost, _ = _difference(losses[:, 0], losses[:, 1])
    return _Suspect(decision, rivals[1], cost) if cost > 0 else None


def _try(suspect: _Suspect, budget: int, seed: int) -> Mistake | None:
    from idiot.bots.search import Search

    decision, rivals = suspect.decision, (suspect.decision.played, suspect.better)
    search = Search(decision.view(), decision.dice(seed, "trial"))
    played, better = search.losses(rivals, _MOST_DEALS, budget).T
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


def _choice(move: Move, losses: "Losses") -> Choice:
    # Two more of each outcome (Agresti and Coull), so that a run of one is not taken for certainty.
    deals = len(losses) + 4
    share = (losses.sum() + 2) / deals
    return Choice(move, float(losses.mean()), _95_PERCENT * sqrt(share * (1 - share) / deals))


def _difference(losses: "Losses", others: "Losses") -> tuple[float, float]:
    """The mean difference over the same deals, and its standard error, padded as in `_choice`."""
    differences = losses - others
    squares = ((differences - differences.mean()) ** 2).sum() + 2
    return float(differences.mean()), sqrt(squares) / len(differences)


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
