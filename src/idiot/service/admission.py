"""Getting into a room."""

import logging
from contextlib import suppress
from itertools import count

from idiot.engine import MAX_PLAYERS
from idiot.protocol import routes
from idiot.room import entries
from idiot.room.refusal import Refusal
from idiot.room.state import Room
from idiot.service import codes, limits
from idiot.service.live_room import LiveRoom
from idiot.service.preparing import entry_for
from idiot.service.requests import Request
from idiot.service.room_log import RoomLog
from idiot.service.rooms import Rooms

log = logging.getLogger(__name__)


class Admissions:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._context = rooms, rooms.context
        self._new_rooms = limits.new_rooms(rooms.context.options.rooms_per_hour)
        self._admissions = limits.admissions(rooms.context.options.rooms_per_hour)

    async def create(self, request: Request) -> routes.Admission:
        body = await request.json(routes.CreateRequest)
        bucket = self._new_rooms[request.caller.address]
        if not bucket.take():
            raise Refusal("too_many_rooms")
        action = entries.Open(
            name=body.name,
            bots=tuple(body.bots),
            rules=body.rules,
            settings=body.settings,
            face=body.face,
            daily=body.daily.isoformat() if body.daily else None,
            rules_name=body.rules_name,
            challenge=body.deal,
            seat=body.seat,
            runs_server=request.caller.runs_server,
        )
        try:
            return await self.open_room(body.key or codes.fresh_key(), body.name, action)
        except Exception:
            bucket.give_back()
            raise

    async def open_room(
        self, key: str, name: str, action: entries.Open | entries.OpenSaved
    ) -> routes.Admission:
        for attempt in count():
            code = codes.room_code(key, name, attempt)
            token = codes.token(key, code, "open", name)
            device, room_log = codes.device(token), RoomLog(self._context, code)
            if await room_log.commit(await entry_for(self._context, room_log, action, device, ())):
                log.info("Opened a room")
                break
            # Either this request is a retry, or somebody else has the code.
            with suppress(Refusal):
                await room_log.catch_up()
            if room_log.room.knows(device):
                break
        return routes.Admission(code, token)

    async def describe(self, request: Request) -> routes.RoomPreview:
        async with self._rooms.find(request.room, request.caller) as live:
            return _preview(live)

    async def nearby(self, request: Request) -> list[routes.RoomPreview]:
        """List the open rooms to a guest on the home network, who may have only the address."""
        rooms = self._rooms.live.values() if request.caller.at_home else ()
        return [_preview(live) for live in rooms if _expects_guests(live)]

    async def join(self, request: Request) -> routes.Admission:
        body = await request.json(routes.JoinRequest)
        action = entries.Join(body.name, body.face, known_as=_device(body.token))
        return await self._admit(request, action, body.key, "join", body.name)

    async def claim(self, request: Request) -> routes.Admission:
        body = await request.json(routes.ClaimRequest)
        action = entries.AskForSeat(
            body.player, request.caller.runs_server, known_as=_device(body.token)
        )
        return await self._admit(request, action, body.key, "claim", body.player)

    async def watch(self, request: Request) -> routes.Admission:
        body = await request.json(routes.WatchRequest)
        action = entries.Watch(known_as=_device(body.token))
        return await self._admit(request, action, body.key, "watch")

    async def link(self, request: Request) -> routes.SeatLink:
        """Until a seat moves its link is always the same, so asking again cancels nothing."""
        body = await request.json(routes.SeatLinkRequest)
        self._take_admission(request)
        async with self._rooms.entered(request, body.token) as (live, device):
            own = (p for p in live.room.owned_by(device) if body.player in (None, p.id))
            secret = codes.token(body.token, live.room.code, *(f"{p.id} {p.moves}" for p in own))
            await live.apply(entries.MakeLink(codes.device(secret), body.player), device)
        return routes.SeatLink(secret)

    async def resume(self, request: Request) -> routes.Admission:
        body = await request.json(routes.ResumeRequest)
        action = entries.UseLink(codes.device(body.secret))
        if body.token:
            # A device that has players here already keeps them, and its token.
            device = codes.device(body.token)
            async with self._rooms.find(request.room, request.caller, device) as live:
                if live.room.owned_by(device):
                    self._take_admission(request)
                    await live.apply(action, device)
                    return routes.Admission(live.room.code, body.token)
        return await self._admit(request, action, body.key, "resume", body.secret)

    async def status(self, request: Request) -> routes.Status:
        body = await request.json(routes.StatusRequest)
        async with self._rooms.entered(request, body.token) as (live, device):
            return _status(live.room, device)

    def _take_admission(self, request: Request) -> None:
        if not self._admissions[request.caller.address].take():
            raise Refusal("too_fast")

    async def _admit(
        self, request: Request, action: entries.Admitting, key: str | None, *asked: str
    ) -> routes.Admission:
        self._take_admission(request)
        async with self._rooms.find(request.room, request.caller) as live:
            token = codes.token(key or codes.fresh_key(), live.room.code, *asked)
            device = codes.device(token)
            await live.apply(action, device, unless=lambda room: room.knows(device))
            return routes.Admission(live.room.code, token)


def _device(token: str | None) -> str | None:
    return None if token is None else codes.device(token)


def _status(room: Room, device: str) -> routes.Status:
    game = room.game
    awaited = set(game.awaited()) if game and not game.paused else set()
    own = [seat for seat in room.seats_of(device) if game and game.seats[seat] in awaited]
    return routes.Status(
        room=room.code,
        stage=room.stage,
        names=[player.name for player in room.staying],
        waiting_for=[player.name for player in room.seated if player.id in awaited],
        your_turn=bool(own),
        slow=room.settings.slow,
        daily=room.daily,
        challenge=room.challenge,
        you={player.id: player.name for player in room.owned_by(device)},
        bots=[player.bot for player in room.staying if player.bot],
        dealt=room.games,
        solo=room.solo,
    )


def _expects_guests(live: LiveRoom) -> bool:
    room = live.room
    somebody_there = len(live.attendance.away) < len(room.people)
    alone_with_bots = room.game is not None and room.one_person
    return somebody_there and not alone_with_bots and not room.settings.locked


def _preview(live: LiveRoom) -> routes.RoomPreview:
    room, away = live.room, live.attendance.away
    present = [person for person in room.people if person.id not in away]
    return routes.RoomPreview(
        room=room.code,
        stage=room.stage,
        locked=room.settings.locked,
        full=len(room.staying) >= MAX_PLAYERS,
        host=room.names.get(room.owner or ""),
        absent=[routes.Absentee(p.id, p.name) for p in room.people if p.id in away],
        present=[] if room.settings.locked else [p.name for p in present],
        can_answer=any(person.id == room.owner for person in present),
    )
