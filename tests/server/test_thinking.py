"""`expert` searches off the event loop, and `tactician` moves whenever it cannot."""

import asyncio
import threading
from contextlib import closing

import psutil

from idiot import Rules, bots, engine
from idiot.server.thinking import Thinking
from tests.serving import ServerProcess, play_on, serve, wait_for

POSITION = {"turn": 1, "seats": [{"hand": "4 6 8", "down": "K"}, {"hand": "5 7 9", "down": "Q"}]}


def play_an_expert(server):
    room = server.room_at(POSITION, ["Ann", "bot:expert"])
    ann = server.connect(room.code, room.tokens["Ann"])
    play_on(ann)
    assert ann.room["stage"] == "over"


def with_numba(source, folder, monkeypatch):
    (folder / "numba.py").write_text(source)
    monkeypatch.setenv("PYTHONPATH", str(folder))
    return ServerProcess(folder)


def test_a_game_does_not_wait_for_the_kernel_to_compile(tmp_path, monkeypatch):
    with with_numba("import time; time.sleep(200)", tmp_path, monkeypatch) as server:
        play_an_expert(server)
        assert "tactician moved instead of expert (compiling)" in server.log.read_text()
        [compiler] = wait_for(psutil.Process(server.process.pid).children)
    wait_for(lambda: not compiler.is_running() or compiler.status() == psutil.STATUS_ZOMBIE)


def test_where_numba_cannot_load_tactician_plays_and_the_log_says_why(tmp_path, monkeypatch):
    with with_numba("raise OSError('no LLVM here')", tmp_path, monkeypatch) as server:
        server.host(bots=["expert"])
        wait_for(lambda: "no LLVM here" in server.log.read_text())
        play_an_expert(server)
        assert "tactician moved instead of expert (no_kernel)" in server.log.read_text()


def test_once_the_kernel_is_ready_expert_searches(tmp_path):
    bots.warm_up()
    with serve(tmp_path) as server:
        thinking = server.server.services.thinking
        wait_for(lambda: thinking.excuse() is None)
        play_an_expert(server)
        assert list(thinking.expert_moves) == ["searched"]


def test_when_too_many_are_waiting_to_think_tactician_moves_at_once():
    bots.warm_up()
    state, thinking, done = engine.read_position(POSITION, Rules()), Thinking(), threading.Event()
    wait_for(lambda: thinking.excuse() is None)

    async def crowd():
        waiting = []
        while thinking.excuse() is None:
            waiting.append(asyncio.create_task(thinking.search(done.wait)))
            await asyncio.sleep(0)
        try:
            assert await thinking.choose("expert", state, 1) in ("5C", "7C", "9C")
        finally:
            done.set()
        await asyncio.gather(*waiting)

    with asyncio.Runner() as runner, closing(thinking):
        runner.run(crowd())
        assert (thinking.expert_moves, thinking.excuse()) == ({"busy": 1}, None)
