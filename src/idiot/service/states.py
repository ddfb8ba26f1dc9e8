"""The state that each device is sent. It is built from what that device may see."""

from collections.abc import Mapping, Sequence
from typing import cast

import msgspec
from msgspec.structs import replace

from idiot.engine import EventData, RulesData, views_of
from idiot.engine.cards import in_order
from idiot.protocol.socket import Clock, PlayerInfo, Removed, RoomInfo, StateMessage
from idiot.room import owning
from idiot.room.duties import Duty
from idiot.room.entries import DropClaim, Outcome, StandIn, TimeOut
from idiot.room.state import Room
from idiot.room.types import Notice

_RESTART_THE_LOG = ("undone", "redone", "skipped", "unready")


def room_info(
    room: Room,
    away: Mapping[str, float],
    watchers: int,
    duties: Sequence[Duty],
    now: float,
    idle_days: float | None = None,
) -> RoomInfo:
    """The room's public facts. They are encoded once here, as every device gets the same."""
    game = room.game
    seats = game.seats if game else ()
    vacated = {p.id for p in room.seated if game and not p.bot and not game.is_held_by(p)}
    players = [
        PlayerInfo(
            id=player.id,
            name=player.name,
            colour=player.colour,
            bot=player.bot,
            face=player.face,
            seat=seats.index(player.id) if player.id in seats else None,
            away=player.id in away,
            stand_in=player.id in vacated or (player.stand_in and not room.settings.slow),
            left=player.left,
            hat=player.hat,
            losses=player.losses,
            sitting_out=player.sitting_out,
        )
        for player in room.players
    ]
    clocks = [
        Clock(task.player, "stand_in" if isinstance(task, StandIn) else "turn_timer", seconds)
        for at, task in duties
        if isinstance(task, StandIn | TimeOut)
        for seconds in [round(max(0.0, at - now), 1)]
    ]
    dropping = {task.claim for at, task in duties if isinstance(task, DropClaim) and at <= now}
    names = room.names
    info = RoomInfo(
        code=room.code,
        stage=room.stage,
        game=room.games,
        host=room.owner,
        players=players,
        seats=list(seats),
        rules=cast(RulesData, room.rules),
        preset=room.preset,
        settings=room.settings,
        paused=bool(game and game.paused),
        lapsed=bool(game and game.lapsed),
        anyone_may=owning.anyone_may(room, away),
        dealt_in=[player.id for player in room.dealt_in(away)],
        hints=room.hints,
        can_undo=room.can_undo,
        can_redo=room.can_redo,
        can_skip=room.can_skip,
        clocks=clocks,
        claims=[claim for _device, claim in room.claims if claim.id not in dropping],
        board=[replace(line, name=names.get(line.player, line.name)) for line in room.board],
        watchers=watchers,
        can_take_back=room.undoable_by,
        owner=room.owner,
        removed=_removed(room),
        daily=room.daily,
        challenge=room.challenge,
        idle_days=idle_days,
        left_with=_left_with(room),
    )
    return cast(RoomInfo, msgspec.Raw(msgspec.json.encode(info)))


def _removed(room: Room) -> tuple[Removed, ...]:
    return tuple(
        Removed(player.id, player.name, player.departure.why == "kept_out")
        for player in room.departed
        if player.departure and player.departure.why != "left"
    )


def _left_with(room: Room) -> tuple[str, ...]:
    """The idiot's remaining cards, which everyone sees once the game is over."""
    if room.game is None or room.game.state.idiot is None:
        return ()
    seat = room.game.state.seats[room.game.state.idiot]
    return tuple(map(str, in_order(seat.hand + seat.up + seat.down)))


def viewpoint(room: Room, device: str | None) -> int | None:
    """The seat whose private events a device gets. A shared screen gets nobody's."""
    seats = room.seats_of(device)
    return seats[0] if len(seats) == 1 else None


def shut_out(room: Room, device: str | None) -> bool:
    """True for a device that has lost its seat, or is only claiming one in a locked room."""
    if device is None:
        return False
    only_claiming = room.claimed_by(device) is not None and not room.owned_by(device)
    return not room.knows(device) or (room.settings.locked and only_claiming)


class States:
    """Builds each device's state for one version of a room, working out shared parts once."""

    def __init__(self, room: Room, info: RoomInfo, now: float) -> None:
        self._room, self._info, self._now = room, info, now
        self._view_for = None
        if game := room.game:
            passing = list(filter(game.holds_back, game.state.awaited))
            asked = list(filter(room.asks_at_each_call, game.state.awaited))
            self._view_for = views_of(game.state, passing, asked)

    def latest(self, device: str | None, events: list[EventData]) -> StateMessage:
        """The state for a socket that has just opened."""
        return self._state(device, self._room.seats_of(device), events, [])

    def after(self, device: str | None, outcomes: Sequence[Outcome]) -> StateMessage:
        seats = self._room.seats_of(device)
        events: list[EventData] = []
        for outcome in outcomes:
            # A deal may change who has each seat, so drop the events from before it.
            events = [] if outcome.deal else events
            events += outcome.seen_by(seats[0] if len(seats) == 1 else None)
        return self._state(device, seats, events, [n for each in outcomes for n in each.notices])

    def _state(
        self, device: str | None, seats: list[int], events: list[EventData], notices: list[Notice]
    ) -> StateMessage:
        room = self._room
        shown = room.game is not None and (bool(seats) or not shut_out(room, device))
        viewers: Sequence[int | None] = seats or [None]
        return StateMessage(
            version=room.version,
            step=room.step,
            you=[player.id for player in room.owned_by(device)],
            room=self._info,
            views=list(map(self._view_for, viewers)) if self._view_for and shown else [],
            events=events if shown else [],
            log_restarted=any(notice.kind in _RESTART_THE_LOG for notice in notices),
            notices=notices,
            claiming=None if room.owned_by(device) else room.claimed_by(device),
            lost=tuple(player.id for player in room.lost_by(device, self._now)),
        )
