"""Checks every request's host and origin, and adds security headers to every response."""

import socket
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from idiot.room.refusal import Refusal
from idiot.server.config import Config
from idiot.server.http.callers import caller_of, host_name
from idiot.server.http.routes import json_response
from idiot.server.process import network
from idiot.service import Service

# Nobody on the internet can own these names, so they cannot be pointed at a home server to read
# it from a foreign page (DNS rebinding).
_PRIVATE_NAMES = (".localhost", ".local", ".test", ".lan", ".home", ".home.arpa", ".internal")
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
    "img-src 'self' data: blob:; media-src 'self' data: blob:; "
    "font-src 'self' data:; connect-src 'self' {sockets}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


class Guard:
    def __init__(self, app: ASGIApp, service: Service, config: Config) -> None:
        self._app, self._service, self._config = app, service, config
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

        answer = self._app
        if refusal:
            answer = json_response(self._service.refusal(refusal, caller_of(request, self._config)))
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
