"""A room that is open in memory. Each change is saved, then answered, then sent to everyone."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from copy import copy
from typing import Any

from msgspec import UNSET

from idiot.engine import IllegalMove, Move
from idiot.protocol.socket import DeleteRoom, Done, RoomInfo
from idiot.room import commands
from idiot.room.commands import RoomCommand
from idiot.room.duties import Duty, Timing, duties, pass_due
from idiot.room.entries import AnyAction, Automatic, Outcome
from idiot.room.history import History
from idiot.room.refusal import Refusal
from idiot.room.state import Room
from idiot.service import limits, states
from idiot.service.archive import Archive
from idiot.service.attendance import Attendance
from idiot.service.connection import Connection, text_of
from idiot.service.context import Context
from idiot.service.peers import Connected
from idiot.service.preparing import entry_for
from idiot.service.refusals import departure_refusal
from idiot.service.room_log import RoomLog
from idiot.service.scheduler import Scheduler


class LiveRoom:
    def __init__(self, context: Context, code: str) -> None:
        self.context = context
        self.log = RoomLog(context, code)
        self.archive = Archive(context, self.log)
        self.connections: list[Connection] = []
        self.attendance = Attendance()
        self._sent_attendance: tuple[tuple[str, ...], int] | None = None
        self._timing = Timing(context.options.bot_delay, context.options.host_grace)
        self._lock = asyncio.Lock()
        self._scheduler = Scheduler(context, self)

    @property
    def room(self) -> Room:
        return self.log.room

    @property
    def shared(self) -> bool:
        """True if another process has sockets in this room."""
        return self.attendance.elsewhere != Connected()

    async def history(self) -> tuple[Room, History]:
        """The room and a copy of its game's moves, which later changes do not affect."""
        async with self._lock:
            history = copy(await self.log.history())
            history.moves = list(history.moves)
            return self.room, history

    def info(self, due: Sequence[Duty] = ()) -> RoomInfo:
        away, watchers = self.attendance.away, self.attendance.watchers
        now, idle_days = self.context.clock.now(), self.context.options.idle_days
        return states.room_info(self.room, away, watchers, due, now, idle_days)

    # Keeping up with the store

    async def refresh(self) -> None:
        await self.catch_up()
        self.set_elsewhere(await self.context.peers.connected(self.room.code))

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def _catch_up(self) -> bool:
        had = self.room.version
        try:
            outcomes = await self.log.catch_up()
            if self.room.version < had:
                # A backup has been restored. Clients expect a lower version only on a new socket.
                raise Refusal("unavailable")
        except Refusal as refusal:
            self.refuse_all(refusal, close=True)
            self._scheduler.plan(None)
            raise
        if outcomes:
            self._broadcast(outcomes)
        return bool(outcomes)

    def set_elsewhere(self, connected: Connected) -> None:
        if connected != self.attendance.elsewhere:
            self.attendance.elsewhere = connected
            self._broadcast()

    # Connections

    def enter(self, connection: Connection) -> None:
        room, device = self.room, connection.device
        if device is None and room.settings.locked:
            raise Refusal("locked")
        if device and not room.knows(device):
            raise departure_refusal(room, device, self.context.clock.now())
        if device and sum(c.device == device for c in self.connections) >= limits.SOCKETS_PER_TOKEN:
            raise Refusal("too_many_sockets", most=limits.SOCKETS_PER_TOKEN)
        only_watching = not room.owned_by(device) and not room.claimed_by(device)
        if only_watching and self.attendance.watchers >= limits.WATCHERS_PER_ROOM:
            raise Refusal("too_many_watchers", most=limits.WATCHERS_PER_ROOM)
        self.connections.append(connection)
        self.context.metrics.sockets(+1)
        self._broadcast(newcomer=connection)

    def exit(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self.context.metrics.sockets(-1)
        if connection.device and all(c.device != connection.device for c in self.connections):
            self.log.forget(connection.device)
        self._broadcast()

    def restart_clocks(self) -> None:
        self.attendance.restart_clocks()
        # The screens' countdowns must start again too.
        self._sent_attendance = None
        self._broadcast()

    async def finish_duties(self) -> None:
        """In a slow game, bots move after the last person has gone, up to somebody's turn."""
        while self._scheduler.busy and not self.connections:
            await asyncio.sleep(0.05)

    def send_all(self, text: str) -> None:
        for connection in self.connections:
            connection.transport.send(text)

    def refuse_all(self, error: Exception, *, close: bool = False) -> None:
        for connection in self.connections:
            connection.refuse(error, close=close)

    # Changes

    async def handle_command(self, connection: Connection, command: RoomCommand) -> None:
        """Apply the command and answer `done`, or raise a refusal."""
        device = connection.device

        def answer(version: int, result: dict[str, Any] | None) -> None:
            connection.send(Done(command.id, version, UNSET if result is None else result))

        async def done_before() -> bool:
            receipt = await self.log.receipt(device, command) if device else None
            if receipt:
                answer(receipt.version, receipt.result)
            return receipt is not None

        if self._is_opening_pass(command):
            due = pass_due(self.room, self.attendance.presence, self._timing.bot_delay)
            await asyncio.sleep(due - self.context.clock.now())
        async with self._lock:
            if outcome := await self._change(command, device, done_before):
                answer(self.room.version, outcome.result)
                self._broadcast([outcome])

    def _is_opening_pass(self, command: RoomCommand) -> bool:
        """True for a pass that, by coming early, would show other people that it was chosen."""
        room = self.room
        if not isinstance(command, commands.Move) or not room.game or not room.on_several_devices:
            return False
        with suppress(IllegalMove):
            return room.game.state.phase == "opening" and Move.parse(command.move).kind == "pass"
        return False

    async def delete(self, connection: Connection, command: DeleteRoom) -> None:
        async with self._lock:
            await self._catch_up()
            if not self.room.is_owners(connection.device):
                raise Refusal("not_owner")
            await self.context.store.delete(self.room.code)
            connection.send(Done(command.id, self.room.version))
            self.refuse_all(Refusal("no_room"), close=True)

    async def apply(
        self,
        action: AnyAction,
        device: str | None,
        unless: Callable[[Room], bool] = lambda _: False,
    ) -> None:
        """Apply an action that did not come from a socket."""

        async def should_skip() -> bool:
            return unless(self.room)

        async with self._lock:
            if outcome := await self._change(action, device, should_skip):
                self._broadcast([outcome])

    async def perform(self, version: int, action: Automatic) -> None:
        """Apply an action that fell due at `version`, unless the room has changed since."""
        await self.apply(action, None, unless=lambda room: room.version != version)

    async def _change(
        self, action: AnyAction, device: str | None, should_skip: Callable[[], Awaitable[bool]]
    ) -> Outcome | None:
        while not await should_skip():
            try:
                away = tuple(self.attendance.away)
                entry = await entry_for(self.context, self.log, action, device, away)
                if outcome := await self.log.commit(entry):
                    return outcome
            except Refusal:
                # A refusal counts only if it was made on the latest version.
                if not await self._catch_up():
                    raise
            else:
                await self._catch_up()
        return None

    def _broadcast(
        self, outcomes: Sequence[Outcome] = (), newcomer: Connection | None = None
    ) -> None:
        """Send the new state and plan the next duty. Call this after any change."""
        room, attendance, now = self.room, self.attendance, self.context.clock.now()
        for connection in self.connections:
            if connection.device in room.gone and not room.knows(connection.device):
                connection.refuse(departure_refusal(room, connection.device, now), close=True)
        here, sent = attendance.here, self._sent_attendance
        cut_off = self.context.options.on_a_phone and not any(c.is_guest for c in self.connections)
        devices = [connection.device for connection in self.connections]
        presence = attendance.update(room, devices, now, cut_off=cut_off)
        self._sent_attendance = (tuple(attendance.away), attendance.watchers)
        if attendance.here != here:
            self.context.peers.report(room.code, attendance.here)
        due = duties(room, presence, self._timing)
        self._scheduler.plan(due[0] if due and (self.connections or room.settings.slow) else None)
        if not self.connections:
            return
        current = states.States(room, self.info(due), now)
        texts: dict[str | None, str] = {}
        for connection in self.connections:
            device = connection.device
            if connection is newcomer:
                recent = self.log.recent_events(states.viewpoint(room, device))
                connection.send(current.latest(device, recent))
            elif outcomes or self._sent_attendance != sent:
                if device not in texts:
                    texts[device] = text_of(current.after(device, outcomes))
                connection.transport.send(texts[device])
