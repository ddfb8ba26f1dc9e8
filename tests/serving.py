"""Real servers for tests, in a thread or a process, and a plain client to talk to them.

with serve(tmp_path) as server:
    room = server.room_at(position, players=["Ann", "bot:lowest"])
    ann = server.connect(room.code, room.tokens["Ann"])
    ann.move("7 7")
"""

import asyncio
import json
import os
import queue
import secrets
import signal
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing
from random import Random
from typing import NamedTuple

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from idiot import Rules, bots, engine
from idiot.room import commands, entries, formats, people, play
from idiot.room.change import Change
from idiot.room.setup import set_rules
from idiot.room.transition import apply, empty_room
from idiot.room.types import Settings
from idiot.server.config import Config
from idiot.server.process import network
from idiot.server.process.run import Server
from idiot.service import Randomness, codes
from idiot.service.store import LogRow
from idiot.store import SqlStore
from tests import last_state

PATIENCE = 60
IDIOT = [sys.executable, "-c", "from idiot.cli import main; main()"]


class SetRoom(NamedTuple):
    code: str
    tokens: dict[str, str]
    """Each person's token, under their name."""


class RepeatableRandomness(Randomness):
    """A test gets the same deals on every run, whichever tests have used its server before.

    Set IDIOT_TEST_SEED to any text for other deals.
    """

    def __init__(self):
        self._streams = {}

    def _random(self, purpose):
        test, seed = (os.environ.get(name) for name in ("PYTEST_CURRENT_TEST", "IDIOT_TEST_SEED"))
        key = f"{test} {seed} {purpose}"
        if key not in self._streams:
            self._streams[key] = Random(key)
        return self._streams[key]

    def shuffled(self, pack):
        return self._random("deals").sample(pack, len(pack))

    def random_bits(self):
        return self._random("luck").getrandbits(53)

    def bot_seed(self, seat):
        return self._random(seat).getrandbits(32)


@pytest.fixture(autouse=True)
def no_error_is_logged(caplog):
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelname == "ERROR"] == []


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"The condition was still {found!r} after {PATIENCE} s."
        time.sleep(0.02)
    return found


def with_store(database, work):
    """Run `await work(store)` on a store of its own."""
    with closing(SqlStore(database)) as store:
        results = queue.SimpleQueue()

        def run():
            try:
                results.put(asyncio.run(work(store)))
            except BaseException as error:
                results.put(error)

        # Playwright keeps an event loop running on the test's own thread.
        threading.Thread(target=run).start()
        result = results.get(timeout=PATIENCE)
    if isinstance(result, BaseException):
        raise result
    return result


def opened_at(position, players, rules=None, settings=None, code=None):
    """The change that opens a room with this position on its table, and its people's tokens.

    A player is a name, "bot:LEVEL", or "+Name" for someone on the previous person's device.
    """
    rules = rules or Rules()
    entry = entries.Entry(entries.Open(""), time.time(), 0)
    change = Change(empty_room(code or codes.room_code(codes.fresh_key(), "", 0)), entry)
    tokens, token = {}, None
    for player in players:
        if player.startswith("bot:"):
            people.seat_bot(change, player.removeprefix("bot:"))
            continue
        token = token if player.startswith("+") else codes.fresh_key()
        change.entry = entries.Entry(entry.action, entry.at, 0, codes.device(token))
        tokens[people.seat_person(change, player.removeprefix("+")).name] = token
    set_rules(change, commands.SetRules("", dict(rules.to_dict())))
    change.room.settings = Settings(**settings or {})
    state = engine.read_position(position, rules)
    assert len(state.seats) == len(players), "give one player for each seat"
    play.begin_game(change, state, [])
    return change, tokens


def replayed(database, code):
    """Replay a room's log, check it against the snapshot, and return each (entry, room)."""

    async def read(store):
        saved = await store.load(code)
        return saved, await store.log(code, 1, saved.version + 100)

    saved, rows = with_store(database, read)
    room, steps = empty_room(code), []
    for row in rows:
        entry = formats.read_entry(row.entry)
        room, outcome = apply(room, entry)
        assert (room.version, outcome) == (row.version, formats.read_outcome(row.outcome))
        steps.append((entry, room))
    assert room == formats.read_snapshot(saved.snapshot)
    return steps


class Served:
    """What a test can do with any server, or with a service that has none."""

    database: str
    port: int

    def __init__(self):
        self._clients = ExitStack()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def __enter__(self):
        self.start()
        self.http = self.open_http()
        return self

    def open_http(self):
        # `verify` is off because loading certificates takes longer than most tests.
        return httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)

    def with_store(self, work):
        return with_store(self.database, work)

    def saved_version(self, code):
        return self.with_store(lambda store: store.load(code)).version

    def __exit__(self, *_error):
        try:
            self.stop()
        finally:
            self.hang_up()
            self.http.close()

    def hang_up(self):
        """Close every client that has been opened so far."""
        self._clients.close()

    def restart(self):
        """Stop, and start again on the same port and database."""
        self.stop()
        self.start()

    def room_at(
        self, position, players=("Ann", "bot:lowest"), rules=None, settings=None, code=None
    ):
        """A room in mid-game, put straight into the store: no route can do this."""
        change, tokens = opened_at(position, players, rules, settings, code)
        room = change.room
        row = LogRow(1, None, formats.encode(change.entry), formats.encode(change.outcome))
        snapshot = formats.write_snapshot(room)
        assert self.with_store(lambda s: s.create(room.code, snapshot, row, time.time()))
        return SetRoom(room.code, tokens)

    def post(self, path, **body):
        answer = self.http.post(path, json=body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def connect(self, code, token=None, **options):
        """Open a socket, say hello, and wait for the first state."""
        client = self.dial(code, token, **options)
        client.until(lambda state: True)
        return client

    def dial(self, code, token=None, **options):
        """Open a socket and say hello, without waiting for an answer."""
        return self._clients.enter_context(Client(self.url, code, token, **options))

    def host(self, name="Ann", **body):
        admission = self.post("api/rooms", name=name, **body)
        return self.connect(admission["room"], admission["token"])

    def join(self, code, name):
        return self.connect(code, self.post(f"api/rooms/{code}/join", name=name)["token"])


class ServerThread(Served):
    """A server in this process. `config` takes the fields of `idiot.server.config.Config`."""

    def __init__(self, folder, database=None, randomness=None, port=0, **config):
        super().__init__()
        self.database = database or f"sqlite:///{folder / 'rooms.sqlite'}"
        self.config = Config(self.database, **{"bot_delay": 0, **config})
        self.port, self.server = port, None
        self._randomness = randomness or RepeatableRandomness()

    def start(self):
        self.server = Server(self.config, network.listen("127.0.0.1", self.port), self._randomness)
        self.port = self.server.port
        started = threading.Event()

        async def ready():
            started.set()

        self._thread = threading.Thread(target=self.server.run, args=[ready], daemon=True)
        self._thread.start()
        assert started.wait(PATIENCE)

    @property
    def service(self):
        return self.server.service

    def let_days_pass(self, days):
        self.service.context.clock._offset += days * 24 * 3600

    def stop(self):
        self.server.stop()
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive()


serve = ServerThread


def metrics_at(port):
    """Each sample's value, by its name and labels as they are written."""
    address = f"http://127.0.0.1:{port}/metrics"
    page = httpx.get(address, timeout=PATIENCE, trust_env=False, verify=False).text
    samples = (line.rpartition(" ") for line in page.splitlines() if not line.startswith("#"))
    return {name: float(value) for name, _, value in samples}


class ServerProcess(Served):
    """`idiot serve`, with any further `arguments`. Its log is in the file `log`."""

    def __init__(self, folder, *arguments, database=None, bot_delay=0, port=0, environment=None):
        super().__init__()
        self.database = database or f"sqlite:///{folder / 'rooms.sqlite'}"
        self.port, self.process = port, None
        self._environment = environment or os.environ | {"LANGUAGE": "en"}
        self.log = folder / f"server-{secrets.token_hex(4)}.log"
        self._arguments = ["--database", self.database, "--bot-delay", str(bot_delay), *arguments]

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*IDIOT, "serve", "--port", str(self.port), *self._arguments],
                stdout=subprocess.PIPE,
                stderr=log,
                env=self._environment,
            )
        with self.process.stdout as printed:
            first = printed.readline().decode()
        assert "http://" in first, self.log.read_text()
        self.port = int(first.rstrip().rstrip("/").rpartition(":")[2])

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait(PATIENCE)

    def logged(self):
        return [json.loads(line) for line in self.log.read_text().splitlines()]


class Client:
    """One socket. `state` is the latest state read, and `received` every message as it came."""

    def __init__(self, url, code, token=None, hello=None, **options):
        self.code, self.token = code, token
        self.state, self.received = None, []
        last_state.watch(f"A socket in room {code}", self._describe)
        self._connection = self.open(url, code, **options)
        self.socket = self._connection.__enter__()
        if hello is not False:
            self.say({"type": "hello", "protocol": 1, "token": token, **(hello or {})})

    def _describe(self):
        state = json.dumps(self.state, ensure_ascii=False)
        latest = self.received[-1] if self.received else None
        if latest is None or json.loads(latest) == self.state:
            return state
        return f"{state}\nIts last message was {latest}"

    def open(self, url, code, **options):
        address = f"ws{url.removeprefix('http')}api/rooms/{code}/socket"
        options = {"max_queue": None, "open_timeout": PATIENCE, "close_timeout": 1, **options}
        return connect(address, proxy=None, **options)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.close()

    def close(self):
        self._connection.__exit__(None, None, None)

    @property
    def room(self):
        return self.state["room"]

    @property
    def view(self):
        return self.state["views"][0]

    @property
    def me(self):
        return self.state["you"][0]

    def player(self, name):
        return next(player for player in self.room["players"] if player["name"] == name)

    def messages(self, kind):
        return [message for message in map(json.loads, self.received) if message["type"] == kind]

    def notices(self):
        states = self.messages("state")
        return [(notice["kind"], notice["name"]) for state in states for notice in state["notices"]]

    def say(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def read(self):
        try:
            self.received.append(self.socket.recv(PATIENCE))
        except (TimeoutError, queue.Empty):
            raise TimeoutError(f"No message came in {PATIENCE} seconds.") from None
        message = json.loads(self.received[-1])
        if message["type"] == "state":
            self.state = message
        return message

    def next(self, *kinds):
        while (message := self.read())["type"] not in kinds:
            pass
        return message

    def until(self, condition):
        """Read until the latest state satisfies `condition`."""
        while self.state is None or not condition(self.state):
            self.read()
        return self.state

    def sees(self, condition):
        """Read until this client's view satisfies `condition`."""
        self.until(lambda state: state["views"] and condition(state["views"][0]))

    def settle(self):
        """Read all that the server has sent so far."""
        self.say({"type": "ping"})
        self.next("pong")
        return self.state

    def ask(self, kind, **fields):
        """The answer to a command, whether `done` or `refused`."""
        command = {"type": kind, "id": secrets.token_hex(8), **fields}
        self.say(command)
        while (answer := self.next("done", "refused"))["id"] != command["id"]:
            pass
        return answer

    def do(self, kind, **fields):
        """A command that must succeed. Returns its result, having read the state that shows it."""
        answer = self.ask(kind, **fields)
        assert answer["type"] == "done", answer
        self.until(lambda state: state["version"] >= answer["version"])
        return answer.get("result")

    def refusal(self, kind, **fields):
        return self.ask(kind, **fields).get("code")

    def move(self, move, **fields):
        self.do("move", step=self.state["step"], move=move, **fields)

    def closed(self):
        """Read to the end, and give the close code and reason."""
        try:
            while True:
                self.read()
        except ConnectionClosed as closing:
            return (closing.rcvd.code, closing.rcvd.reason) if closing.rcvd else (None, None)


def play_on(*clients, until=lambda state: state["room"]["stage"] != "playing"):
    """Play these clients' seats as `lowest` would, until the first one's state says to stop."""
    bot, first = bots.make("lowest", seed=1), clients[0]
    while not until(first.state):
        for client in clients:
            client.until(lambda state: state["version"] >= first.state["version"])
            if view := next((view for view in client.state["views"] if view["moves"]), None):
                move = str(bot.choose(engine.View.from_dict(view)))
                step = client.state["step"]
                answer = client.ask("move", step=step, move=move, seat=view["seat"])
                assert answer["type"] == "done" or answer["code"] == "stale", answer
                client.settle()
                first.until(lambda state, seen=client.state: state["version"] >= seen["version"])
                break
        else:
            first.next("state")
