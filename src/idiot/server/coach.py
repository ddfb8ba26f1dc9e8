"""Hints, replays and reviews: done off the event loop, and rationed so that games come first."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from idiot import bots
from idiot.engine import View
from idiot.game import Game, RecordError, game_of, record_of
from idiot.protocol.routes import Estimate, Hint, Mistake, Outlook, Review
from idiot.room.refusal import Refusal
from idiot.server import limits
from idiot.server.thinking import Thinking

T = TypeVar("T")
_DIGITS = 4


class _Queue:
    """Runs one job at a time on a thread, and holds only so many."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._turn = asyncio.Lock()

    @property
    def full(self) -> bool:
        return self._places <= 0

    async def run(self, work: Callable[[], T]) -> T:
        self._places -= 1
        try:
            async with self._turn:
                return await asyncio.to_thread(work)
        finally:
            self._places += 1


class Coach:
    def __init__(self, thinking: Thinking) -> None:
        self._thinking = thinking
        # A review takes seconds, so it must not hold a thread that bots and hints wait for.
        self._reviewing = _Queue(3)
        self._reading = _Queue(20)
        self._hints = limits.hints()
        self._reviews = limits.reviews()
        self._readings = limits.record_readings()

    async def hint(self, address: str, view: View) -> Hint:
        if excuse := self._thinking.excuse():
            return Hint(str(bots.make("tactician", seed=0).choose(view)), [], excuse)
        if not self._hints[address].take():
            raise Refusal("too_fast")
        found = await self._thinking.search(lambda: bots.hint(view))
        return Hint(str(found.move), [_estimate(choice) for choice in found.choices], None)

    def admit_record(self, address: str) -> None:
        """Asked before a record's bytes are taken in."""
        if not self._readings[address].take():
            raise Refusal("too_fast")

    async def read(self, address: str, file: bytes, use: Callable[[Game], T]) -> T:
        """Check every move of a record file, and then `use` its game, also off the event loop."""
        if self._reading.full:
            raise Refusal("busy")
        for _ in range(len(file) // limits.BYTES_TO_A_READING):
            if not self._readings[address].take():
                raise Refusal("too_fast")
        try:
            return await self._reading.run(lambda: use(game_of(file)))
        except RecordError as damage:
            raise Refusal(damage.code, **damage.details) from None

    async def review(self, address: str, game: Game, seat: int) -> Review:
        if not 0 <= seat < len(game.names):
            raise Refusal("no_such_seat")
        if len(record_of(game).moves) > limits.LONGEST_REVIEW:
            raise Refusal("too_long_to_review", most=limits.LONGEST_REVIEW)
        if excuse := self._thinking.excuse() or ("busy" if self._reviewing.full else None):
            return Review([], [], excuse)
        if not self._reviews[address].take():
            raise Refusal("too_fast")
        return await self._reviewing.run(lambda: _review(game, seat))


def _review(game: Game, seat: int) -> Review:
    try:
        found = bots.review(game, [seat])
    except ValueError:
        raise Refusal("cannot_review") from None
    phases = [moment.phase for moment in game.replay()]
    outlook = [Outlook(o.after, [round(c, _DIGITS) for c in o.chances]) for o in found.outlook]
    mistakes = [
        Mistake(m.number, phases[m.number - 1], _estimate(m.played), _estimate(m.better))
        for m in found.mistakes
    ]
    return Review(outlook, mistakes, None)


def _estimate(choice: bots.Choice) -> Estimate:
    return Estimate(str(choice.move), round(choice.chance, _DIGITS), round(choice.error, _DIGITS))
