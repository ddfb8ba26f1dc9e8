"""Learning: the guided game, a hint at the table, and the replay and review of a record."""

import gzip

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from idiot import engine
from idiot.game import RECORD_LIMIT, Game, record_of
from idiot.protocol.routes import HintRequest, LessonRequest
from idiot.room import play
from idiot.room.refusal import Refusal
from idiot.server import codes
from idiot.server.bodies import read_bytes, read_json
from idiot.server.guard import address_of
from idiot.server.lesson import lesson_after
from idiot.server.refusals import json_response, malformed
from idiot.server.replay import replay_of
from idiot.server.site import site_of

_MOST_DIGITS = 9


async def lesson(request: Request) -> Response:
    return json_response(lesson_after((await read_json(request, LessonRequest)).moves))


async def hint(request: Request) -> Response:
    site, body = site_of(request), await read_json(request, HintRequest)
    device = codes.device(body.token)
    async with site.visit(request, device) as live:
        room = live.room
    if not room.knows(device):
        raise Refusal("bad_token")
    state = room.playing().state
    view = engine.view_of(state, play.seat_meant(room.seats_of(device), body.seat, room))
    if not room.hints:
        raise Refusal("hints_off")
    if not view.moves:
        raise Refusal("not_your_turn")
    return json_response(await site.coach.hint(address_of(request), view))


async def replay(request: Request) -> Response:
    first = _number(request, "first")

    def answer(game: Game) -> Response:
        return _compressed(request, json_response(replay_of(record_of(game), first)))

    return await site_of(request).coach.read(address_of(request), await _record(request), answer)


async def review(request: Request) -> Response:
    coach, address, seat = site_of(request).coach, address_of(request), _number(request, "seat")
    game = await coach.read(address, await _record(request), lambda game: game)
    return json_response(await coach.review(address, game, seat))


def _number(request: Request, name: str) -> int:
    given = request.query_params.get(name) or "0"
    if not given.isdecimal() or len(given) > _MOST_DIGITS:
        raise malformed(f"{name} must be a whole number from 0 up")
    return int(given)


async def _record(request: Request) -> bytes:
    site_of(request).coach.admit_record(address_of(request))
    try:
        return await read_bytes(request, RECORD_LIMIT)
    except Refusal as refusal:
        raise Refusal("record_too_big") if refusal.code == "too_large" else refusal from None


def _compressed(request: Request, plain: Response) -> Response:
    """One frame is much like the next, so they shrink to a small part of their size."""
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return plain
    headers = {"cache-control": "no-store", "content-encoding": "gzip"}
    return Response(gzip.compress(plain.body, 5), 200, headers, plain.media_type)


ROUTES = [
    Route("/api/lesson", lesson, methods=["POST"]),
    Route("/api/rooms/{room}/hint", hint, methods=["POST"]),
    Route("/api/records/replay", replay, methods=["POST"]),
    Route("/api/records/review", review, methods=["POST"]),
]
