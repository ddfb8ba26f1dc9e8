"""A socket whose other end is in the same program."""

import asyncio
from collections.abc import Callable


class InProcessSocket:
    """The client calls `client_send` and `client_close`. The service uses it as a `Transport`."""

    def __init__(
        self, on_message: Callable[[str], object], on_close: Callable[[int, str], object]
    ) -> None:
        self.closing = False
        self._on_message, self._on_close = on_message, on_close
        self._inbox: asyncio.Queue[str | bytes | None] = asyncio.Queue()

    def client_send(self, message: str | bytes) -> None:
        self._inbox.put_nowait(message)

    def client_close(self) -> None:
        self.closing = True
        self._inbox.put_nowait(None)

    async def receive(self) -> str | bytes | None:
        return await self._inbox.get()

    def send(self, text: str) -> None:
        if not self.closing:
            self._on_message(text)

    def close(self, code: int, reason: str) -> None:
        if not self.closing:
            self.client_close()
            self._on_close(int(code), reason)
