"""Restarts, a database that fails, idle rooms, and several processes on one database."""

import sys
import time

import psutil
import pytest

from idiot.service import codes
from idiot.service.peers import Connected
from idiot.service.store import Unavailable
from tests.databases import Cluster, execute
from tests.serving import ServerProcess, play_on, replayed, serve, wait_for, with_store

POSITION = {"seats": [{"hand": "4 5 6 7 8"}, {"hand": "4 5 6 7 9"}]}
LISTENING = """SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND query ^@ 'LISTEN' AND state = 'idle'"""


def test_a_game_goes_on_after_sigterm_and_after_a_kill(tmp_path, database):
    with ServerProcess(tmp_path, database=database) as server:
        ann = server.host(bots=["lowest"])
        ann.do("start")
        play_on(ann, until=lambda state: state["step"] > 15)
        server.stop()
        assert ann.closed()[0] == 1012

        server.start()
        ann = server.connect(ann.code, ann.token)
        assert ann.state["events"]
        ann.until(lambda state: state["views"][0]["moves"])
        command = {"id": "last", "step": ann.state["step"], "move": ann.view["moves"][0]}
        done = ann.ask("move", **command)
        server.kill()

        server.start()
        ann = server.connect(ann.code, ann.token)
        assert ann.ask("move", **command) == done
        play_on(ann)
        assert replayed(database, ann.code)
        log = server.log.read_text()
        assert ann.token not in log
        assert "Traceback" not in log


def test_while_nothing_can_be_saved_nothing_is_told_and_then_play_goes_on(tmp_path, database):
    with serve(tmp_path, database) as server:
        room = server.room_at(POSITION)
        ann = server.connect(room.code, room.tokens["Ann"])
        ann.do("configure")
        execute(database, "ALTER TABLE log RENAME TO elsewhere")
        assert ann.refusal("move", id="a", step=1, move="4") == "unavailable"
        assert ann.settle()["step"] == 1
        assert server.http.post("api/rooms", json={"name": "Ben"}).status_code == 503
        execute(database, "ALTER TABLE elsewhere RENAME TO log")
        ann.do("move", id="a", step=1, move="4")
        assert ann.until(lambda state: state["step"] == 3)["views"][0]["pile"] == ["4C", "4D"]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_on_a_full_disk_moves_are_refused_until_there_is_room(tmp_path):
    with ServerProcess(tmp_path) as server:
        room = server.room_at(POSITION)
        ann, process = (
            server.connect(room.code, room.tokens["Ann"]),
            psutil.Process(server.process.pid),
        )
        ann.do("configure")
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        written = (tmp_path / "rooms.sqlite-wal").stat().st_size
        process.rlimit(psutil.RLIMIT_FSIZE, (written, usual[1]))
        for _ in range(3):
            assert ann.refusal("move", id="a", step=1, move="4") == "unavailable"
        assert ann.settle()["step"] == 1
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        ann.do("move", id="a", step=1, move="4")
        assert ann.until(lambda state: state["step"] == 3)["views"][0]["pile"] == ["4C", "4D"]
        assert [line["message"] for line in server.logged() if line["level"] != "info"] == [
            "The database is not saving",
            "The database is saving again",
        ]


def test_a_save_whose_answer_was_lost_is_not_made_twice(tmp_path, database, monkeypatch):
    with serve(tmp_path, database, poll=60) as server:
        room = server.room_at(POSITION, ["Ann", "Ben"])
        ann = server.connect(room.code, room.tokens["Ann"])
        store = server.server.store
        save = store.save

        async def save_and_lose_the_answer(*arguments):
            await save(*arguments)
            raise Unavailable

        with monkeypatch.context() as patch:
            patch.setattr(store, "save", save_and_lose_the_answer)
            assert ann.refusal("move", id="a", step=1, move="4") == "unavailable"
        ann.do("move", id="a", step=1, move="4")
        assert (ann.state["version"], ann.view["pile"]) == (2, ["4C"])


def test_play_resumes_by_itself_when_postgresql_comes_back(tmp_path):
    with Cluster() as cluster, serve(tmp_path, cluster.new_database(), poll=0.1) as server:
        room = server.room_at(POSITION, settings={"turn_timer": 1})
        ann = server.connect(room.code, room.tokens["Ann"])
        cluster.stop()
        assert server.http.get("health").status_code == 503
        assert ann.refusal("pause") == "unavailable"
        assert server.dial(room.code).closed() == (1013, "unavailable")
        step = ann.settle()["step"]
        cluster.start()
        ann.until(lambda state: state["step"] >= step + 2)
        wait_for(lambda: server.http.get("health").status_code == 200)


def test_players_on_two_processes_share_a_table_and_each_bot_move_is_made_once(tmp_path, database):
    # SQLite has no signals, and PostgreSQL must not need the poll.
    poll = 0.02 if database.startswith("sqlite") else 600
    with serve(tmp_path, database, poll=poll) as one, serve(tmp_path, database, poll=poll) as two:
        if poll == 600:
            # Each begins to listen in the background, and misses any signal before that.
            wait_for(lambda: execute(database, LISTENING) == [(2,)])
        ann = one.host(bots=["lowest"], rules={"stacks": 1})
        ben = two.connect(ann.code, one.post(f"api/rooms/{ann.code}/join", name="Ben")["token"])
        ann.until(lambda state: [p["away"] for p in state["room"]["players"]] == [False] * 3)
        done = ann.ask("start", id="deal")
        assert two.connect(ann.code, ann.token).ask("start", id="deal") == done
        ann.settle()
        play_on(ann, ben)
        ben.until(lambda state: state["room"]["stage"] == "over")
        plays = [
            [
                e
                for state in client.messages("state")
                for e in state["events"]
                if e["type"] == "play"
            ]
            for client in (ann, ben)
        ]
        assert plays[0] == plays[1]
        assert replayed(database, ann.code)
        if poll == 600:
            ben.do("react", reaction="clap")
            assert ann.next("reacted")["player"] == ben.me
        ben.close()
        ann.until(lambda state: state["room"]["players"][2]["away"])


def test_a_killed_process_leaves_no_ghost_and_its_lease_is_taken_over(tmp_path, database):
    with serve(tmp_path, database, poll=0.05) as server:
        room = server.room_at(
            {**POSITION, "seats": [*POSITION["seats"], {"hand": "J Q"}], "turn": 2},
            ["Ann", "Ben", "bot:lowest"],
        )
        until = time.time() + 1

        async def die_at_work(store):
            await store.renew(until)
            await store.report(room.code, Connected(frozenset({codes.device(room.tokens["Ben"])})))
            assert await store.lease(room.code, 1, until - 1, 1)

        with_store(database, die_at_work)
        ann = server.connect(room.code, room.tokens["Ann"])
        ann.until(lambda state: state["step"] == 2)
        assert time.time() >= until
        ann.until(lambda state: state["room"]["players"][1]["away"])


def test_an_idle_room_is_deleted_if_the_operator_asks(tmp_path, database):
    with serve(tmp_path, database, idle_days=30) as server:
        old, recent = server.room_at(POSITION).code, server.room_at(POSITION).code
        for code, days in ((old, 31), (recent, 29)):
            then = time.time() - days * 24 * 3600
            execute(database, f"UPDATE rooms SET changed_at = {then} WHERE code = '{code}'")
        server.restart()
        wait_for(lambda: execute(database, "SELECT room FROM log") == [(recent,)])
        assert server.dial(old).closed() == (4404, "no_room")


def test_by_default_only_a_room_that_never_had_a_game_is_deleted(tmp_path, database):
    with serve(tmp_path, database) as server:
        unused, played = server.host(), server.host(bots=["lowest"])
        played.do("start")
        played.do("call_game")
        kept = {played.code, server.room_at(POSITION, settings={"slow": True}).code}
        server.hang_up()
        execute(database, "UPDATE rooms SET changed_at = 0")
        server.restart()
        wait_for(lambda: (unused.code,) not in execute(database, "SELECT code FROM rooms"))
        server.restart()
        assert {code for (code,) in execute(database, "SELECT code FROM rooms")} == kept


def test_a_familys_rooms_are_kept_for_good_even_if_serve_opens_their_database(tmp_path, database):
    with serve(tmp_path, database, personal=True) as home:
        ann = home.host()
        assert ann.room["idle_days"] is None
    with serve(tmp_path, database, idle_days=30) as public:
        ben = public.host("Ben")
        assert ben.room["idle_days"] == 30
        ben.close()
        execute(database, "UPDATE rooms SET changed_at = 0")
        public.restart()
        wait_for(lambda: execute(database, "SELECT code FROM rooms") == [(ann.code,)])


def test_a_room_that_nobody_is_in_leaves_memory(tmp_path):
    with serve(tmp_path) as server:
        ann = server.host()
        assert list(server.service.rooms.live) == [ann.code]
        ann.close()
        wait_for(lambda: not server.service.rooms.live)


@pytest.mark.parametrize(
    "damage",
    [
        "rooms SET snapshot = substr(snapshot, 9)",
        "rooms SET snapshot = CAST(replace(snapshot, 'position', 'posltion') AS BLOB)",
        "log SET outcome = substr(outcome, 9)",
    ],
)
def test_a_damaged_room_says_so_and_is_logged(tmp_path, caplog, damage):
    with serve(tmp_path) as server:
        room = server.room_at(POSITION)
        execute(server.database, f"UPDATE {damage}")
        assert server.http.get(f"api/rooms/{room.code}").json()["code"] == "room_damaged"
        assert server.dial(room.code, room.tokens["Ann"]).closed() == (4404, "room_damaged")
    assert {record.getMessage() for record in caplog.records} == {"A room is damaged"}
    caplog.clear()


def test_a_clock_that_is_set_back_holds_up_no_bot(tmp_path, monkeypatch):
    with serve(tmp_path, bot_delay=0.01) as server:
        ann, now = server.host(bots=["lowest"], rules={"stacks": 1}), time.time
        ahead = server.room_at({**POSITION, "turn": 1})
        ann.do("start")
        monkeypatch.setattr(time, "time", lambda: now() - 3600)
        play_on(ann)
        server.restart()
        play_on(server.connect(ahead.code, ahead.tokens["Ann"]))
