"""People and bots play on two processes, while those and their database are made to fail."""

import asyncio
import random
from collections import Counter
from contextlib import AsyncExitStack

from idiot import bots, engine
from idiot.client import Address, Connection, Refusal, create_room, join_room
from idiot.protocol.socket import StateMessage
from idiot.room import commands, entries
from tests import last_state
from tests.databases import execute
from tests.serving import ServerProcess, replayed, wait_for

PATIENCE = 120
MOVES_BETWEEN_FAULTS = (10, 40)


class Person(Connection):
    """Plays as `lowest` would, and remembers all that it was answered and shown."""

    def __init__(self, addresses, token, counts):
        super().__init__(addresses, token, listener=self._see)
        self.answered, self.shown, self._counts = {}, {}, counts
        self.busy = False
        last_state.watch(f"A person in room {addresses[0].room}", lambda: repr(self.state))

    def _see(self, heard):
        if isinstance(heard, StateMessage):
            assert heard.version >= next(reversed(self.shown), 0)
            assert self.shown.setdefault(heard.version, heard.views) == heard.views

    async def _ask(self, command_id, data):
        answer = await super()._ask(command_id, data)
        if answer is None or getattr(answer, "code", None) == "unavailable":
            self._counts["commands sent again"] += 1
        return answer

    async def do(self, kind, **fields):
        self.busy = True
        try:
            done = await self.send(kind, **fields)
            self.answered[done.id] = done.version
            self._counts["moves answered"] += kind is commands.Move
            await self.until(lambda state: state.version >= done.version)
        finally:
            self.busy = False

    def waiting_on(self, server):
        return (
            self.busy and self.online and self._transport._socket.remote_address[1] == server.port
        )

    async def play(self, dice, dealing):
        bot = bots.make("lowest", seed=dice.getrandbits(32))
        state = await self.until()
        while True:
            await asyncio.sleep(dice.uniform(0, 0.02))
            try:
                if (
                    state.room.stage != "playing"
                    and state.room.host in state.you
                    and dealing.is_set()
                ):
                    await self.do(commands.Start)
                elif state.views and state.views[0]["moves"]:
                    move = bot.choose(engine.View.from_dict(state.views[0]))
                    await self.do(commands.Move, step=state.step, move=str(move))
            except Refusal as refusal:
                # A timer or a forced pass got there first, or the role of host has moved on.
                overtaken = refusal.code in ("stale", "already_ready", "not_host", "in_progress")
                # A swap is never stale, but a timer's bot may have moved the cards that it names.
                swapping = state.views and state.views[0]["phase"] == "swap"
                swapped = swapping and self.state.views[0]["hand"] != state.views[0]["hand"]
                if not (overtaken or swapped):
                    raise
            state = await self.until(lambda now, was=state: now.version > was.version)


async def crash(folder, database, cluster, faults, tables, seed):
    """Cause each of `faults` in an order set by `seed`, check every room, and give the counts."""
    dice, counts, dealing = random.Random(seed), Counter(), asyncio.Event()
    dealing.set()
    async with AsyncExitStack() as stack:
        servers = [stack.enter_context(ServerProcess(folder, database=database)) for _ in range(2)]
        rooms = dict([await _table(servers, number, counts) for number in range(tables)])
        people = [await stack.enter_async_context(p) for table in rooms.values() for p in table]
        for host, *_ in rooms.values():
            await host.do(commands.Configure, turn_timer=1)
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(person.play(dice, dealing)) for person in people]
            for fault in dice.sample(faults, len(faults)):
                victim = dice.choice(servers)
                await _progress(counts, dice.randint(*MOVES_BETWEEN_FAULTS))
                await _until(lambda on=victim: any(p.waiting_on(on) for p in people))
                await asyncio.to_thread(_cause, fault, victim, database, cluster)
                counts[fault] += 1
            await _progress(counts, MOVES_BETWEEN_FAULTS[0])
            dealing.clear()
            await _until(lambda: all(map(_finished, rooms.values())))
            for task in playing:
                task.cancel()
    for code, table in rooms.items():
        _check(replayed(database, code), table, counts)
    assert [line for s in servers for line in s.logged() if line["level"] == "error"] == []
    return counts


async def _table(servers, number, counts):
    """The host keeps to one process, and the guest prefers the other."""
    here, there = servers if number % 2 else reversed(servers)
    host = await create_room(here.url, "Ann", bots=["lowest"], rules={"stacks": 1})
    addresses = [Address(server.url, host.room) for server in (there, here)]
    guest = await join_room(addresses[0], "Ben")
    people = [Person(addresses[1:], host.token, counts), Person(addresses, guest.token, counts)]
    return host.room, people


async def _progress(counts, moves):
    wanted = counts["moves answered"] + moves
    await _until(lambda: counts["moves answered"] >= wanted)


async def _until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.003)


def _finished(people):
    """An answer or a deal may still be on its way to someone whose screen says that it is over."""
    latest = max(person.state.version for person in people)
    return all(
        (p.state.room.stage, p.state.version, p.busy) == ("over", latest, False) for p in people
    )


def _cause(fault, server, database, cluster):
    match fault:
        case "SIGKILL":
            server.kill()
            server.start()
        case "PostgreSQL restart":
            cluster.stop("immediate")
            cluster.start()
        case "listener cut":
            cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query ^@ 'LISTEN'"
            wait_for(lambda: execute(database, cut))


def _check(steps, people, counts):
    saved = [
        (entry.action.id, room.version)
        for entry, room in steps
        if isinstance(entry.action, commands.Command)
    ]
    # The log has each answered command exactly once, and has no refused command.
    assert sorted(saved) == sorted(pair for person in people for pair in person.answered.items())
    for person in people:
        for version, views in person.shown.items():
            table = steps[version - 1][1].game
            assert views == [engine.view_of(table.state, v["seat"]).to_dict() for v in views]
    room = steps[-1][1]
    assert (room.stage, sum(player.losses for player in room.players)) == ("over", room.games)
    counts["games ended"] += room.games
    counts["bots' moves"] += sum(isinstance(e.action, entries.AutoMove) for e, _ in steps)
    counts["timers fired"] += sum(isinstance(e.action, entries.TimeOut) for e, _ in steps)
