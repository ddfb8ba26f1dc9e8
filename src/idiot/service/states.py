"""The state that each device is sent. It is built from what that device may see."""

from collections.abc import Iterable, Mapping, Sequence
from typing import cast

import msgspec

from idiot.engine import EventData, RulesData, view_of
from idiot.protocol.socket import Clock, PlayerInfo, RoomInfo, State
from idiot.room.duties import Duty
from idiot.room.entries import StandIn, TimeOut
from idiot.room.state import Room
from idiot.room.types import Notice


def room_info(
    room: Room, away: Mapping[str, float], watchers: int, duties: Iterable[Duty], now: float
) -> RoomInfo:
    """Already encoded, as it is the same for everyone."""
    seats = room.table.seats if room.table else ()
    players = [
        PlayerInfo(
            id=player.id,
            name=player.name,
            colour=player.colour,
            bot=player.bot,
            face=player.face,
            seat=seats.index(player.id) if player.id in seats else None,
            away=player.id in away,
            stand_in=player.stand_in,
            left=player.left,
            hat=player.hat,
            losses=player.losses,
        )
        for player in room.players
    ]
    clocks = [
        Clock(task.player, "stand_in" if isinstance(task, StandIn) else "turn_timer", seconds)
        for at, task in duties
        if isinstance(task, StandIn | TimeOut)
        for seconds in [round(max(0.0, at - now), 1)]
    ]
    info = RoomInfo(
        code=room.code,
        stage=room.stage,
        game=room.games,
        host=room.host,
        players=players,
        seats=list(seats),
        rules=cast(RulesData, room.rules),
        preset=room.preset,
        settings=room.settings,
        paused=bool(room.table and room.table.paused),
        hints=room.hints,
        can_undo=room.can_undo,
        can_redo=room.can_redo,
        can_skip=room.can_skip,
        clocks=clocks,
        claims=[claim for _device, claim in room.claims],
        board=list(room.board),
        watchers=watchers,
    )
    return cast(RoomInfo, msgspec.Raw(msgspec.json.encode(info)))


def viewpoint(room: Room, device: str | None) -> int | None:
    """The seat whose private events a device gets. A shared screen gets nobody's."""
    seats = room.seats_of(device)
    return seats[0] if len(seats) == 1 else None


def shut_out(room: Room, device: str | None) -> bool:
    """Asking for a seat is no way round a lock."""
    return room.settings.locked and room.claimed_by(device) is not None


def state_for(
    room: Room, info: RoomInfo, device: str | None, events: list[EventData], notices: list[Notice]
) -> State:
    claiming = room.claimed_by(device)
    seats: Sequence[int | None] = room.seats_of(device) or [None]
    table = None if shut_out(room, device) else room.table
    return State(
        version=room.version,
        step=room.step,
        you=[player.id for player in room.owned_by(device)],
        room=info,
        views=[view_of(table.state, seat).to_dict() for seat in seats] if table else [],
        events=events if table else [],
        notices=notices,
        claiming=claiming,
    )
