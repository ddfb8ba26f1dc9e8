"""A running server: its store, its rooms and its listening socket."""

import asyncio
import logging
import platform
import socket
import threading
import time
from collections.abc import Awaitable, Callable

import uvicorn

from idiot.bots.threads import KernelThreads
from idiot.game.files import decode
from idiot.locales import LANGUAGES, Words, words_in
from idiot.protocol import MAX_MESSAGE
from idiot.room import formats
from idiot.room.refusal import Refusal
from idiot.server.background import Background
from idiot.server.config import Config
from idiot.server.http.app import application
from idiot.server.peers import DatabasePeers
from idiot.server.process import network
from idiot.server.process.awake import stay_awake
from idiot.server.process.metrics import PrometheusMetrics
from idiot.server.process.protocols import AbortableProtocol, SlowDiscardProtocol
from idiot.service import Context, Randomness, Service
from idiot.service.peers import Peers
from idiot.store import SqlStore

log = logging.getLogger(__name__)
_SWEEP_EVERY = 3600
# A room in which no game was ever dealt is deleted after this long.
_UNUSED_DAYS = 30
_LOOPBACK = ("127.0.0.0/8", "::1")
# A sleeping phone is noticed within twice this, and no proxy sees a quiet minute.
_HEARTBEAT = 10


def _should_log(record: logging.LogRecord) -> bool:
    """False for the error that uvicorn logs, with a stack, when a client sends garbled text."""
    return not record.getMessage().startswith("Invalid UTF-8")


logging.getLogger("uvicorn.error").addFilter(_should_log)


def _has_had_a_game(snapshot: bytes) -> bool:
    try:
        return formats.read_snapshot(snapshot).games > 0
    except (Refusal, ValueError):
        return True


class Server:
    """Raises `CannotOpen` if the database cannot be used. Then `run` serves until `stop`."""

    def __init__(
        self, config: Config, listener: socket.socket, randomness: Randomness | None = None
    ) -> None:
        self.host: str = listener.getsockname()[0]
        self.port: int = listener.getsockname()[1]
        self.config = config
        self.store = SqlStore(config.database, for_good=config.personal)
        self._kernel, self._background = KernelThreads(), Background()
        # A family's own server is the only process on its database.
        alone = config.personal
        self._peers = None if alone else DatabasePeers(self.store, self._background, config.poll)
        context = Context(
            self.store,
            self._kernel,
            words_in,
            config,
            randomness=randomness or Randomness(),
            peers=self._peers or Peers(),
            metrics=PrometheusMetrics(),
        )
        self.service = Service(context)
        self._listener = listener
        self._opening = asyncio.Lock()
        self._stopped = threading.Event()
        # A public address means a proxy or a tunnel, which usually runs on this computer.
        proxies = config.trusted_proxies or (_LOOPBACK if config.public_url else ())
        self._uvicorn = uvicorn.Server(
            uvicorn.Config(
                application(self.service, config, self),
                http=SlowDiscardProtocol,
                ws=AbortableProtocol,
                ws_max_size=MAX_MESSAGE,
                ws_ping_interval=_HEARTBEAT,
                ws_ping_timeout=_HEARTBEAT,
                ws_per_message_deflate=False,
                proxy_headers=bool(proxies),
                forwarded_allow_ips=list(proxies),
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
            asyncio.Runner(loop_factory=self.loop_factory()) as runner,
        ):
            runner.run(self._serve(ready))

    def loop_factory(self) -> Callable[[], asyncio.AbstractEventLoop] | None:
        # Windows' usual loop stops listening after one aborted connection (CPython issue 93821).
        if platform.system() == "Windows":
            return asyncio.SelectorEventLoop
        return self._uvicorn.config.get_loop_factory()

    def stop(self) -> None:
        """Stop the server, from any thread. Sockets close with 1012, so that clients reconnect."""
        self._uvicorn.should_exit = True

    async def _serve(self, ready: Callable[[], Awaitable[None]]) -> None:
        try:
            if self._peers:
                self._peers.start(self.service.rooms.live)
            self._background.repeat(self._delete_idle_rooms, _SWEEP_EVERY)
            # Warm these up, as their slow first call would hold up every room.
            asyncio.get_running_loop().run_in_executor(None, decode, b"")
            for language in LANGUAGES:
                asyncio.get_running_loop().run_in_executor(None, Words(language), "refused-stale")
            self._stay_awake_for_guests()
            await ready()
            await self._uvicorn.serve([self._listener])
        finally:
            self._stopped.set()
            self._kernel.close()
            await self._background.stop()
            if self._peers:
                await self._peers.withdraw()
            await asyncio.to_thread(self.store.close)

    def _stay_awake_for_guests(self) -> None:
        if self.config.personal and not network.is_loopback(self.host):
            stay_awake(until=self._stopped)

    async def _delete_idle_rooms(self) -> None:
        if self.config.personal:
            await self.store.keep_for_good()
        now, days = time.time(), self.config.idle_days
        before = now - (days or _UNUSED_DAYS) * 24 * 3600
        if deleted := await self.store.sweep(before, now, None if days else _has_had_a_game):
            log.info("Deleted idle rooms", extra={"count": deleted})

    async def open_to_network(self) -> None:
        """Listen everywhere, on the same port. Connections that are open stay so."""
        async with self._opening:
            if not network.is_loopback(self.host):
                return
            # Close the old socket first, as Linux does not allow both at once.
            for listening in self._uvicorn.servers:
                listening.close()
            self._listener.close()
            await asyncio.sleep(0)
            try:
                self._listener = network.listen(network.EVERYWHERE, self.port)
                self.host = network.EVERYWHERE
                self._stay_awake_for_guests()
            except OSError as error:
                self._listener = network.listen(self.host, self.port)
                raise Refusal("cannot_open", cause=str(error.strerror)) from None
            finally:
                await self._uvicorn.startup([self._listener])
