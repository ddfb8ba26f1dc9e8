"""The guided first game: one short, stacked deal, played through the engine.

Nothing is stored. Each request brings the learner's moves so far, and only the moves of the script
are accepted. The Fluent message `lesson-<topic>` teaches each step.
"""

from collections.abc import Sequence
from typing import NamedTuple

from idiot import engine
from idiot.engine import Event, IllegalMove, Move, Rules, State
from idiot.protocol.routes import Frame, Lesson, LessonRequest
from idiot.room.refusal import Refusal
from idiot.service.requests import Request

_LEARNER, _BOT = 0, 1


class Step(NamedTuple):
    topic: str
    move: str
    reply: str | None = None
    """The bot's answering move."""


SCRIPT = (
    Step("swap", "swap K 6"),
    Step("ready", "ready", "ready"),
    Step("open", "3", "7"),
    Step("beat", "8"),
    Step("match", "8", "K"),
    Step("pickup", "pickup", "4"),
    Step("several", "7 7", "8 8"),
    Step("four", "8 8", "6"),
    Step("sixes", "6 6", "A"),
    Step("two", "2"),
    Step("cover", "3", "A"),
    Step("ten", "10", "Q Q"),
    Step("last-match", "K K K K", "5 5 5"),
    Step("flip", "flip 1", "flip 1"),
    Step("miss", "flip 1", "J"),
    Step("finish", "flip 1"),
)

_DEAL = {
    "phase": "swap",
    "stock": "6H 8C 8H 7S 8D 6C AC AD QH 2D QS 10H",
    "seats": [
        {"hand": "3H 8S KD", "up": "KS KH 6S", "down": "JD 9C AS"},
        {"hand": "4C 7D KC", "up": "5H 5S 5D", "down": "3C 4D 9H"},
    ],
}


async def lesson(request: Request) -> Lesson:
    return lesson_after((await request.json(LessonRequest)).moves)


def lesson_after(moves: Sequence[str]) -> Lesson:
    if len(moves) > len(SCRIPT):
        raise Refusal("not_in_lesson")
    # The lesson's pack is short, so do not count the missing cards as burnt.
    state = engine.read_position(_DEAL, Rules())._replace(burnt=())
    outcomes = [(state, [Event("deal", _BOT)])]
    for step, text in zip(SCRIPT, moves, strict=False):
        move = _as_scripted(state, step, text)
        outcomes = [engine.apply_legal(_stacked(state, move), _LEARNER, move)]
        if step.reply:
            outcomes.append(engine.apply(outcomes[0][0], _BOT, step.reply))
        state = outcomes[-1][0]
    frames = [_frame(*outcome) for outcome in outcomes]
    if len(moves) == len(SCRIPT):
        return Lesson(frames, None, None, None, len(SCRIPT))
    step = SCRIPT[len(moves)]
    move = engine.resolve(state, _LEARNER, step.move)
    return Lesson(frames, step.topic, str(move), move.to_dict(), len(SCRIPT))


def _as_scripted(state: State, step: Step, text: str) -> Move:
    """The learner's move. It must match the script, except in suits and which card it flips."""
    try:
        move = engine.resolve(state, _LEARNER, text)
    except IllegalMove as refusal:
        raise Refusal(refusal.code, **refusal.details) from None
    made, meant = ((m.kind, [c.rank for c in m.cards]) for m in (move, Move.parse(step.move)))
    if made != meant:
        raise Refusal("not_in_lesson")
    return move


def _stacked(state: State, move: Move) -> State:
    """Put the card that the script needs next wherever the learner chose to flip."""
    if move.place is None:
        return state
    learner, bot = state.seats
    needed, *down = learner.down
    down.insert(move.place - 1, needed)
    return state._replace(seats=(learner._replace(down=tuple(down)), bot))


def _frame(state: State, events: list[Event]) -> Frame:
    seen = [event.seen_by(_LEARNER).to_dict() for event in events]
    return Frame(engine.view_of(state, _LEARNER).to_dict(), seen)
