"""Links and QR codes that work on another device, and opening the server to the network."""

import asyncio
from functools import lru_cache

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from idiot.protocol.routes import Invitation, Link
from idiot.room.refusal import Refusal
from idiot.server import network
from idiot.server.guard import from_nearby, host_name
from idiot.server.refusals import json_response
from idiot.server.site import Site, site_of


async def invite(request: Request) -> Response:
    site = site_of(request)
    async with site.visit(request) as live:
        code = live.room.code
    return json_response(await asyncio.to_thread(_invitation, site, request, code))


def _invitation(site: Site, request: Request, code: str) -> Invitation:
    bases = _bases(site, request)
    return Invitation(
        links=[_link(f"{base}#{code}", via) for base, via in (bases or _as_asked(request)).items()],
        reachable=bool(bases),
        can_open=site.is_owner(request) and network.is_loopback(site.listening.host),
    )


def _bases(site: Site, request: Request) -> dict[str, str | None]:
    """The base addresses that another device might reach, each with its adapter's name."""
    if site.config.public_url:
        return {site.config.public_url: None}
    bases = {} if network.is_loopback(host_name(request)) else _as_asked(request)
    # The machine's other addresses are no business of the internet's.
    if from_nearby(request):
        for address in network.reachable_at(site.listening.host):
            bases.setdefault(network.url_of(address.ip, site.listening.port), address.interface)
    return bases


def _as_asked(request: Request) -> dict[str, str | None]:
    return {f"{request.scope['scheme']}://{request.headers['host']}/": None}


@lru_cache(maxsize=256)
def _link(url: str, interface: str | None) -> Link:
    code = segno.make_qr(url, error="m")
    return Link(url, code.svg_data_uri(light="#fff", omitsize=True), interface)


async def open_to_network(request: Request) -> Response:
    site = site_of(request)
    if not site.is_owner(request):
        raise Refusal("not_local")
    await site.listening.open_to_network()
    return Response(status_code=204)


ROUTES = [
    Route("/api/rooms/{room}/invite", invite),
    Route("/api/network", open_to_network, methods=["POST"]),
]
