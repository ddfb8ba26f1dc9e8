"""A device's own finished games in a room, for it to keep."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, cast

import msgspec

from idiot.protocol.routes import OwnGame, OwnGames, OwnGamesRequest
from idiot.protocol.socket import FinishedGame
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
        own, every = _players_of(live.room, device), await live.archive.all_games()
        played = [game for game in every if any(each.player in own for each in game.places)]
        named, struck = live.archive.renamed(played), set(live.room.struck)
        games: list[OwnGame] = []
        size, through = 0, len(every)
        for game in named:
            if game.number <= body.after or game.number in struck:
                continue
            if size > _BYTES_IN_AN_ANSWER:
                through = game.number - 1
                break
            file = await live.archive.record(game.number)
            yours = [each.player for each in game.places if each.player in own]
            record = cast(dict[str, Any], msgspec.Raw(file))
            games.append(OwnGame(game, yours, record))
            size += len(file)
        return OwnGames(
            games,
            through,
            finished=len(every),
            struck=[game.game for game in played if game.number in struck],
            names=_names_in(named),
            daily=live.room.daily,
        )


def _names_in(games: Sequence[FinishedGame]) -> dict[str, str]:
    """Each player's name by id, but for a bot that has been more than one character."""
    called = dict.fromkeys((each.player, each.name) for game in games for each in game.places)
    counts = Counter(id for id, _ in called)
    return {id: name for id, name in called if counts[id] == 1}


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
