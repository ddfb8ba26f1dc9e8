"""A connection to a room. It reconnects by itself, and no command is lost or doubled."""

import asyncio
import random
import secrets
from collections.abc import Callable
from itertools import cycle
from typing import Any, NamedTuple, Self

import msgspec

from idiot.client.address import Address
from idiot.client.decoding import read_message
from idiot.client.errors import Refusal
from idiot.client.transports import Closed, LocalAddress, Transport, open_transport
from idiot.protocol import MAX_MESSAGE, PROTOCOL
from idiot.protocol.socket import Done, Hello, Nudged, Reacted, Refused, StateMessage
from idiot.room.commands import Command

_FIRST_DELAY, _LONGEST_DELAY = 0.1, 3.0
_FIRST_FINAL_CLOSE_CODE = 4000


class Online(NamedTuple):
    """The socket is open. The next state's events are recent history, and may be known already."""


class Offline(NamedTuple):
    """The socket is lost, or would not open, and is being tried again."""

    cause: str


Update = StateMessage | Reacted | Nudged | Online | Offline


class Connection:
    """Use it with `async with`. `listener` is given each `Update`, in order.

    `address` may be several addresses of one room, to be tried in turn. With no token it watches.
    Once the server closes the socket for good, every method that waits raises that `Refusal`.
    """

    def __init__(
        self,
        address: Address | LocalAddress | list[Address],
        token: str | None = None,
        *,
        language: str = "en",
        listener: Callable[[Update], object] = lambda update: None,
        heartbeat: float = 10.0,
    ) -> None:
        self.state: StateMessage | None = None
        self._addresses = [address] if isinstance(address, Address | LocalAddress) else address
        self._hello = msgspec.json.encode(Hello(PROTOCOL, token, language))
        self._listener = listener
        self._heartbeat = heartbeat
        self._transport: Transport | None = None
        self._last_refused: Refused | None = None
        self._answers: dict[str, asyncio.Future[Done | Refused | None]] = {}
        self._changed = asyncio.Event()

    async def __aenter__(self) -> Self:
        self._task = asyncio.create_task(self._stay_connected())
        self._task.add_done_callback(lambda _: self._went_offline())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._task.cancel()
        await asyncio.gather(self._task, return_exceptions=True)

    @property
    def online(self) -> bool:
        return self._transport is not None

    async def until(
        self, wanted: Callable[[StateMessage], object] = lambda state: True
    ) -> StateMessage:
        """Wait until the latest state satisfies `wanted`, and return it."""
        while self.state is None or not wanted(self.state):
            await self._next_change()
        return self.state

    async def closed(self) -> None:
        """Wait until the server closes the socket for good, and raise its `Refusal`."""
        await asyncio.shield(self._task)

    async def send(self, kind: type[Command], /, **fields: Any) -> Done:
        """Send a command, under one id, as often as it takes to learn its outcome.

        For example, `await connection.send(Move, step=9, move="7 7")`. Raises `Refusal`.
        """
        command = kind(id=secrets.token_urlsafe(12), **fields)
        data, delay = _encoded(command), _FIRST_DELAY
        while True:
            answer = await self._ask(command.id, data)
            if isinstance(answer, Done):
                return answer
            if answer is not None:
                if answer.code != "unavailable":
                    raise Refusal(answer.code, answer.message, answer.args)
                delay = await _back_off(delay)

    async def _ask(self, command_id: str, data: bytes) -> Done | Refused | None:
        """Send once and wait for the answer. Returns None if the socket is lost first."""
        while self._transport is None:
            await self._next_change()
        answer: asyncio.Future[Done | Refused | None] = asyncio.get_running_loop().create_future()
        self._answers[command_id] = answer
        try:
            await self._transport.send(data)
            return await answer
        finally:
            del self._answers[command_id]

    async def _next_change(self) -> None:
        if self._task.done():
            self._task.result()
        await self._changed.wait()

    def _announce_change(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def _went_offline(self) -> None:
        self._transport = None
        for answer in self._answers.values():
            if not answer.done():
                answer.set_result(None)
        self._announce_change()

    async def _stay_connected(self) -> None:
        delay, reported = _FIRST_DELAY, False
        for address in cycle(self._addresses):
            cause = await self._listen(address)
            if self.online:
                delay, reported = _FIRST_DELAY, False
            self._went_offline()
            if not reported:
                self._listener(Offline(cause))
                reported = True
            delay = await _back_off(delay)

    async def _listen(self, address: Address | LocalAddress) -> str:
        """Listen on one transport for as long as it lasts, and say what ended it."""
        self._last_refused = None
        try:
            transport = await open_transport(address, self._heartbeat)
            try:
                await transport.send(self._hello)
                while True:
                    self._receive(transport, await transport.receive())
            finally:
                await transport.close()
        except Closed as closed:
            if closed.code < _FIRST_FINAL_CLOSE_CODE:
                return str(closed)
            if refused := self._last_refused:
                raise Refusal(refused.code, refused.message, refused.args) from None
            raise Refusal(closed.reason, str(closed)) from None

    def _receive(self, transport: Transport, data: str | bytes) -> None:
        match message := read_message(data):
            case StateMessage():
                if self._transport is None:
                    self._transport = transport
                    self._listener(Online())
                self.state, self._last_refused = message, None
                self._listener(message)
                self._announce_change()
            case Refused(id=None):
                self._last_refused = message
            case Done(id=str(command_id)) | Refused(id=str(command_id)):
                answer = self._answers.get(command_id)
                if answer is not None and not answer.done():
                    answer.set_result(message)
            case Reacted() | Nudged():
                self._listener(message)


def _encoded(command: Command) -> bytes:
    """Encode and check a command, as a server cannot answer one whose id it cannot read."""
    try:
        data = msgspec.json.encode(command)
        msgspec.json.decode(data, type=type(command))
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refusal("malformed", str(error), {"detail": str(error)}) from None
    if len(data) > MAX_MESSAGE:
        raise Refusal("too_large", f"A message can be {MAX_MESSAGE} bytes at most.")
    return data


async def _back_off(delay: float) -> float:
    """Wait, and give the next delay. Jitter keeps clients from all coming back at once."""
    await asyncio.sleep(delay * random.uniform(0.5, 1))
    return min(2 * delay, _LONGEST_DELAY)
