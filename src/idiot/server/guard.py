"""What every request must pass, and what every answer carries."""

import socket
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from idiot.room.refusal import Refusal
from idiot.server import network
from idiot.server.config import Config
from idiot.server.refusals import http_refusal

# Nobody on the internet can own these names, so they cannot be pointed at a home server to read
# it from a foreign page (DNS rebinding).
_PRIVATE_NAMES = (".localhost", ".local", ".test", ".lan", ".home", ".home.arpa", ".internal")
_FORWARDING = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; media-src 'self' data: blob:; "
    "font-src 'self' data:; connect-src 'self' {sockets}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def host_name(request: HTTPConnection) -> str:
    """The name in the Host header, or "" if it is not well formed."""
    header = request.headers.get("host", "")
    if not all(char.isascii() and (char.isalnum() or char in ".-_:[]") for char in header):
        return ""
    try:
        return (urlsplit(f"//{header}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def _is_forwarded(request: HTTPConnection) -> bool:
    return any(header in request.headers for header in _FORWARDING)


def from_this_computer(request: HTTPConnection) -> bool:
    """A tunnel or a proxy also connects from loopback, but gives itself away."""
    return (
        network.is_loopback(address_of(request))
        and network.is_loopback(host_name(request))
        and not _is_forwarded(request)
    )


def from_nearby(request: HTTPConnection) -> bool:
    """From this computer or its local network, and not through a proxy."""
    asker = network.as_ip(address_of(request))
    return asker is not None and asker.is_private and not _is_forwarded(request)


class Guard:
    def __init__(self, app: ASGIApp, config: Config) -> None:
        self._app = app
        public = urlsplit(config.public_url or "")
        self._public_origin = f"{public.scheme}://{public.netloc}" if public.netloc else None
        names = (public.hostname, socket.gethostname(), *config.allowed_hosts)
        self._names = {name.lower() for name in names if name}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        refusal = self._refusal(request)
        if scope["type"] == "websocket":
            await (
                send({"type": "websocket.close"}) if refusal else self._app(scope, receive, send)
            )
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *self._headers(request)]
            await send(message)

        answer = http_refusal(request, refusal) if refusal else self._app
        await answer(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> Refusal | None:
        name = host_name(request)
        if not self._is_ours(name):
            return Refusal("wrong_host", host=name[:100])
        host = request.headers["host"].lower()
        origin = request.headers.get("origin")
        ours = (f"http://{host}", f"https://{host}", self._public_origin)
        if origin is not None and origin.lower() not in ours:
            return Refusal("wrong_origin")
        return None

    def _is_ours(self, name: str) -> bool:
        return bool(name) and (
            name in self._names
            or "." not in name
            or name.endswith(_PRIVATE_NAMES)
            or network.as_ip(name) is not None
        )

    def _headers(self, request: HTTPConnection) -> list[tuple[bytes, bytes]]:
        # Older Safari does not count sockets as 'self'. A policy cannot spell an IPv6 address.
        sockets = ""
        if self._public_origin:
            sockets = "ws" + self._public_origin.removeprefix("http")
        elif (name := host_name(request)) and not {":", "_"} & set(name):
            sockets = "ws://{0} wss://{0}".format(request.headers["host"])
        return [
            (b"content-security-policy", _POLICY.format(sockets=sockets).encode()),
            (b"x-content-type-options", b"nosniff"),
            (b"referrer-policy", b"same-origin"),
        ]
