"""Getting into a room."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from idiot.engine import MAX_PLAYERS
from idiot.protocol import routes
from idiot.room import entries
from idiot.room.refusal import Refusal
from idiot.server import codes
from idiot.server.bodies import read_json
from idiot.server.guard import address_of, from_nearby
from idiot.server.live import LiveRoom
from idiot.server.refusals import json_response
from idiot.server.site import site_of


async def create(request: Request) -> Response:
    site, body = site_of(request), await read_json(request, routes.CreateRequest)
    allowance = site.new_rooms[address_of(request)]
    if not allowance.take():
        raise Refusal("too_many_rooms")
    action = entries.Open(body.name, tuple(body.bots), body.rules, body.settings)
    try:
        return json_response(await site.rooms.create(body.key or codes.fresh_key(), action))
    except Exception:
        allowance.give_back()
        raise


async def doorway(request: Request) -> Response:
    async with site_of(request).visit(request) as live:
        return json_response(_doorway(live))


async def gatherings(request: Request) -> Response:
    """At home, a guest who has only the server's address is shown the way to the table."""
    site = site_of(request)
    at_home = site.config.personal and not site.config.public_url and from_nearby(request)
    rooms = site.rooms.live.values() if at_home else ()
    return json_response([_doorway(live) for live in rooms if _expects_guests(live)])


def _expects_guests(live: LiveRoom) -> bool:
    room = live.room
    somebody_there = len(live.away) < len(room.people)
    alone_with_bots = room.table is not None and room.one_person
    return somebody_there and not alone_with_bots and not room.settings.locked


def _doorway(live: LiveRoom) -> routes.Doorway:
    room = live.room
    return routes.Doorway(
        room=room.code,
        stage=room.stage,
        locked=room.settings.locked,
        full=len(room.staying) >= MAX_PLAYERS,
        host=room.player(room.host).name if room.host else None,
        absent=[routes.Absentee(p.id, p.name) for p in room.people if p.id in live.away],
    )


async def join(request: Request) -> Response:
    body = await read_json(request, routes.JoinRequest)
    return await _admit(request, entries.Join(body.name), body.key, "join", body.name)


async def claim(request: Request) -> Response:
    body = await read_json(request, routes.ClaimRequest)
    action = entries.AskForSeat(body.player, site_of(request).is_owner(request))
    return await _admit(request, action, body.key, "claim", body.player)


async def watch(request: Request) -> Response:
    body = await read_json(request, routes.WatchRequest)
    return await _admit(request, entries.Watch(), body.key, "watch")


async def _admit(
    request: Request, action: entries.Admitting, key: str | None, *asked: str
) -> Response:
    site = site_of(request)
    if not site.admissions[address_of(request)].take():
        raise Refusal("too_fast")
    async with site.visit(request) as live:
        token = codes.token(key or codes.fresh_key(), live.room.code, *asked)
        await live.admit(codes.device(token), action)
        return json_response(routes.Admission(live.room.code, token))


ROUTES = [
    Route("/api/rooms", create, methods=["POST"]),
    Route("/api/rooms", gatherings),
    Route("/api/rooms/{room}", doorway),
    Route("/api/rooms/{room}/join", join, methods=["POST"]),
    Route("/api/rooms/{room}/claim", claim, methods=["POST"]),
    Route("/api/rooms/{room}/watch", watch, methods=["POST"]),
]
