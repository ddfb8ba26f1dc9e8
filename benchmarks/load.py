"""500 four-player rooms on one server process, over real sockets on loopback.

    uv run --all-extras --group dev python -m benchmarks.load sqlite|postgresql

First every room moves as fast as it can, in rounds that alternate with the same load on the bare
baseline. Then each moves every two seconds; and then again, beside fifty rooms of experts.
"""

import argparse
import asyncio
import gc
import os
import random
import resource
import socket
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from statistics import mean
from tempfile import TemporaryDirectory

import psutil
import uvloop

from benchmarks.rooms import Room, cpu_seconds, percentile, serving
from tests.databases import BACKENDS, free_port
from tests.serving import metrics_at, wait_for

PACE = 2
ROUNDS = 3
EXPERT_ROOMS = 50


async def flat_out(rooms, seconds, pids):
    """The moves made, the seconds taken, and the CPU seconds of each of `pids`."""

    async def play(room):
        moves = 0
        while time.perf_counter() < began + seconds:
            await room.move()
            moves += 1
        return moves

    before, began = list(map(cpu_seconds, pids)), time.perf_counter()
    moves = sum(await asyncio.gather(*map(play, rooms)))
    spent = [cpu_seconds(pid) - was for pid, was in zip(pids, before, strict=True)]
    return moves, time.perf_counter() - began, *spent


def report_rate(name, rounds):
    moves, seconds, *cpu = map(sum, zip(*rounds, strict=True))
    each = ", ".join(f"{made / took:,.0f}" for made, took, *_ in rounds)
    spent = zip(("clients", "server", "PostgreSQL"), cpu, strict=False)
    costs = ", ".join(f"{who} {1000 * used / moves:.2f}" for who, used in spent)
    print(f"{name}: {moves / seconds:,.0f} moves/s ({each}); CPU ms a move: {costs}")
    return moves / seconds


async def paced(name, rooms, server, ending):
    """Move at a steady pace. Each move is timed from when it was due, so that lateness counts."""

    async def play(room):
        due = began + random.uniform(0, PACE)
        while True:
            await asyncio.sleep(due - time.perf_counter())
            if ended.done():
                return
            await room.move()
            waits.append(time.perf_counter() - due)
            due += PACE

    pid, waits, ended = server.process.pid, [], asyncio.create_task(ending)
    before, began = cpu_seconds(pid), time.perf_counter()
    playing = asyncio.gather(*map(play, rooms))
    await ended
    busy = (cpu_seconds(pid) - before) / (time.perf_counter() - began)
    await playing
    print(
        f"{name}: {len(waits):,} moves; to all four screens p50 {percentile(waits, 0.5):.1f} ms, "
        f"p99 {percentile(waits, 0.99):.1f} ms, worst {percentile(waits, 1):.0f} ms; server "
        f"{busy:.0%} of a core, {psutil.Process(pid).memory_info().rss / 1e6:.0f} MB"
    )


@asynccontextmanager
async def baseline(count, size):
    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    port, rooms = free_port(), [Room() for _ in range(count)]
    with TemporaryDirectory(prefix="idiot-load-") as folder:
        command = [sys.executable, "-m", "benchmarks.bare", f"{folder}/bare", str(port), str(size)]
        with subprocess.Popen(command) as process:
            try:
                await asyncio.to_thread(wait_for, listening)
                for number, room in enumerate(rooms):
                    await room.sit([port], str(number), [None] * 4)
                yield rooms, process.pid
            finally:
                process.kill()


async def saturation(rooms, seconds, server):
    pids = [os.getpid(), server.process.pid, *([server.cluster.pid] if server.cluster else [])]
    await flat_out(rooms, seconds, pids)
    size = round(mean(screen.size for room in rooms for screen in room.screens))
    ours, theirs = [], []
    async with baseline(len(rooms), size) as (bare_rooms, pid):
        for _ in range(ROUNDS):
            ours.append(await flat_out(rooms, seconds, pids))
            theirs.append(await flat_out(bare_rooms, seconds, [os.getpid(), pid]))
    ratio = report_rate("saturated", ours) / report_rate("baseline", theirs)
    print(f"ratio to the baseline: {ratio:.2f}, with states of {size:,} bytes")


async def beside_experts(rooms, seconds, server):
    """Measure beside rooms of three experts at their usual pace and a person who moves at once."""

    async def play(room):
        await asyncio.sleep(random.uniform(0, PACE))
        while True:
            await room.move()

    def decisions():
        return metrics_at(server.metrics_port)["idiot_expert_moves_total"]

    async def loading():
        while not await asyncio.to_thread(decisions):
            await asyncio.sleep(0.5)

    experts = [await Room.open(server, 1, ["expert"] * 3) for _ in range(EXPERT_ROOMS)]
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(play(room)) for room in experts]
        await paced("while the search kernel loads", rooms, server, loading())
        while any(room.screens[0].state.views[0].phase == "swap" for room in experts):
            await asyncio.sleep(0.5)
        before = decisions()
        await paced("beside experts", rooms, server, asyncio.sleep(seconds))
        made = decisions() - before
        for task in playing:
            task.cancel()
    print(f"experts: {made:,.0f} moves")


async def measure(server, given):
    rooms = [await Room.open(server) for _ in range(given.tables)]
    # The clients' own garbage collection would be counted against the server.
    gc.disable()
    await saturation(rooms, given.seconds / 8, server)
    await paced(f"a move every {PACE} s", rooms, server, asyncio.sleep(given.seconds))
    await beside_experts(rooms, given.seconds, server)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", choices=BACKENDS)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=20, help="of each paced run")
    given = parser.parse_args()
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (10_240, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    with serving(given.store) as server:
        uvloop.run(measure(server, given))


if __name__ == "__main__":
    main()
