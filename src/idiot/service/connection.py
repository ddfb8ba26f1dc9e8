"""One device's socket, as a room sees it."""

from typing import Protocol

import msgspec

from idiot.protocol.socket import ServerMessage
from idiot.service import limits
from idiot.service.context import Context
from idiot.service.refusals import close_code_of, refused
from idiot.service.requests import Caller

_encode = msgspec.json.Encoder().encode


class Transport(Protocol):
    """The service's end of a socket. Sending never waits, so no client can hold up a room."""

    closing: bool

    async def receive(self) -> str | bytes | None:
        """The next message, or None once the other end has closed."""

    def send(self, text: str) -> None: ...

    def close(self, code: int, reason: str) -> None: ...


def text_of(message: ServerMessage) -> str:
    return _encode(message).decode()


class Connection:
    def __init__(self, context: Context, transport: Transport, caller: Caller) -> None:
        self.transport = transport
        self.is_guest = caller.guest_of is not None
        self.device: str | None = None
        self.language = ""
        self.gestures = limits.gestures()
        self.logs = limits.logs()
        self._context = context

    def send(self, message: ServerMessage) -> None:
        self.transport.send(text_of(message))

    def refuse(self, error: Exception, id: str | None = None, *, close: bool = False) -> None:
        message = refused(error, self._context.words(self.language), self._context.metrics, id)
        self.send(message)
        if close:
            self.transport.close(close_code_of(message), message.code)
