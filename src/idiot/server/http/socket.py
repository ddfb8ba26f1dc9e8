"""The service's sockets, over WebSocket."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from idiot.server.config import Config
from idiot.server.http.callers import caller_of
from idiot.server.process import metrics
from idiot.service import Service, limits

ABORT = "idiot.abort"
log = logging.getLogger(__name__)


def socket_route(service: Service, config: Config) -> WebSocketRoute:
    async def endpoint(socket: WebSocket) -> None:
        await socket.accept()
        transport = _WebSocketTransport(socket)
        try:
            await service.connect(socket.path_params["room"], transport, caller_of(socket, config))
        finally:
            await transport.finish()

    return WebSocketRoute("/api/rooms/{room}/socket", endpoint)


class _WebSocketTransport:
    def __init__(self, socket: WebSocket) -> None:
        self.closing = False
        self._socket = socket
        self._abort: Callable[[], None] = socket.scope["extensions"][ABORT]
        self._outbox: asyncio.Queue[str | tuple[int, str]] = asyncio.Queue()
        self._unsent_bytes = 0
        self._writer = asyncio.create_task(self._write())

    async def receive(self) -> str | bytes | None:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            return None
        return message.get("text") or message.get("bytes") or ""

    def send(self, text: str) -> None:
        if self.closing:
            return
        if (
            self._outbox.qsize() < limits.UNSENT_MESSAGES
            and self._unsent_bytes < limits.UNSENT_BYTES
        ):
            self._unsent_bytes += len(text)
            self._outbox.put_nowait(text)
        else:
            log.info("Dropped a client that stopped reading")
            metrics.DROPPED.inc()
            self.closing = True
            self._abort()

    def close(self, code: int, reason: str) -> None:
        if not self.closing:
            self.closing = True
            self._outbox.put_nowait((code, reason))

    async def finish(self) -> None:
        """Give a closing message a moment to get out, and stop."""
        try:
            if self.closing and not (await asyncio.wait([self._writer], timeout=5))[0]:
                self._abort()
        finally:
            self._writer.cancel()

    async def _write(self) -> None:
        # Starlette and uvicorn raise RuntimeError for a socket that has just closed.
        with suppress(WebSocketDisconnect, OSError, RuntimeError):
            while isinstance(message := await self._outbox.get(), str):
                await self._socket.send_text(message)
                self._unsent_bytes -= len(message)
            await self._socket.close(*message)
