"""A room that this process has open: its screens, who is present, and save-then-tell."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from idiot.protocol.socket import Done
from idiot.room import commands, history, play, transition
from idiot.room.commands import RoomCommand
from idiot.room.duties import Presence, Timing, duties
from idiot.room.entries import Admitting, Entry, Outcome, Unasked
from idiot.room.refusal import Refusal
from idiot.room.state import Room
from idiot.server import limits, metrics, telling
from idiot.server.ledger import Ledger
from idiot.server.screen import Screen, text_of
from idiot.server.services import Services
from idiot.server.steward import Steward
from idiot.store import Company


class LiveRoom:
    def __init__(
        self, code: str, services: Services, report: Callable[[str, Company], None]
    ) -> None:
        self.services = services
        self.ledger = Ledger(services.store, code)
        self.screens: list[Screen] = []
        self.here = Company()
        self.away: dict[str, float] = {}
        self._elsewhere = Company()
        self._awake: float | None = None
        self._roll: tuple[tuple[str, ...], int] = ((), 0)
        self._report = report
        self._lock = asyncio.Lock()
        self._steward = Steward(self)

    @property
    def room(self) -> Room:
        return self.ledger.room

    @property
    def shared(self) -> bool:
        """Another process has sockets in this room."""
        return self._elsewhere != Company()

    # Keeping up with the store

    async def refresh(self) -> None:
        await self.catch_up()
        code = self.room.code
        self.meet((await self.services.store.elsewhere([code], time.time())).get(code, Company()))

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def _catch_up(self) -> bool:
        had = self.room.version
        try:
            outcomes = await self.ledger.catch_up()
        except Refusal as refusal:
            for screen in self.screens:
                screen.turn_away(refusal)
            raise
        if self.room.version < had:
            # A backup has been restored. Clients expect a lower version only on a new socket.
            for screen in self.screens:
                screen.turn_away(Refusal("unavailable"))
            raise Refusal("unavailable")
        if outcomes:
            self._tell(outcomes)
        return bool(outcomes)

    def meet(self, elsewhere: Company) -> None:
        """Learn who is connected through other processes."""
        if elsewhere != self._elsewhere:
            self._elsewhere = elsewhere
            self._tell()

    # Screens

    def enter(self, screen: Screen) -> None:
        room, device = self.room, screen.device
        if device is None and room.settings.locked:
            raise Refusal("locked")
        if device and not room.knows(device):
            raise Refusal("removed" if device in room.gone else "bad_token")
        if device and sum(s.device == device for s in self.screens) >= limits.SOCKETS_PER_TOKEN:
            raise Refusal("too_many_sockets", most=limits.SOCKETS_PER_TOKEN)
        only_watching = not room.owned_by(device) and not room.claimed_by(device)
        if only_watching and self._watchers >= limits.WATCHERS_PER_ROOM:
            raise Refusal("too_many_watchers", most=limits.WATCHERS_PER_ROOM)
        self.screens.append(screen)
        metrics.SOCKETS.inc()
        self._tell(newcomer=screen)

    def exit(self, screen: Screen) -> None:
        self.screens.remove(screen)
        metrics.SOCKETS.dec()
        if screen.device and all(other.device != screen.device for other in self.screens):
            self.ledger.forget(screen.device)
        self._tell()

    def say(self, text: str) -> None:
        for screen in self.screens:
            screen.send(text)

    # Changes

    async def obey(self, screen: Screen, command: RoomCommand) -> None:
        """Answers `done`, or raises why not."""

        def answer(version: int, result: dict[str, Any] | None) -> None:
            screen.send(Done(command.id, version, UNSET if result is None else result))

        async def done_before() -> bool:
            receipt = await self.ledger.receipt(screen.device, command) if screen.device else None
            if receipt:
                answer(receipt.version, receipt.result)
            return receipt is not None

        async with self._lock:
            if outcome := await self._change(command, screen.device, done_before):
                answer(self.room.version, outcome.result)
                self._tell([outcome])

    async def admit(self, device: str, action: Admitting) -> None:
        async def known() -> bool:
            return self.room.knows(device)

        async with self._lock:
            if outcome := await self._change(action, device, known):
                self._tell([outcome])

    async def perform(self, version: int, action: Unasked) -> None:
        """Do what fell due at `version`, unless the room has moved on."""

        async def moved_on() -> bool:
            return self.room.version != version

        async with self._lock:
            if outcome := await self._change(action, None, moved_on):
                self._tell([outcome])

    async def _change(
        self,
        action: RoomCommand | Admitting | Unasked,
        device: str | None,
        needless: Callable[[], Awaitable[bool]],
    ) -> Outcome | None:
        while not await needless():
            try:
                if outcome := await self.ledger.commit(await self._entry(action, device)):
                    return outcome
            except Refusal:
                # A refusal counts only if it was made on the latest version.
                if not await self._catch_up():
                    raise
            else:
                await self._catch_up()
        return None

    async def _entry(self, action: RoomCommand | Admitting | Unasked, device: str | None) -> Entry:
        """The action, with whatever the pure room cannot find out for itself."""
        room, chance = self.room, self.services.chance
        entry = Entry(action, time.time(), chance.luck(), device, tuple(self.away))
        if not isinstance(action, commands.Start | commands.Skip | commands.Undo):
            return entry
        transition.permit(room, device, action)
        if isinstance(action, commands.Start):
            return replace(entry, pack=" ".join(chance.shuffled(play.pack_for(room))))
        if isinstance(action, commands.Skip):
            return replace(entry, ending=await self.services.thinking.ending(room))
        outcomes = await self.ledger.outcomes(room.playing().dealt_version, room.version)
        return replace(entry, rewind=await asyncio.to_thread(history.rewind, outcomes))

    # Telling

    @property
    def _watchers(self) -> int:
        return self.here.watchers + self._elsewhere.watchers

    def _tell(self, outcomes: Sequence[Outcome] = (), newcomer: Screen | None = None) -> None:
        """After anything has happened: send the new state, and plan the next duty."""
        room, config, now = self.room, self.services.config, time.time()
        for screen in self.screens:
            if screen.device in room.gone and not room.knows(screen.device):
                screen.turn_away(Refusal("removed"))
        company_changed = self._call_the_roll(now)
        presence = Presence(self.away, self._awake or now)
        due = duties(room, presence, Timing(config.bot_delay, config.host_grace))
        self._steward.plan(due[0] if due and self.screens else None)
        if not self.screens:
            return
        if any(player.bot == "expert" for player in room.players):
            self.services.thinking.warm_up()
        info = telling.room_info(room, self.away, self._watchers, due, now)
        notices = [notice for outcome in outcomes for notice in outcome.notices]
        # Seats are dealt anew, so what came before a deal is not for whoever sits there now.
        dealt = max((n for n, outcome in enumerate(outcomes) if outcome.deal), default=0)
        texts: dict[str | None, str] = {}
        for screen in self.screens:
            device, seat = screen.device, telling.viewpoint(room, screen.device)
            if screen is newcomer:
                recent = self.ledger.recent_events(seat)
                screen.send(telling.state_for(room, info, device, recent, []))
            elif outcomes or company_changed:
                if device not in texts:
                    events = [e for outcome in outcomes[dealt:] for e in outcome.seen_by(seat)]
                    texts[device] = text_of(telling.state_for(room, info, device, events, notices))
                screen.send(texts[device])

    def _call_the_roll(self, now: float) -> bool:
        """Work out who is away. True if that, or the number of watchers, has changed."""
        people, before = self.room.people, self._roll
        owners = {person.device for person in people}
        devices = [screen.device for screen in self.screens]
        here = Company(frozenset(filter(None, devices)), sum(d not in owners for d in devices))
        if here != self.here:
            self.here = here
            self._report(self.room.code, here)
        present = here.devices | self._elsewhere.devices
        self.away = {p.id: self.away.get(p.id, now) for p in people if p.device not in present}
        self._awake = (self._awake or now) if len(self.away) < len(people) else None
        self._roll = (tuple(self.away), self._watchers)
        return self._roll != before
