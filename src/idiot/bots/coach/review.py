"""A review: the coach's opinion at each of a player's turns, as a line and a list of mistakes."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from idiot import engine
from idiot.bots.coach import hints
from idiot.bots.coach.chances import (
    STANDARD_ERRORS_FOR_95,
    Effort,
    Opponents,
    Trials,
    cost,
    levels_of,
)
from idiot.bots.coach.hints import Opinion
from idiot.bots.coach.results import Mistake, Outlook, Review
from idiot.bots.kernel.layout import POLICIES
from idiot.bots.kernel.packing import Search, pause
from idiot.bots.ladder import plays_like
from idiot.engine import Move, State, View
from idiot.engine.choice import check_seat
from idiot.game import Game, record_of

Evaluate: TypeAlias = Callable[[View, tuple[str, ...], int], Search[Opinion]]

# In a very long game, this many of a seat's turns are judged, spread evenly.
MOST_TURNS = 500
# Seats that were not asked about get a rough chance, at fewer turns.
_ROUGH, _MOST_ROUGH_TURNS = Effort(deals=100, moves=4000), 50
MISTAKES_A_SEAT, _SMALLEST_COST = 3, 0.03
_MOVES_BETWEEN_PAUSES = 200


class Part(NamedTuple):
    """A stretch of a game: from `first` moves made, for as many `turns` of the reviewed seats."""

    first: int = 0
    turns: int = 0
    """0 stands for all that are left."""


_WHOLE = Part()


def review(
    game: Game,
    seats: Iterable[int] | None = None,
    seed: int = 0,
    opponents: Opponents = None,
    part: Part = _WHOLE,
    evaluate: Evaluate = hints.evaluate,
    progress: Callable[[int], None] = lambda _moves: None,
) -> Search[Review]:
    """A seat's chance is the hint's at its turn, and that of the move made until its next turn."""
    record = record_of(game)
    everyone = range(len(record.names))
    wanted = {check_seat(record.start, seat) for seat in (everyone if seats is None else seats)}
    if opponents is None:
        # A level from a later version is taken to be an equal, as a person is.
        opponents = [name if plays_like(name or "") in POLICIES else None for name in game.bots]
    levels = levels_of(opponents, len(everyone))
    states = yield from _states(game)
    turns = _turns(record.moves, wanted)
    own = [after for after, (seat, _) in turns.items() if seat in wanted and after >= part.first]
    end = own[part.turns] if 0 < part.turns < len(own) else len(states)
    chances: dict[int, float] = {}
    outlook, mistakes = [], []
    for after in range(part.first, end):
        state, (mover, played) = states[after], turns.get(after, (None, None))
        made = {}
        for seat in everyone:
            waits_at_the_end = after == len(record.moves) and seat == state.turn
            if state.phase == "over" or seat in state.out:
                chances[seat] = float(state.idiot == seat)
            elif seat == mover or seat not in chances or waits_at_the_end:
                view = engine.view_of(state, seat)
                if seat not in wanted or not view.moves:
                    effort = hints.effort_for(view, 1) if seat in wanted else _ROUGH
                    [trial] = yield from Trials(view, levels, seed).of([None], effort)
                    chances[seat] = trial.chance
                    continue
                opinion = yield from evaluate(view, levels, seed)
                chances[seat] = opinion.chance
                if seat == mover and played:
                    made[seat] = opinion.choice(played).chance
                    mistakes += _mistake(opinion, played, after + 1)
        outlook.append(Outlook(after, tuple(chances.values())))
        chances |= made
        progress(after)
    return Review(tuple(outlook), _costliest(mistakes))


def _states(game: Game) -> Search[list[State]]:
    record = record_of(game)
    states = [record.start]
    for state, _ in record.steps():
        states.append(state)
        if len(states) % _MOVES_BETWEEN_PAUSES == 0:
            yield from pause()
    if record.called:
        del states[-2]
    return states


def _turns(moves: Sequence[tuple[int, Move]], wanted: set[int]) -> dict[int, tuple[int, Move]]:
    """The moves to judge, by how many came before them."""
    judged = []
    for seat in {seat for seat, _ in moves}:
        own = [n for n, (by, _) in enumerate(moves) if by == seat]
        count = min(len(own), MOST_TURNS if seat in wanted else _MOST_ROUGH_TURNS)
        judged += [own[n * len(own) // count] for n in range(count)]
    return {after: moves[after] for after in sorted(judged)}


def _mistake(opinion: Opinion, played: Move, number: int) -> list[Mistake]:
    ours, better = opinion.choice(played), opinion.choice(opinion.advised)
    added = ours.chance - better.chance
    if added < _SMALLEST_COST:
        return []
    seat, layout = opinion.view.seat, opinion.layout
    assert seat is not None
    _, noise = cost(opinion.trial(played), opinion.trial(opinion.advised))
    error, reason = STANDARD_ERRORS_FOR_95 * noise, opinion.reason(played)
    return [Mistake(seat, number, ours, better, added, error, reason, layout, opinion.choices())]


def _costliest(mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    worst: list[Mistake] = []
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.cost):
        if sum(each.seat == mistake.seat for each in worst) < MISTAKES_A_SEAT:
            worst.append(mistake)
    return tuple(worst)
