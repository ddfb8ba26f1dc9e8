"""Links and QR codes that work on another device, and opening the server to the network."""

import asyncio
from functools import lru_cache
from typing import Protocol

import msgspec
import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from idiot import service
from idiot.protocol.routes import Address, Invitation, Link, SeatLink
from idiot.room.refusal import Refusal
from idiot.server.config import Config
from idiot.server.http.callers import caller_of, from_nearby, host_name
from idiot.server.http.routes import json_response, request_of
from idiot.server.process import network


class Listening(Protocol):
    host: str
    port: int

    async def open_to_network(self) -> None: ...


class Invitations:
    def __init__(self, served: service.Service, config: Config, listening: Listening) -> None:
        self._service, self._config, self._listening = served, config, listening

    def routes(self) -> list[Route]:
        return [
            Route("/api/rooms/{room}/invite", self._invite, methods=["GET", "POST"]),
            Route("/api/address", self._address),
            Route("/api/network", self._open_to_network, methods=["POST"]),
        ]

    async def _invite(self, request: Request) -> Response:
        asked = request_of(request, self._config)
        async with self._service.rooms.find(asked.room, asked.caller) as live:
            fragment = live.room.code
        if request.method == "POST":
            fragment += f"/seat/{(await asked.json(SeatLink)).secret}"
        return _answer(await asyncio.to_thread(self._invitation, request, fragment))

    async def _address(self, request: Request) -> Response:
        return _answer(Address(next(iter(await asyncio.to_thread(self._bases, request)), None)))

    async def _open_to_network(self, request: Request) -> Response:
        if not caller_of(request, self._config).runs_server:
            raise Refusal("not_local")
        await self._listening.open_to_network()
        return Response(status_code=204)

    def _invitation(self, request: Request, fragment: str) -> Invitation:
        bases, caller = self._bases(request), caller_of(request, self._config)
        shown = bases or _as_asked(request)
        return Invitation(
            links=[_link(f"{base}#{fragment}", via) for base, via in shown.items()],
            reachable=bool(bases),
            can_open=caller.runs_server and network.is_loopback(self._listening.host),
        )

    def _bases(self, request: Request) -> dict[str, str | None]:
        """The base addresses that another device might reach, each with its adapter's name."""
        if self._config.public_url:
            return {self._config.public_url: None}
        bases = {} if network.is_loopback(host_name(request)) else _as_asked(request)
        # Reveal the machine's other addresses only to its local network.
        if from_nearby(request):
            for address in network.reachable_at(self._listening.host):
                bases.setdefault(
                    network.url_of(address.ip, self._listening.port), address.interface
                )
        return bases


def _as_asked(request: Request) -> dict[str, str | None]:
    return {f"{request.scope['scheme']}://{request.headers['host']}/": None}


@lru_cache(maxsize=256)
def _link(url: str, interface: str | None) -> Link:
    code = segno.make_qr(url, error="m")
    return Link(url, code.svg_data_uri(light="#fff", omitsize=True), interface)


def _answer(body: object) -> Response:
    return json_response(service.Response(200, msgspec.json.encode(body)))
