import asyncio
import json
from contextlib import asynccontextmanager, suppress

import pytest
from websockets.asyncio.server import serve as serve_socket

from idiot.client import (
    Address,
    Connection,
    EventLog,
    Offline,
    Online,
    Refusal,
    create_room,
    fetch_log,
    join_room,
    read_link,
)
from idiot.protocol.socket import StateMessage
from idiot.room import commands
from tests.serving import serve


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path) as running:
        yield running


class Relay:
    """A network between a client and a server. A socket that is `deaf` stays so, and stays open."""

    def __init__(self, port):
        self._port, self.deaf, self.writers = port, set(), []

    async def carry(self, reader, writer):
        onward_reader, onward_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self.writers.append(writer)
        await asyncio.gather(self._pump(reader, onward_writer), self._pump(onward_reader, writer))

    async def _pump(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                if writer not in self.deaf:
                    writer.write(data)
        writer.close()


@asynccontextmanager
async def relayed(server):
    relay = Relay(server.port)
    async with await asyncio.start_server(relay.carry, "127.0.0.1", 0) as listening:
        yield relay, f"http://127.0.0.1:{listening.sockets[0].getsockname()[1]}/"


@pytest.mark.parametrize(
    ("link", "base", "room"),
    [
        ("http://192.168.1.5:8000/#BCDFGH", "http://192.168.1.5:8000/", "BCDFGH"),
        (" <192.168.1.5:8000#bcd-fgh> ", "http://192.168.1.5:8000/", "BCDFGH"),
        ("https://Club.test/idiot/?a=b#BCDFGH/tv", "https://club.test/idiot/", "BCDFGH"),
        ("http://[::1]:8000", "http://[::1]:8000/", ""),
    ],
)
def test_links(link, base, room):
    assert read_link(link) == (base, room)


def test_a_socket_keeps_the_sub_path_and_the_encryption():
    address = read_link("https://club.test/idiot#BCDFGH")
    assert address.socket == "wss://club.test/idiot/api/rooms/BCDFGH/socket"


def test_a_dead_socket_is_noticed_and_a_command_whose_answer_was_lost_is_done_once(server):
    async def scenario():
        admission, heard = await create_room(server.url, "Ann"), []
        async with (
            relayed(server) as (relay, url),
            Connection(
                Address(url, admission.room), admission.token, listener=heard.append, heartbeat=0.3
            ) as ann,
        ):
            await ann.until()
            relay.deaf.update(relay.writers)
            done = await ann.send(commands.AddBot, bot="lowest")
            state = await ann.until(lambda state: state.version >= done.version)
        assert [player.id for player in state.room.players][1:] == [done.result["player"]]
        links = [type(news) for news in heard if isinstance(news, Online | Offline)]
        assert links[:3] == [Online, Offline, Online]

    asyncio.run(scenario())


def test_refusals_are_raised_and_being_sent_away_is_final(server):
    host = server.host()
    address = Address(server.url, host.code)

    async def refusal(work):
        with pytest.raises(Refusal) as raised:
            await work
        return raised.value.code

    async def scenario():
        assert await refusal(join_room(address, " ")) == "name_empty"
        admission = await join_room(address, "Ben", key="a secret")
        assert await join_room(address, "Ben", key="a secret") == admission
        async with Connection(address, admission.token) as ben:
            assert await refusal(ben.send(commands.Start)) == "not_host"
            assert await refusal(ben.send(commands.AddBot, bot="genius")) == "malformed"
            assert await refusal(ben.send(commands.AddPlayer, name="x" * 20_000)) == "too_large"
            await asyncio.to_thread(host.do, "remove", player=ben.state.you[0])
            assert await refusal(ben.closed()) == "removed"
            assert await refusal(ben.send(commands.Leave)) == "removed"
            assert await refusal(ben.until(lambda state: False)) == "removed"

    asyncio.run(scenario())


def test_a_newer_server_whose_store_is_down_for_a_while(server):
    state, asked = server.host().state, []
    state |= {"weather": "fine", "notices": [{"kind": "sneezed", "player": None, "name": None}]}
    state["room"]["players"][0]["hat"] = "sombrero"

    async def newer(socket):
        await socket.recv()
        await socket.send(json.dumps({"type": "fanfare"}))
        await socket.send(json.dumps(state))
        async for command in socket:
            asked.append(json.loads(command))
            down = {"type": "refused", "code": "unavailable", "args": {}, "message": ""}
            answer = down if len(asked) < 3 else {"type": "done", "version": 7}
            await socket.send(json.dumps(answer | {"id": asked[-1]["id"]}))

    async def scenario():
        async with serve_socket(newer, "127.0.0.1", 0) as listening:
            url = f"http://127.0.0.1:{listening.sockets[0].getsockname()[1]}/"
            async with Connection(Address(url, "BCDFGH")) as client:
                assert (await client.send(commands.Start)).version == 7
                assert client.state.room.players[0].hat == "sombrero"

    asyncio.run(scenario())
    assert asked == [asked[0]] * 3


def test_a_server_whose_state_cannot_be_read_is_refused_and_not_waited_for(server):
    state = server.host().state
    del state["log_restarted"]

    async def older(socket):
        await socket.recv()
        await socket.send(json.dumps(state))
        await socket.wait_closed()

    async def scenario():
        async with serve_socket(older, "127.0.0.1", 0) as listening:
            url = f"http://127.0.0.1:{listening.sockets[0].getsockname()[1]}/"
            async with Connection(Address(url, "BCDFGH")) as client:
                await client.until()

    with pytest.raises(Refusal, match="log_restarted") as refusal:
        asyncio.run(scenario())
    assert refusal.value.code == "wrong_protocol"


def test_the_event_log_is_whole_after_joining_late_and_after_an_undo(server):
    host = server.host(bots=["lowest"], rules={"swap": False, "opening": "left"})
    host.do("start")

    async def scenario():
        def listen(update):
            if isinstance(update, StateMessage):
                log.add(update, after_gap=not states)
                states.append(update)

        async def whole_on_my_turn(after):
            state = await ann.until(lambda s: s.version >= after and s.views[0]["moves"])
            kept = [event.to_dict() for event in await log.events()]
            assert kept == (await fetch_log(ann)).events
            return state

        states, ann = [], Connection(Address(server.url, host.code), host.token, listener=listen)
        log = EventLog(ann)
        async with ann:
            state = await whole_on_my_turn(0)
            done = await ann.send(commands.Move, step=state.step, move=state.views[0]["moves"][0])
            await whole_on_my_turn(done.version)
            await whole_on_my_turn((await ann.send(commands.Undo)).version)

    asyncio.run(scenario())
