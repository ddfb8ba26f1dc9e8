"""How messages reach a room: over a WebSocket, or straight into a service in this program."""

import asyncio
from contextlib import suppress
from typing import NamedTuple, Protocol

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from idiot.client.address import Address, is_direct
from idiot.service import InProcessSocket, Service

# The answer to `record` holds a whole game.
_LARGEST_MESSAGE = 8_000_000


class LocalAddress(NamedTuple):
    """A room of a service that runs on this event loop."""

    service: Service
    room: str


class Closed(Exception):
    """The transport has ended, or would not open. `code` is the other end's, if it gave one."""

    def __init__(self, cause: str, code: int = 0, reason: str = "") -> None:
        super().__init__(cause)
        self.code, self.reason = code, reason


class Transport(Protocol):
    async def send(self, data: bytes) -> None:
        """Send without ever raising. It is `receive` that raises `Closed`."""

    async def receive(self) -> str | bytes: ...

    async def close(self) -> None: ...


async def open_transport(address: Address | LocalAddress, heartbeat: float) -> Transport:
    if isinstance(address, LocalAddress):
        return _InProcess(address)
    try:
        socket = await connect(
            address.socket,
            proxy=None if is_direct(address.base) else True,
            ping_interval=heartbeat,
            ping_timeout=heartbeat,
            close_timeout=1,
            compression=None,
            max_size=_LARGEST_MESSAGE,
        )
    except (OSError, EOFError, WebSocketException) as error:
        raise Closed(str(error) or type(error).__name__) from None
    return _WebSocket(socket)


class _WebSocket:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket

    async def send(self, data: bytes) -> None:
        with suppress(ConnectionClosed):
            await self._socket.send(data, text=True)

    async def receive(self) -> bytes:
        try:
            return await self._socket.recv(decode=False)
        except ConnectionClosed as closed:
            why = (closed.rcvd.code, closed.rcvd.reason) if closed.rcvd else ()
            raise Closed(str(closed), *why) from None

    async def close(self) -> None:
        await self._socket.close()


class _InProcess:
    def __init__(self, address: LocalAddress) -> None:
        self._inbox: asyncio.Queue[str | BaseException] = asyncio.Queue()
        self._socket = InProcessSocket(self._inbox.put_nowait, self._on_close)
        self._serving = asyncio.create_task(address.service.connect(address.room, self._socket))
        self._serving.add_done_callback(self._on_end)

    async def send(self, data: bytes) -> None:
        self._socket.client_send(data)

    async def receive(self) -> str:
        message = await self._inbox.get()
        if isinstance(message, BaseException):
            raise message
        return message

    async def close(self) -> None:
        self._socket.client_close()
        await asyncio.wait([self._serving])

    def _on_close(self, code: int, reason: str) -> None:
        self._inbox.put_nowait(Closed(reason, code, reason))

    def _on_end(self, serving: "asyncio.Task[None]") -> None:
        """Pass on the service's exception. It is our own bug, so reconnecting would not help."""
        if not serving.cancelled() and (fault := serving.exception()):
            self._inbox.put_nowait(fault)
