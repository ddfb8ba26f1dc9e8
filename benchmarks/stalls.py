"""Ordinary rooms, beside every costly request that is allowed, all at once.

    uv run --all-extras --group dev python -m benchmarks.stalls

A second process starts these a second apart, and keeps them going: endless games that are skipped,
forty watchers asking for the record of a game of 8,000 swaps, 5 MB records to review, fifteen hints
at once in a room of 18, two hundred uploads that never finish, and a file of nothing but `{}`.
Each request claims a new address, so no limit on an address helps the server. It all stays on
loopback, and stops itself.
"""

import argparse
import asyncio
import gc
import json
import multiprocessing
import random
import socket
import threading
import time
from collections import Counter
from contextlib import ExitStack, suppress

import psutil
import uvloop
from websockets.exceptions import ConnectionClosed

from benchmarks.load import paced
from benchmarks.rooms import Room, percentile, serving
from idiot import Game, Rules
from idiot.game import RECORD_LIMIT, record_of, write_record
from tests.serving import Served

ENDLESS = {"packs": 9, "powers": {}, "run_to_burn": 0, "sixes_to_burn": 0, "move_limit": 2**53 - 1}
SWAPS = ["swap 4 5", "swap 5 4"]
SWAPPING = {"phase": "swap", "seats": [{"hand": "4", "up": "5"}, {"hand": "6"}]}


class Elsewhere(Served):
    """The server under test, as another process sees it."""

    def __init__(self, port, database):
        super().__init__()
        self.port, self.database = port, database

    def start(self):
        pass

    def stop(self):
        pass

    def send(self, path, **request):
        address = ".".join(map(str, [10, *random.randbytes(3)]))
        answer = self.http.post(path, headers={"x-forwarded-for": address}, **request).json()
        return answer.get("code") or answer.get("excuse") or "done"


def endless_room(server):
    position = Game(4, Rules.from_dict(ENDLESS | {"swap": False, "opening": "left"})).position()
    position |= {"turn": 1, "seats": [{}, *position["seats"][1:]]}
    return server.room_at(position, ["Ann", *["bot:random"] * 3], Rules.from_dict(ENDLESS))


def skip(server, room):
    with server.connect(room.code, room.tokens["Ann"], max_size=None) as ann:
        return ann.refusal("skip") or "done"


def long_game(server):
    room = server.room_at(SWAPPING, ["Ann", "Ben"])
    for _ in range(8000 // 160):
        with server.connect(room.code, room.tokens["Ann"]) as ann:
            for swap in SWAPS * 80:
                ann.move(swap)
    server.connect(room.code, room.tokens["Ann"]).do("call_game")
    return room.code


def ask_for_record(server, code):
    with server.connect(code, max_size=None) as watcher:
        return watcher.refusal("record") or "done"


def long_record():
    record = json.loads(write_record(record_of(Game.from_position(SWAPPING))))
    record["moves"] = [{"seat": 0, "move": swap} for swap in SWAPS] * 85_000
    return json.dumps(record, separators=(",", ":")).encode()


def unfinished_uploads(server):
    head = f"POST /api/records/replay HTTP/1.1\r\nHost: localhost\r\nContent-Length: {RECORD_LIMIT}"
    with ExitStack() as wires:
        for number in range(200):
            wire = wires.enter_context(socket.create_connection(("127.0.0.1", server.port), 5))
            with suppress(OSError):
                wire.sendall(f"{head}\r\nX-Forwarded-For: 10.0.0.{number}\r\n\r\n".encode())
                wire.sendall(b" " * (RECORD_LIMIT - 1))
        time.sleep(3)
    time.sleep(5)
    return "done"


def trouble(port, database, ready, stop):
    def keep_doing(name, work):
        while not stop.is_set():
            with suppress(ConnectionClosed, TimeoutError):
                counts[f"{name}: {work()}"] += 1
            time.sleep(1)

    counts = Counter()
    with Elsewhere(port, database) as server:
        long, record = long_game(server), long_record()
        empties = b"[" + b"{}," * (RECORD_LIMIT // 3 - 1) + b"{}]"
        crowd = Game(18, Rules(swap=False, opening="left")).position()
        room = server.room_at(crowd, ["Ann", *["bot:lowest"] * 17])
        hint = {"json": {"token": room.tokens["Ann"]}}
        # Make these beforehand, as making one locks the server's database.
        endless = [endless_room(server) for _ in range(30)]
        kinds = {
            "skips": (6, lambda: skip(server, endless.pop())),
            "records": (40, lambda: ask_for_record(server, long)),
            "reviews": (1, lambda: server.send("api/records/review", content=record)),
            "replays": (1, lambda: server.send("api/records/replay", content=record)),
            "empties": (1, lambda: server.send("api/records/replay", content=empties)),
            "hints": (15, lambda: server.send(f"api/rooms/{room.code}/hint", **hint)),
            "uploads": (1, lambda: unfinished_uploads(server)),
        }
        ready.set()
        for name, (count, work) in kinds.items():
            for _ in range(count):
                threading.Thread(target=keep_doing, args=[name, work], daemon=True).start()
            time.sleep(1)
        stop.wait(600)
        print(*(f"  {name}: {count}" for name, count in sorted(counts.items())), sep="\n")


async def against_hard(server, waits):
    """How long Hard takes to answer, of which about a second is its usual pause."""
    room = await Room.open(server, 1, ["expert"], {"opening": "left", "powers": {}})
    while True:
        await room.move()
        began, step = time.perf_counter(), room.step
        while not room.can_move() and room.step == step:
            await asyncio.sleep(0.02)
        if room.step > step:
            waits.append(time.perf_counter() - began)


async def measure(server, given, ready):
    rooms = [await Room.open(server) for _ in range(given.tables)]
    await asyncio.to_thread(ready.wait, 600)
    gc.disable()
    process, memory, waits = psutil.Process(server.process.pid), [], []

    async def watch_memory():
        for _ in range(int(given.seconds * 10)):
            memory.append(process.memory_info().rss)
            await asyncio.sleep(0.1)

    hard = asyncio.create_task(against_hard(server, waits))
    await paced("beside all that", rooms, server, watch_memory())
    hard.cancel()
    print(
        f"most memory {max(memory) / 1e6:.0f} MB; Hard's slowest of {len(waits)} answers ", end=""
    )
    print(f"{percentile(waits, 1):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=60)
    given = parser.parse_args()
    ready, stop = multiprocessing.Event(), multiprocessing.Event()
    with serving("sqlite", "--trusted-proxy", "127.0.0.1") as server:
        others = multiprocessing.Process(
            target=trouble, args=[server.port, server.database, ready, stop]
        )
        others.start()
        try:
            uvloop.run(measure(server, given, ready))
        finally:
            stop.set()
            others.join(10)
            others.kill()
        began = time.perf_counter()
        server.stop()
        print(f"stopped {time.perf_counter() - began:.1f} s after SIGTERM")


if __name__ == "__main__":
    main()
