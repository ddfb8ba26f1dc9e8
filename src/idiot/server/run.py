"""A running server: its store, its rooms and its listening socket."""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable
from typing import Any, cast

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from idiot.locales import LANGUAGES, Words
from idiot.protocol import MAX_MESSAGE
from idiot.room.refusal import Refusal
from idiot.server import network
from idiot.server.app import application
from idiot.server.chance import Chance
from idiot.server.config import Config
from idiot.server.rooms import Rooms
from idiot.server.screen import ABORT
from idiot.server.services import Services
from idiot.server.site import Site
from idiot.server.static import Page
from idiot.server.thinking import Thinking
from idiot.store import Store

# A sleeping phone is noticed within twice this, and no proxy sees a quiet minute.
_HEARTBEAT = 10


class _Wire(WebSocketsSansIOProtocol):
    """uvicorn closes a connection only once all is sent, which is never if nobody is reading."""

    async def run_asgi(self) -> None:
        cast(dict[str, Any], self.scope["extensions"])[ABORT] = self.transport.abort
        await super().run_asgi()

    def keepalive_timeout(self) -> None:
        self.transport.abort()


def _our_own_fault(record: logging.LogRecord) -> bool:
    """uvicorn logs an error, with a stack, for any stranger who sends it garbled text."""
    return not record.getMessage().startswith("Invalid UTF-8")


logging.getLogger("uvicorn.error").addFilter(_our_own_fault)


class Server:
    """Raises `CannotOpen` if the database cannot be used. Then `run` serves until `stop`."""

    def __init__(
        self,
        config: Config,
        listener: socket.socket,
        chance: Chance | None = None,
        page: Page | None = None,
    ) -> None:
        self.host: str = listener.getsockname()[0]
        self.port: int = listener.getsockname()[1]
        self.services = Services(config, Store(config.database), Thinking(), chance or Chance())
        self.rooms = Rooms(self.services)
        self._listener = listener
        self._opening = asyncio.Lock()
        self._uvicorn = uvicorn.Server(
            uvicorn.Config(
                application(Site(self.rooms, self), page or Page()),
                ws=_Wire,
                ws_max_size=MAX_MESSAGE,
                ws_ping_interval=_HEARTBEAT,
                ws_ping_timeout=_HEARTBEAT,
                ws_per_message_deflate=False,
                proxy_headers=bool(config.trusted_proxies),
                forwarded_allow_ips=list(config.trusted_proxies),
                timeout_graceful_shutdown=3,
                lifespan="off",
                log_config=None,
                access_log=False,
                server_header=False,
            )
        )

    def run(self, ready: Callable[[], Awaitable[None]]) -> None:
        """`ready` is awaited once connections will be answered. A signal also ends the run."""
        with (
            self._uvicorn.capture_signals(),
            asyncio.Runner(loop_factory=self._uvicorn.config.get_loop_factory()) as runner,
        ):
            runner.run(self._serve(ready))

    def stop(self) -> None:
        """From any thread. Sockets are closed with 1012, so that their clients come back."""
        self._uvicorn.should_exit = True

    async def _serve(self, ready: Callable[[], Awaitable[None]]) -> None:
        services = self.services
        try:
            self.rooms.start()
            # Reading the messages takes long enough to be felt by whoever is refused first.
            for language in LANGUAGES:
                asyncio.get_running_loop().run_in_executor(None, Words(language), "refused-stale")
            await ready()
            await self._uvicorn.serve([self._listener])
        finally:
            services.thinking.close()
            await self.rooms.stop()
            await asyncio.to_thread(services.store.close)

    async def open_to_network(self) -> None:
        """Listen everywhere, on the same port. Connections that are open stay so."""
        async with self._opening:
            if not network.is_loopback(self.host):
                return
            # Linux will not have both sockets at once.
            for listening in self._uvicorn.servers:
                listening.close()
            self._listener.close()
            await asyncio.sleep(0)
            try:
                self._listener = network.listen(network.EVERYWHERE, self.port)
                self.host = network.EVERYWHERE
            except OSError as error:
                self._listener = network.listen(self.host, self.port)
                raise Refusal("cannot_open", cause=str(error.strerror)) from None
            finally:
                await self._uvicorn.startup([self._listener])
