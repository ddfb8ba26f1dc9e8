"""A device's own finished games in a room, for it to keep."""

from typing import Any, cast

import msgspec

from idiot.protocol.routes import OwnGame, OwnGames, OwnGamesRequest
from idiot.room import commands
from idiot.room.state import Room
from idiot.service import codes
from idiot.service.live_room import LiveRoom
from idiot.service.requests import Request
from idiot.service.rooms import Rooms

_BYTES_IN_AN_ANSWER = 200_000


async def own_games(rooms: Rooms, request: Request) -> OwnGames:
    body = await request.json(OwnGamesRequest)
    device = codes.device(body.token)
    async with rooms.find(request.room, request.caller, device) as live:
        if body.finish:
            await _finish_if_unwatched(live, device)
        own, finished = _players_of(live.room, device), await live.archive.count()
        games: list[OwnGame] = []
        size = 0
        for game in await live.archive.games():
            yours = [each.player for each in game.places if each.player in own]
            if not yours or not body.after < game.number <= finished:
                continue
            if size > _BYTES_IN_AN_ANSWER:
                return OwnGames(games, game.number - 1, finished, live.room.daily)
            file = await live.archive.record(game.number)
            games.append(OwnGame(game, yours, cast(dict[str, Any], msgspec.Raw(file))))
            size += len(file)
        return OwnGames(games, finished, finished, live.room.daily)


def _players_of(room: Room, device: str) -> set[str]:
    """Someone who has left, or was removed, still played the games before that."""
    departed = (p for p in room.departed if p.departure and p.departure.device == device)
    return {player.id for player in (*room.owned_by(device), *departed)}


async def _finish_if_unwatched(live: LiveRoom, device: str) -> None:
    """Bots wait while nobody is there, so a game that every person is out of would never end."""

    def must_wait(room: Room) -> bool:
        others = (person for person in room.people if person.device != device)
        watched = any(person.id not in live.attendance.away for person in others)
        return watched or not room.can_skip or not room.seats_of(device)

    await live.apply(commands.Skip(codes.fresh_key()), device, unless=must_wait)
