"""The coach's one opinion of a position: the move to make, and how every move is likely to end.

A hint shows it, and a review is made of one for each of a player's turns.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from idiot import engine
from idiot.bots.coach import reasons
from idiot.bots.coach.chances import (
    Effort,
    Opponents,
    Trial,
    Trials,
    canonical_move,
    is_clearly_worse,
    is_ending,
    levels_of,
)
from idiot.bots.coach.results import Choice, Hint, Reason
from idiot.bots.expert import best_move
from idiot.bots.kernel.packing import Search
from idiot.engine import Cards, Move, View
from idiot.engine.moves import READY

PLAYOUTS, EFFORT = 2000, Effort(deals=3000, moves=280_000)
# With fewer moves than this to compare, only their share of the effort is spent.
_MOVES_FOR_FULL_EFFORT = 4
# An ending has two trials, each with this share, and has as much to learn when a move is forced.
_ENDING_EFFORT = 0.7


class Opinion(NamedTuple):
    view: View
    advised: Move
    trials: Mapping[Move, Trial]
    """A trial for each legal move. Moves that differ only in suits have the same one."""
    steps: tuple[Move, ...] = ()
    layout: Cards = ()

    @property
    def chance(self) -> float:
        return self.trials[self.advised].chance

    def trial(self, move: Move) -> Trial:
        """A view lists one move of each shape, but a player may name other suits."""
        return self.trials.get(move) or self.trials[canonical_move(move, self.view)]

    def is_worse(self, move: Move) -> bool:
        return is_clearly_worse(self.trial(move), self.trial(self.advised))

    def choice(self, move: Move) -> Choice:
        """A move that cannot be told from the advised one is given the same chance."""
        return self.trial(move if self.is_worse(move) else self.advised).choice(move)

    def reason(self, instead_of: Move | None = None) -> Reason:
        """Why the advised move is better than the others, or than one of them."""
        view, advised = self.view, self.advised
        if view.phase == "swap":
            return reasons.for_layout(view, self.steps, self.chance, self.is_worse(READY))
        compared = [advised, instead_of] if instead_of else view.moves
        trials = {canonical_move(move, view): self.trial(move) for move in compared}
        return reasons.for_move(view, advised, [*filter(self.is_worse, trials)], trials)

    def choices(self) -> tuple[Choice, ...]:
        every = map(self.choice, self.view.moves)
        return tuple(sorted(every, key=lambda choice: (choice.move != self.advised, choice.chance)))

    def hint(self) -> Hint:
        return Hint(self.advised, self.choices(), self.reason(), self.steps, self.layout)


def hint(view: View, seed: int = 0, opponents: Opponents = None) -> Search[Hint]:
    return (yield from evaluate(view, levels_of(opponents, len(view.seats)), seed)).hint()


def evaluate(view: View, levels: tuple[str, ...], seed: int) -> Search[Opinion]:
    if not view.moves:
        raise ValueError("This view has no legal move to give a hint about.")
    if view.phase == "swap":
        return (yield from _evaluate_swap(view, levels, seed))
    advised = canonical_move((yield from best_move(view, seed, PLAYOUTS, levels)), view)
    same = {move: canonical_move(move, view) for move in view.moves}
    moves = list(dict.fromkeys((advised, *same.values())))
    trying, effort = Trials(view, levels, seed), effort_for(view, len(moves))
    trials = dict(zip(moves, (yield from trying.of(moves, effort)), strict=True))
    onward = [move for move in moves if not trials[move].goes_round] or moves
    safest = min(onward, key=lambda move: trials[move].chance)
    if advised not in onward or is_clearly_worse(trials[advised], trials[safest]):
        advised = safest
    if is_ending(view) and trials[advised].chance < 1:
        # The best of several half-learnt moves looks better than it is. So it is learnt again by
        # itself, and every move's chance of escaping changes in the same proportion.
        [again] = yield from trying.of([advised], effort)
        factor = (1 - again.chance) / (1 - trials[advised].chance)
        trials = {move: trial.with_escapes_times(factor) for move, trial in trials.items()}
    return Opinion(view, advised, {move: trials[same[move]] for move in view.moves})


def effort_for(view: View, moves: int) -> Effort:
    share = _ENDING_EFFORT if is_ending(view) else min(1, moves / _MOVES_FOR_FULL_EFFORT)
    return EFFORT._replace(moves=round(share * EFFORT.moves))


class _Layout(NamedTuple):
    steps: tuple[Move, ...]
    face_up: Cards
    trial: Trial


def _evaluate_swap(view: View, levels: Sequence[str], seed: int) -> Search[Opinion]:
    """A swap can be reversed, so every swap is given the chance of the best layout."""
    assert view.seat is not None
    final = [READY, *(move for move in view.moves if move.kind == "stack")]
    share = EFFORT.moves // (len(final) + 1)
    tried = yield from Trials(view, levels, seed).of(
        final, EFFORT._replace(moves=share * len(final))
    )
    trials = dict(zip(final, tried, strict=True))
    state = engine.sample(view, Random(0))
    layouts = [_Layout((), view.seats[view.seat].up, trials[READY])]
    for stack in final[1:]:
        face_up = engine.apply_legal(state, view.seat, stack)[0].seats[view.seat].up
        layouts.append(_Layout((stack,), face_up, trials[stack]))
    found = yield from _best_layout(view, levels, seed, EFFORT._replace(moves=share))
    if found.steps and found.steps[0].kind == "swap":
        layouts.append(found)
    # The search's own layout stands unless another is clearly better, as in any other phase.
    usual = next(layout for layout in layouts if layout.steps == found.steps)
    safest = min(layouts, key=lambda layout: layout.trial.chance)
    steps, face_up, best = safest if is_clearly_worse(usual.trial, safest.trial) else usual
    every = {move: trials.get(move, best) for move in view.moves}
    return Opinion(view, steps[0] if steps else READY, every, steps, face_up)


def _best_layout(view: View, levels: Sequence[str], seed: int, effort: Effort) -> Search[_Layout]:
    """The swaps that `expert` would make. It stops at a stack, whose draw cannot be foreseen."""
    assert view.seat is not None
    state, seat, steps = engine.sample(view, Random(0)), view.seat, []
    while (move := (yield from best_move(view, seed))) != READY:
        steps.append(move)
        state, _ = engine.apply_legal(state, seat, move)
        if move.kind == "stack":
            break
        view = engine.view_of(state, seat)
    [trial] = yield from Trials(view, levels, seed).of([move], effort)
    return _Layout(tuple(steps), state.seats[seat].up, trial)
