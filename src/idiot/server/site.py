"""What every route can reach."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Protocol

from starlette.requests import HTTPConnection

from idiot.room.refusal import Refusal
from idiot.server import codes, limits
from idiot.server.coach import Coach
from idiot.server.guard import address_of, from_this_computer
from idiot.server.live import LiveRoom
from idiot.server.rooms import Rooms


class Listening(Protocol):
    host: str
    port: int

    async def open_to_network(self) -> None: ...


class Site:
    def __init__(self, rooms: Rooms, listening: Listening) -> None:
        self.rooms = rooms
        self.services = rooms.services
        self.config = rooms.services.config
        self.listening = listening
        self.new_rooms = limits.new_rooms(self.config.rooms_per_hour)
        self.admissions = limits.admissions(self.config.rooms_per_hour)
        self.coach = Coach(self.services.thinking)
        self._wrong_codes = limits.wrong_codes()

    def is_owner(self, request: HTTPConnection) -> bool:
        """The request comes from the person who started this server for their own table."""
        return self.config.personal and not self.config.public_url and from_this_computer(request)

    @asynccontextmanager
    async def visit(
        self, request: HTTPConnection, device: str | None = None
    ) -> AsyncIterator[LiveRoom]:
        """The room that the request's path names.

        An address that has guessed too often learns nothing more, even from a right guess, but
        its players can still get back to their seats.
        """
        guesses = self._wrong_codes[address_of(request)]
        code = codes.read_code(request.path_params["room"])
        barred = guesses.spent()
        try:
            if code is None or (barred and device is None):
                raise Refusal("no_room")
            async with self.rooms.visit(code) as live:
                if barred and device and not live.room.knows(device):
                    raise Refusal("no_room")
                yield live
        except Refusal as refusal:
            if refusal.code == "no_room" and (barred or not guesses.take()):
                raise Refusal("too_many_guesses") from None
            raise


def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site
