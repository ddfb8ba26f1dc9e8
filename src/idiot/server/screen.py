"""One open socket's outgoing side. Sending never waits, so no client can hold up a room."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from idiot.locales import Words
from idiot.protocol.socket import Close, ServerMessage
from idiot.server import limits, metrics
from idiot.server.refusals import refused

ABORT = "idiot.abort"
_CLOSES = {
    "malformed": Close.MALFORMED,
    "bad_token": Close.BAD_TOKEN,
    "locked": Close.LOCKED,
    "no_room": Close.NO_ROOM,
    "removed": Close.REMOVED,
    "wrong_protocol": Close.WRONG_PROTOCOL,
}
_encode = msgspec.json.Encoder().encode
log = logging.getLogger(__name__)


def text_of(message: ServerMessage) -> str:
    return _encode(message).decode()


class Screen:
    def __init__(self, socket: WebSocket) -> None:
        self.device: str | None = None
        self.words = Words()
        self.closing = False
        self.gestures = limits.gestures()
        self._socket = socket
        self._abort: Callable[[], None] = socket.scope["extensions"][ABORT]
        self._outbox: asyncio.Queue[str | tuple[int, str]] = asyncio.Queue()
        self._writer = asyncio.create_task(self._write())

    def send(self, message: ServerMessage | str) -> None:
        if self.closing:
            return
        if self._outbox.qsize() < limits.UNSENT_MESSAGES:
            self._outbox.put_nowait(message if isinstance(message, str) else text_of(message))
        else:
            log.info("Dropped a client that stopped reading")
            metrics.DROPPED.inc()
            self.closing = True
            self._abort()

    def refuse(self, error: Exception, id: str | None = None) -> None:
        self.send(refused(error, self.words, id))

    def turn_away(self, error: Exception) -> None:
        """Say why, and close."""
        message = refused(error, self.words)
        self.send(message)
        if not self.closing:
            self.closing = True
            self._outbox.put_nowait((_CLOSES.get(message.code, Close.TRY_LATER), message.code))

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
            await self._socket.close(*message)
