"""A hint: the move to make, why, and how every move is likely to end."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from idiot import engine
from idiot.bots.coach import reasons
from idiot.bots.coach.chances import (
    STANDARD_ERRORS_FOR_95,
    Effort,
    Opponents,
    Trial,
    canonical_move,
    cost,
    levels_of,
    try_moves,
)
from idiot.bots.coach.results import Choice, Hint
from idiot.bots.expert import best_move
from idiot.bots.kernel.packing import Search
from idiot.engine import Cards, Move, View
from idiot.engine.moves import READY

PLAYOUTS, EFFORT = 2000, Effort(deals=4000, moves=500_000)
# A smaller difference in chance gets no reason, even if it is statistically clear.
_WORTH_TELLING = 0.01


class Layout(NamedTuple):
    steps: tuple[Move, ...]
    face_up: Cards
    trial: Trial


def hint(view: View, seed: int = 0, opponents: Opponents = None) -> Search[Hint]:
    levels = levels_of(opponents, len(view.seats))
    if not view.moves:
        raise ValueError("This view has no legal move to give a hint about.")
    if view.phase == "swap":
        return (yield from _swap_hint(view, levels, seed))
    advised = canonical_move((yield from best_move(view, seed, PLAYOUTS, levels)), view)
    moves = list(dict.fromkeys(canonical_move(move, view) for move in (advised, *view.moves)))
    trials = dict(
        zip(moves, (yield from try_moves(view, moves, levels, seed, EFFORT)), strict=True)
    )
    safest = min(moves, key=lambda move: trials[move].chance)
    if _clearly_worse(trials[advised], trials[safest]):
        advised = safest
    worse = [move for move in moves if _clearly_worse(trials[move], trials[advised])]
    reason = reasons.for_move(view, advised, worse, trials)
    every = {move: trials[canonical_move(move, view)] for move in view.moves}
    return Hint(advised, _choices(advised, every), reason)


def best_layout(view: View, levels: Sequence[str], seed: int, effort: Effort) -> Search[Layout]:
    """The swaps that `expert` would make. It stops at a stack, whose draw cannot be foreseen."""
    assert view.seat is not None
    state, seat, steps = engine.sample(view, Random(0)), view.seat, []
    while (move := (yield from best_move(view, seed))) != READY:
        steps.append(move)
        state, _ = engine.apply_legal(state, seat, move)
        if move.kind == "stack":
            break
        view = engine.view_of(state, seat)
    [trial] = yield from try_moves(view, [move], levels, seed, effort)
    return Layout(tuple(steps), state.seats[seat].up, trial)


def _swap_hint(view: View, levels: Sequence[str], seed: int) -> Search[Hint]:
    """A swap can be reversed, so every swap is given the chance of the best layout."""
    assert view.seat is not None
    final = [READY, *(move for move in view.moves if move.kind == "stack")]
    share = EFFORT.moves // (len(final) + 1)
    tried = yield from try_moves(
        view, final, levels, seed, EFFORT._replace(moves=share * len(final))
    )
    trials = dict(zip(final, tried, strict=True))
    state = engine.sample(view, Random(0))
    layouts = [Layout((), view.seats[view.seat].up, trials[READY])]
    for stack in final[1:]:
        face_up = engine.apply_legal(state, view.seat, stack)[0].seats[view.seat].up
        layouts.append(Layout((stack,), face_up, trials[stack]))
    found = yield from best_layout(view, levels, seed, EFFORT._replace(moves=share))
    if found.steps and found.steps[0].kind == "swap":
        layouts.append(found)
    steps, face_up, best = min(
        layouts, key=lambda layout: (_percent(layout.trial), layout.steps != found.steps)
    )
    advised = steps[0] if steps else READY
    reason = reasons.for_layout(view, steps, _clearly_worse(trials[READY], best))
    choices = _choices(advised, {move: trials.get(move, best) for move in view.moves})
    return Hint(advised, choices, reason, steps, face_up)


def _percent(trial: Trial) -> int:
    """The chance as a whole percent, at least 1. Finer differences between layouts are noise."""
    return max(1, round(100 * trial.chance))


def _clearly_worse(trial: Trial, other: Trial) -> bool:
    added, noise = cost(trial, other)
    return added > max(_WORTH_TELLING, STANDARD_ERRORS_FOR_95 * noise)


def _choices(advised: Move, trials: Mapping[Move, Trial]) -> tuple[Choice, ...]:
    choices = (trial.choice(move) for move, trial in trials.items())
    return tuple(sorted(choices, key=lambda choice: (choice.move != advised, choice.chance)))
