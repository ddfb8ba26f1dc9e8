"""Lessons, puzzles and second tries. Each is an exercise: a game from a position, with a goal.

Nothing is stored. A request brings the moves so far, and makes at most one more, so its work is
bounded and the page sets the pace.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple, get_args

from idiot import engine, puzzles
from idiot.engine import Event, IllegalMove, Move, Position, Rules, RulesError, State
from idiot.engine.moves import PASS
from idiot.protocol.routes import Advice, Exercise, ExerciseList, ExerciseRequest, Retry, Turn
from idiot.puzzles.collection import GRADES
from idiot.puzzles.goals import Escape, FaceUp, Goal, OutFirst
from idiot.puzzles.lessons import FACE_UP, FACE_UP_ANSWER, LESSONS
from idiot.puzzles.solver import Solution, idea_of, solve
from idiot.room.refusal import Refusal
from idiot.room.types import Level
from idiot.service import limits
from idiot.service.bot_moves import move_of
from idiot.service.context import Context
from idiot.service.refusals import malformed
from idiot.service.requests import Request
from idiot.service.work import Job, Priority

_POSITIONS = LESSONS | {puzzle.id: puzzle.position for puzzle in puzzles.ALL}
_SOLUTIONS_KEPT = 16


class _Setup(NamedTuple):
    id: str | None
    start: State
    goal: Goal
    levels: Sequence[str] = ()
    """Who plays each seat where the goal knows no best move."""


class Exercises:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._buckets = limits.exercise_work()
        self._slots = limits.Slots(limits.EXERCISES_AT_ONCE)
        self._solutions: dict[str, Solution] = {}

    async def catalogue(self, _request: Request) -> ExerciseList:
        grades = [[p.id for p in puzzles.ALL if p.grade == n + 1] for n in range(GRADES)]
        return ExerciseList(list(LESSONS), grades)

    async def play(self, request: Request) -> Exercise:
        bucket = self._buckets[request.caller.address]
        if not bucket.take():
            raise Refusal("too_fast")
        body = await request.json(ExerciseRequest, limits.EXERCISE_BYTES)
        if len(body.moves) > limits.LONGEST_EXERCISE:
            raise Refusal("exercise_too_long")
        bucket.take(len(body.moves) / limits.MOVES_TO_A_TOKEN)
        with self._slots.taken():
            what = body.exercise
            setup = _retry(what) if isinstance(what, Retry) else await self._named(what, bucket)
            replaying = _replay(setup, body.moves)
            state, events = await self._context.work.run(replaying, Priority.RECORD)
            if body.move is not None:
                turn = Turn(setup.goal.seat, body.move)
            elif body.advance:
                turn = await self._next_turn(setup, state, bucket)
            else:
                return _answer(setup, state, events, None)
            state, events = _make(setup.goal, state, turn)
            return _answer(setup, state, events, turn)

    async def _named(self, name: str, bucket: limits.TokenBucket) -> _Setup:
        if name not in _POSITIONS:
            with suppress(ValueError):
                name = puzzles.for_day(date.fromisoformat(name)).id
        if name not in _POSITIONS:
            raise Refusal("no_exercise")
        start = _read(_POSITIONS[name], Rules())
        if name == FACE_UP:
            return _Setup(name, start, FaceUp(engine.read_cards(FACE_UP_ANSWER)))
        if not (solution := self._solutions.pop(name, None)):
            bucket.take(limits.TOKENS_TO_SOLVE)
            solution = await self._context.work.run(solve(start), Priority.RECORD)
        self._solutions[name] = solution
        if len(self._solutions) > _SOLUTIONS_KEPT:
            del self._solutions[next(iter(self._solutions))]
        return _Setup(name, start, OutFirst(solution))

    async def _next_turn(self, setup: _Setup, state: State, bucket: limits.TokenBucket) -> Turn:
        """An opponent's move or a forced pass. Where the best move is known, the player's too."""
        player, levels = setup.goal.seat, setup.levels
        if setup.goal.is_over(state):
            raise Refusal("game_over")
        if best := setup.goal.best(state):
            return Turn(state.turn, str(best))
        if engine.view_of(state, player).must_choose:
            raise malformed("the player must choose this move")
        able = [s for s in range(len(state.seats)) if s != player and engine.legal_moves(state, s)]
        if not able:
            return Turn(player, str(PASS))
        # A bot that can jump in does so before the one whose turn it is.
        seat = min(able, key=lambda seat: seat == state.turn)
        bucket.take(limits.TOKENS_TO_THINK)
        seed = self._context.randomness.bot_seed(seat)
        try:
            move = await move_of(self._context, levels[seat], state, seat, seed, Priority.RECORD)
        except ValueError as cause:
            # The kernel refuses a position that no deal leads to.
            raise malformed(cause) from None
        return Turn(seat, move)


def _retry(retry: Retry) -> _Setup:
    start = _read(retry.position, Rules.from_dict(retry.rules))
    if retry.seat >= len(start.seats):
        raise Refusal("no_such_seat")
    if len(retry.bots) != len(start.seats):
        raise malformed("bots must have one entry for each seat")
    # Hard plays for a person, and for a level from a later version.
    levels = [level if level and level in get_args(Level) else "expert" for level in retry.bots]
    return _Setup(None, start, Escape(retry.seat), levels)


def _read(position: Position, rules: Rules) -> State:
    try:
        return engine.read_position(position, rules)
    except RulesError:
        raise
    except ValueError as cause:
        raise malformed(cause) from None


def _replay(setup: _Setup, turns: Sequence[Turn]) -> Job[tuple[State, list[Event]]]:
    state, events = setup.start, [Event("deal", setup.start.dealer)]
    for turn in turns:
        state, latest = _make(setup.goal, state, turn)
        events += latest
        yield None
    return state, events


def _make(goal: Goal, state: State, turn: Turn) -> tuple[State, list[Event]]:
    if goal.is_over(state):
        raise Refusal("game_over")
    try:
        return engine.apply(state, turn.seat, turn.move)
    except IllegalMove as refusal:
        raise Refusal(refusal.code, **refusal.details) from None


def _answer(setup: _Setup, state: State, events: list[Event], made: Turn | None) -> Exercise:
    goal = setup.goal
    view, verdict = engine.view_of(state, goal.seat), goal.verdict(state)
    best = goal.best(state) if verdict is None and view.must_choose else None
    return Exercise(
        view=view.to_dict(),
        events=[event.seen_by(goal.seat).to_dict() for event in events],
        id=setup.id,
        made=made,
        verdict=verdict,
        over=goal.is_over(state),
        advice=_advice(goal, state, best) if best else None,
    )


def _advice(goal: Goal, state: State, best: Move) -> Advice:
    if not isinstance(goal, OutFirst):
        return Advice(best.to_dict(), None, None)
    return Advice(best.to_dict(), idea_of(state, best), goal.solution.outcome(state).moves)
