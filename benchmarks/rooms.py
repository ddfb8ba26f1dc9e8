"""Rooms of simulated people for the load benchmarks, on real sockets.

They use far less CPU than `idiot.client`, which at saturation would be slower than the server.
"""

import asyncio
import random
import time
from contextlib import contextmanager, nullcontext
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import psutil
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.http11 import Response
from websockets.uri import parse_uri

from idiot.client import Address
from tests.databases import Cluster, free_port
from tests.serving import ServerProcess

# Under the usual opening the server passes for people, and those moves would not be timed.
RULES = {"opening": "left"}


class View(msgspec.Struct, gc=False):
    phase: str
    hand: list[str]
    moves: list[str]


class Info(msgspec.Struct, gc=False):
    dealt_in: list[str] = []


class Message(msgspec.Struct, gc=False):
    type: str
    room: Info = msgspec.field(default_factory=Info)
    step: int = 0
    views: list[View] = []
    code: str = ""


_read = msgspec.json.Decoder(Message).decode


class Screen(asyncio.Protocol):
    """One socket, and the last state that came on it."""

    def __init__(self, url, token, room):
        self.state, self.size = None, 0
        self._room, self._hello = room, {"type": "hello", "protocol": 1, "token": token}
        self._wire = ClientProtocol(parse_uri(url))

    def connection_made(self, transport):
        self.transport = transport
        self._wire.send_request(self._wire.connect())
        self._flush()

    def connection_lost(self, _error):
        self._room.fail("a socket closed")

    def data_received(self, data):
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if isinstance(event, Response):
                self.send(self._hello)
            elif event.opcode is Opcode.TEXT:
                message = _read(event.data)
                if message.type == "state":
                    self.state, self.size = message, len(event.data)
                    self._room.heard()
                elif message.type == "refused":
                    self._room.fail(f"refused: {message.code}")
        self._flush()

    def send(self, message):
        self._wire.send_text(msgspec.json.encode(message))
        self._flush()

    def _flush(self):
        for data in self._wire.data_to_send():
            self.transport.write(data)


def sensible(view):
    """Play every copy of the lowest rank that fits, or at times a random move so that games end."""
    if view.phase == "swap":
        return "ready"
    return random.choice(view.moves) if random.random() < 0.1 else _most_of_first(view.moves)


def _most_of_first(moves):
    return [move for move in moves if move.startswith(moves[0])][-1]


class Room:
    def __init__(self, choose=sensible):
        self.screens, self.deals, self._choose = [], 0, choose
        self._wanted, self._waiter, self._failure = None, None, None

    @classmethod
    async def open(cls, server, people=4, bots=(), rules=RULES, choose=sensible, also=()):
        """The people take their seats in turn on `server` and on those in `also`."""
        room = cls(choose)
        code, token = server.post("api/rooms", name="Ann", bots=bots, rules=rules).values()
        joined = [server.post(f"api/rooms/{code}/join", name="Ben") for _ in range(people - 1)]
        ports = [each.port for each in (server, *also)]
        await room.sit(ports, code, [token, *(guest["token"] for guest in joined)])
        # Another process's players are dealt in only once the host's process has heard of them.
        await room._until(lambda: len(room.screens[0].state.room.dealt_in) == people + len(bots))
        return room

    async def sit(self, ports, code, tokens):
        for port, token in zip(cycle(ports), tokens):
            url = Address(f"http://127.0.0.1:{port}/", code).socket
            self.screens.append(Screen(url, token, self))
            loop = asyncio.get_running_loop()
            await loop.create_connection(lambda: self.screens[-1], "127.0.0.1", port)
        await self._until(lambda: all(screen.state for screen in self.screens))

    @property
    def step(self):
        return self.screens[0].state.step

    async def move(self):
        """Move, or deal if there is no game. Gives the seconds until every screen showed it."""
        await self._until(self._command)
        (screen, command), step = self._command(), self.step
        self.deals += command["type"] == "start"
        began = time.perf_counter()
        screen.send({"id": random.randbytes(12).hex(), **command})
        await self._until(lambda: all(each.state.step > step for each in self.screens))
        return time.perf_counter() - began

    def can_move(self):
        return self._command() is not None

    def _command(self):
        views = self.screens[0].state.views
        if not views or views[0].phase == "over":
            return self.screens[0], {"type": "start"}
        for screen in self.screens:
            if (view := screen.state.views[0]).moves:
                return screen, {"type": "move", "step": self.step, "move": self._choose(view)}
        return None

    async def _until(self, wanted):
        if not self._failure and not wanted():
            self._wanted, self._waiter = wanted, asyncio.get_running_loop().create_future()
            await self._waiter
        if self._failure:
            raise RuntimeError(self._failure)

    def heard(self):
        if self._waiter and not self._waiter.done() and (self._failure or self._wanted()):
            self._waiter.set_result(None)

    def fail(self, why):
        self._failure = self._failure or why
        self.heard()


@contextmanager
def serving(store, *arguments):
    """`idiot serve` on an empty, durable store, with its `metrics_port` and any `cluster`."""
    with TemporaryDirectory(prefix="idiot-load-") as folder, _cluster(store) as cluster:
        port, database = free_port(), cluster and cluster.new_database()
        options = ("--rooms-per-hour", "100000", "--metrics-port", str(port))
        with ServerProcess(
            Path(folder), *options, *arguments, database=database, bot_delay=1
        ) as server:
            server.metrics_port, server.cluster = port, cluster
            yield server


def _cluster(store):
    return Cluster(durable=True) if store == "postgresql" else nullcontext()


def cpu_seconds(pid):
    process = psutil.Process(pid)
    backends = process.children() if process.name() == "postgres" else []
    return sum(sum(each.cpu_times()[:2]) for each in (process, *backends))


def percentile(seconds, share):
    """A percentile of these times, in milliseconds."""
    return 1000 * sorted(seconds)[int(share * (len(seconds) - 1))]
