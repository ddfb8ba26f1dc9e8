"""The rooms that are open in memory."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from idiot.room.refusal import Refusal
from idiot.service import codes, limits
from idiot.service.context import Context
from idiot.service.live_room import LiveRoom
from idiot.service.refusals import departure_refusal
from idiot.service.requests import Caller, Request


class Rooms:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.live: dict[str, LiveRoom] = {}
        self._users: Counter[str] = Counter()
        self._wrong_codes = limits.wrong_codes()

    @asynccontextmanager
    async def open(self, code: str) -> AsyncIterator[LiveRoom]:
        """The room, up to date. It stays in memory while anyone has it open."""
        if code not in self.live:
            self.live[code] = LiveRoom(self.context, code)
            self.context.metrics.rooms(+1)
        self._users[code] += 1
        try:
            await self.live[code].refresh()
            yield self.live[code]
        finally:
            self._users[code] -= 1
            if not self._users[code]:
                del self._users[code], self.live[code]
                self.context.metrics.rooms(-1)

    @asynccontextmanager
    async def find(
        self, typed: str, caller: Caller, device: str | None = None
    ) -> AsyncIterator[LiveRoom]:
        """Like `open`, for a code that a client has sent.

        An address that has sent too many wrong codes is refused even a right one, unless the
        request comes from a device that the room knows.
        """
        guesses, code = self._wrong_codes[caller.address], codes.read_code(typed)
        barred = guesses.spent()
        try:
            if code is None or caller.guest_of not in (None, code) or (barred and device is None):
                raise Refusal("no_room")
            async with self.open(code) as live:
                if barred and device and not live.room.knows(device):
                    raise Refusal("no_room")
                yield live
        except Refusal as refusal:
            if refusal.code == "no_room" and (barred or not guesses.take()):
                raise Refusal("too_many_guesses") from None
            raise

    @asynccontextmanager
    async def entered(self, request: Request, token: str) -> AsyncIterator[tuple[LiveRoom, str]]:
        """The request's room and the token's device, which must be a member of that room."""
        device = codes.device(token)
        async with self.find(request.room, request.caller, device) as live:
            if not live.room.knows(device):
                raise departure_refusal(live.room, device, self.context.clock.now())
            yield live, device
