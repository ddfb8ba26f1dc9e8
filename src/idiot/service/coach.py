"""Hints, replays and reviews. They are rate-limited, so that they cannot slow down games."""

from collections.abc import AsyncIterator, Hashable, Iterable
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from typing import get_args

from idiot import bots, engine
from idiot.bots import searches
from idiot.bots.coach import hints
from idiot.bots.coach.chances import Opponents, levels_of
from idiot.bots.coach.hints import Opinion
from idiot.bots.coach.review import MOST_TURNS, Evaluate, Part
from idiot.bots.searches import Search
from idiot.engine import Move, View
from idiot.game import RECORD_LIMIT, Game, RecordError, game_from, reading_record, record_of
from idiot.protocol.routes import (
    Estimate,
    GameRequest,
    Hint,
    HintRequest,
    Mistake,
    Outlook,
    Reason,
    Replay,
    Review,
)
from idiot.room import play
from idiot.room.entries import Hinted
from idiot.room.refusal import Refusal
from idiot.room.types import Level
from idiot.service import codes, limits, states
from idiot.service.refusals import malformed
from idiot.service.replay import replay_of
from idiot.service.requests import Request
from idiot.service.rooms import Rooms
from idiot.service.work import Job, Priority

_DIGITS, _PERSON = 4, "person"


class Coach:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._work = rooms, rooms.context.work
        self._opinions: dict[Hashable, Opinion] = {}
        self._hints = limits.hints()
        self._reviews = limits.reviews()
        self._readings = limits.record_readings()
        self._records = limits.Slots(limits.RECORDS_AT_ONCE)
        self._large_records = limits.Slots(limits.LARGE_RECORDS_AT_ONCE)
        self._large_bytes = limits.large_record_bytes()

    async def hint(self, request: Request) -> Hint:
        view, opponents = await self._view_for_hint(request)
        if self._work.running[Priority.HINT] >= limits.HINTS_AT_ONCE:
            move = Move.parse(str(bots.make("tactician", seed=0).choose(view)))
            return Hint(str(move), [move.to_dict()], [], "busy")
        if not self._hints[request.caller.address].take():
            raise Refusal("too_fast")
        evaluating = self._evaluate(
            request.caller.address, view, levels_of(opponents, len(opponents)), 0
        )
        found = (await self._work.run(evaluating, Priority.HINT)).hint()
        return Hint(
            move=str(found.move),
            parts=[move.to_dict() for move in found.steps or [found.move]],
            choices=[_estimate(choice) for choice in found.choices],
            excuse=None,
            reason=_reason(found.reason),
            steps=_texts(found.steps),
            layout=_texts(found.layout),
            opponents=opponents,
        )

    async def replay(self, request: Request) -> Replay:
        first = request.number("first")
        async with self._record_file(request) as file:
            record = record_of(await self._read(file))
            return await self._work.run(replay_of(record, first), Priority.RECORD)

    async def review(self, request: Request) -> Review:
        seat, part = request.number("seat"), Part(request.number("first"), request.number("turns"))
        async with self._record_file(request) as file:
            game = await self._read(file, limits.LONGEST_REVIEW)
        if not 0 <= seat < len(game.names):
            raise Refusal("no_such_seat")
        opponents = _opponents(request, len(game.names))
        if self._work.running[Priority.REVIEW] >= limits.REVIEWS_AT_ONCE:
            return Review([], [], "busy", part.first)
        address, own = request.caller.address, sum(by == seat for by, _ in game.history)
        if not self._reviews[address].take(1 + min(own, part.turns or own, MOST_TURNS)):
            raise Refusal("too_fast")
        reviewing = _review(game, seat, opponents, part, partial(self._evaluate, address))
        return await self._work.run(reviewing, Priority.REVIEW)

    def _evaluate(
        self, address: str, view: View, levels: tuple[str, ...], seed: int
    ) -> Search[Opinion]:
        """Opinions are kept apart by address, or a quick answer could confirm a guess at a hand."""
        key = address, view, view.pickups.keys, levels
        opinion = self._opinions.pop(key, None) or (yield from hints.evaluate(view, levels, seed))
        self._opinions[key] = opinion
        if len(self._opinions) > limits.OPINIONS_KEPT:
            del self._opinions[next(iter(self._opinions))]
        return opinion

    async def _view_for_hint(self, request: Request) -> tuple[View, list[Level | None]]:
        body = await request.json(HintRequest)
        device = codes.device(body.token)
        async with self._rooms.find(request.room, request.caller, device) as live:
            room = live.room
            if not room.knows(device):
                raise Refusal("bad_token")
            game = room.playing()
            seat = play.seat_meant(room.seats_of(device), body.seat, room)
            view, player = engine.view_of(game.state, seat), game.seats[seat]
            if not room.hints:
                raise Refusal("hints_off")
            if not view.moves:
                raise Refusal("not_your_turn")
            await live.apply(Hinted(player), device, lambda now: player in now.playing().hinted)
        return view, [player.bot for player in room.seated]

    @asynccontextmanager
    async def _record_file(self, request: Request) -> AsyncIterator[bytes]:
        """A large upload takes a slot before its body is read, to bound memory."""
        large = request.size is None or request.size > limits.LARGE_RECORD
        with self._large_records.taken() if large else nullcontext():
            file = await self._receive(request)
            if len(file) > limits.LARGE_RECORD and not self._large_bytes.take(len(file)):
                raise Refusal("busy")
            with self._records.taken():
                yield file

    async def _receive(self, request: Request) -> bytes:
        bucket = self._readings[request.caller.address]
        if not bucket.take():
            raise Refusal("too_fast")
        file = await (self._finished_game(request) if request.room else _upload(request))
        if not all(bucket.take() for _ in range(len(file) // limits.BYTES_TO_A_READING)):
            raise Refusal("too_fast")
        return file

    async def _finished_game(self, request: Request) -> bytes:
        body = await request.json(GameRequest)
        async with self._rooms.entered(request, body.token) as (live, device):
            if states.shut_out(live.room, device):
                raise Refusal("locked")
            return await live.archive.record(body.number)

    async def _read(self, file: bytes, max_moves: int | None = None) -> Game:
        """The game in a record file, with every move checked."""
        try:
            reading = reading_record(file, max_moves)
            return game_from(*await self._work.run(reading, Priority.RECORD))
        except RecordError as damage:
            raise Refusal(damage.code, **damage.details) from None


async def _upload(request: Request) -> bytes:
    try:
        return await request.read(RECORD_LIMIT)
    except Refusal as refusal:
        raise Refusal("record_too_big") if refusal.code == "too_large" else refusal from None


def _opponents(request: Request, players: int) -> list[str | None] | None:
    """Each seat's level, if the query gives them in place of the record's."""
    given = request.query.get("opponents")
    if not given:
        return None
    names = given.split(",")
    known = (*get_args(Level), _PERSON)
    if len(names) != players or not set(names) <= set(known):
        raise malformed(f"opponents must have one for each seat of: {', '.join(known)}")
    return [None if name == _PERSON else name for name in names]


def _review(
    game: Game, seat: int, opponents: Opponents, part: Part, evaluate: Evaluate
) -> Job[Review]:
    try:
        found = yield from searches.review(game, [seat], 0, opponents, part, evaluate)
    except ValueError:
        raise Refusal("cannot_review") from None
    before = {}
    for number, moment in enumerate(game.replay(), start=1):
        if any(mistake.number == number for mistake in found.mistakes):
            before[number] = moment
        yield None
    outlook = [Outlook(o.after, [round(c, _DIGITS) for c in o.chances]) for o in found.outlook]
    mistakes = [
        Mistake(
            m.number, before[m.number].phase, _estimate(m.played), _estimate(m.better),
            before[m.number].position(), list(map(_estimate, m.choices)), _reason(m.reason),
            _texts(m.layout),
        )
        for m in found.mistakes
    ]  # fmt: skip
    more = outlook and outlook[-1].after < len(game.history)
    return Review(outlook, mistakes, None, outlook[-1].after + 1 if more else None)


def _estimate(choice: bots.Choice) -> Estimate:
    chance, error = round(choice.chance, _DIGITS), round(choice.error, _DIGITS)
    return Estimate(str(choice.move), choice.move.to_dict(), chance, error)


def _reason(reason: bots.Reason) -> Reason:
    return Reason(reason.code, reason.args)


def _texts(items: Iterable[object]) -> list[str]:
    return [str(item) for item in items]
