"""Does a move cost more in a long game, among many stored rooms, or across processes?

    uv run --all-extras --group dev python -m benchmarks.growth sqlite|postgresql

The two cases of a pair take turns, one move at a time, so a busy machine slows both alike. The
games are kept going for ever with the same cards in play, so that only one thing differs.
"""

import argparse
import asyncio
import random
from contextlib import ExitStack
from statistics import mean, median, stdev

import uvloop

from benchmarks.rooms import RULES, Room, cpu_seconds, sensible, serving
from tests.databases import BACKENDS, execute
from tests.serving import ServerProcess

USUAL_MOVES, USUAL_ROOMS = 200, 500
ROOMS, ROUNDS, MOVES_A_ROUND = 10, 10, 20
NOTHING_BURNS = RULES | {"packs": 1, "powers": {}, "run_to_burn": 0, "sixes_to_burn": 0}
T_95 = 2.262  # for ten rounds


def never_going_out(view):
    if view.phase == "swap":
        return sensible(view)
    return "pickup" if len(view.hand) < 8 and "pickup" in view.moves else random.choice(view.moves)


async def played_to(server, moves, also=()):
    """Rooms that will be about `moves` into their games while they are measured."""
    kind = {"rules": NOTHING_BURNS, "choose": never_going_out, "also": also}
    rooms = [await Room.open(server, **kind) for _ in range(ROOMS)]

    async def play(room):
        while room.step < moves - ROUNDS * MOVES_A_ROUND // 2:
            await room.move()

    await asyncio.gather(*map(play, rooms))
    return rooms


def store_rooms(server, count):
    """Copies of a room with a game of the usual length, under codes spread among the real ones."""
    [(code,)] = execute(server.database, "SELECT code FROM rooms ORDER BY version DESC LIMIT 1")
    names = {"".join(random.choices("BCDFGHJKLMPQRSTWXZ", k=7)) for _ in range(count)}
    copies = "WITH copies (name) AS (VALUES " + ", ".join(f"('{n}')" for n in sorted(names)) + ")"
    execute(
        server.database,
        f"{copies} INSERT INTO rooms (code, version, snapshot, changed_at) "
        f"SELECT name, version, snapshot, changed_at FROM copies, rooms WHERE code = '{code}'",
        f"{copies} INSERT INTO log SELECT name, version, device, entry, outcome "
        f"FROM copies CROSS JOIN log WHERE room = '{code}' AND version <= {USUAL_MOVES}",
        *(
            ["VACUUM ANALYZE", "CHECKPOINT"]
            if server.cluster
            else ["PRAGMA wal_checkpoint(TRUNCATE)"]
        ),
    )


async def one_round(server, rooms, also=()):
    """CPU milliseconds a move, with PostgreSQL's, and the median milliseconds to all screens."""
    pids = [each.process.pid for each in (server, *also)]
    pids += [server.cluster.pid] if server.cluster else []
    before = sum(map(cpu_seconds, pids))
    waits = [await room.move() for _ in range(MOVES_A_ROUND) for room in rooms]
    return 1000 * (sum(map(cpu_seconds, pids)) - before) / len(waits), 1000 * median(waits)


async def compare(cases):
    rounds = [[await one_round(*case) for case in cases.values()] for _ in range(ROUNDS)]
    for name, measured in zip(cases, zip(*rounds, strict=True), strict=True):
        cpu, wait = zip(*measured, strict=True)
        print(f"{name}: {mean(cpu):.2f} CPU ms a move, {median(wait):.1f} ms to all four screens")
    ratios = [large[0] / usual[0] for usual, large in rounds]
    print(f"  ratio of CPU: {mean(ratios):.2f} ± {T_95 * stdev(ratios) / ROUNDS**0.5:.2f}")


async def by_length(server):
    lengths = (USUAL_MOVES, 10 * USUAL_MOVES)
    games = {f"at move {moves:,}": (server, await played_to(server, moves)) for moves in lengths}
    await compare(games)
    assert {room.deals for _, rooms in games.values() for room in rooms} == {1}


async def by_rooms(few, many):
    await played_to(many, 2 * USUAL_MOVES)  # for a room to copy
    stores = {}
    for server, count in (few, USUAL_ROOMS), (many, 10 * USUAL_ROOMS):
        await asyncio.to_thread(store_rooms, server, count)
        stores[f"among {count:,} rooms"] = server, await played_to(server, USUAL_MOVES)
    await compare(stores)
    pages = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    [(size,)] = execute(
        many.database, "SELECT pg_total_relation_size('log')" if many.cluster else pages
    )
    print(f"stored: {size / (10 * USUAL_ROOMS * USUAL_MOVES):.0f} bytes a move")


async def by_processes(alone, first):
    with ExitStack() as stack:
        others = [ServerProcess(first.log.parent, database=first.database) for _ in range(3)]
        also = [await asyncio.to_thread(stack.enter_context, other) for other in others]
        await compare(
            {
                "on one process": (alone, await played_to(alone, USUAL_MOVES)),
                "on four processes": (first, await played_to(first, USUAL_MOVES, also), also),
            }
        )


async def measure(few, many):
    await by_length(few)
    await by_rooms(few, many)
    if few.cluster:
        await by_processes(many, few)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", choices=BACKENDS)
    store = parser.parse_args().store
    with serving(store) as few, serving(store) as many:
        uvloop.run(measure(few, many))


if __name__ == "__main__":
    main()
