"""What an operator has: logs, metrics and settings in the environment."""

import logging
import re
import sys
from pathlib import Path

import psutil
import pytest
from typer.main import get_command

from idiot.cli import command_line
from idiot.server.process import logs, metrics
from idiot.store import SqlStore
from tests.databases import execute, free_port
from tests.serving import ServerProcess, metrics_at, play_on, serve, wait_for

DOCS = Path(__file__).parents[2] / "docs"
CARD = re.compile(r"\b(10|[2-9JQKA])[CDHS]\b")


def listening(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return {each.laddr.port for each in connections if each.status == psutil.CONN_LISTEN}


def test_the_log_is_json_and_holds_no_secret_even_when_things_fail(tmp_path, database):
    with ServerProcess(tmp_path, database=database) as server:
        ann = server.host("Myfanwy", bots=["lowest"], rules={"stacks": 1})
        ann.do("start")
        play_on(ann)
        execute(database, "ALTER TABLE log RENAME TO elsewhere")
        assert ann.refusal("start") == "unavailable"
        execute(database, "ALTER TABLE elsewhere RENAME TO log")
        ann.do("start")
        ann.do("pause")
        # Reading this fails with an error that quotes a card.
        [(snapshot,)] = execute(database, "SELECT snapshot FROM rooms")
        damaged = bytes(snapshot).replace(b'"hand":"', b'"hand":"7H 7H ').hex()
        spelt = f"x'{damaged}'" if database.startswith("sqlite") else f"'\\x{damaged}'"
        execute(database, f"UPDATE rooms SET version = version + 1, snapshot = {spelt}")
        wait_for(lambda: "ValidationError" in server.log.read_text())
    lines, text = server.logged(), server.log.read_text()
    assert all({"time", "level", "logger", "message"} <= set(line) for line in lines)
    assert ("Opened a room" in text, "read_snapshot" in str(lines[-1]["stack"])) == (True, True)
    assert [secret for secret in (ann.token, ann.code, "Myfanwy") if secret in text] == []
    assert CARD.search(text) is None


@pytest.mark.parametrize("formatter", [logs.JsonLines(), logs.PlainLines()])
def test_what_a_library_quotes_of_an_exception_is_left_out(formatter):
    try:
        raise KeyError("7H")
    except KeyError:
        said = "Task exception was never retrieved\nfuture: <Task exception=KeyError('7H')>"
        line = formatter.format(logging.makeLogRecord({"msg": said, "exc_info": sys.exc_info()}))
    assert ("never retrieved" in line, "KeyError" in line, "7H" in line) == (True, True, False)


def test_metrics_count_what_happens_on_a_port_of_their_own(tmp_path):
    port = free_port()
    with ServerProcess(tmp_path, "--metrics-port", str(port)) as server:
        ann = server.host(bots=["lowest"], rules={"stacks": 1})
        ann.do("start")
        play_on(ann)
        assert ann.refusal("pause") == "no_game"
        counted = metrics_at(port)
        assert (counted["idiot_rooms"], counted["idiot_sockets"]) == (1, 1)
        assert counted["idiot_moves_total"] == ann.state["step"] - 1
        assert counted["idiot_save_seconds_count"] == ann.state["version"]
        assert counted['idiot_refusals_total{code="no_game"}'] == 1
        assert server.http.get("metrics").status_code == 404
        ann.close()
        wait_for(lambda: metrics_at(port)["idiot_rooms"] == metrics_at(port)["idiot_sockets"] == 0)


def test_the_manual_lists_every_metric():
    listed = re.findall(
        r"^\| `(idiot_\w+?)(?:_total)?` ", (DOCS / "deploying.md").read_text(), re.M
    )
    assert listed == [m.name for m in metrics.REGISTRY.collect() if m.name.startswith("idiot_")]


def test_every_option_has_a_variable_and_is_in_the_manual():
    manual = (DOCS / "hosting.md").read_text(encoding="utf-8")
    for option in get_command(command_line()).commands["serve"].params:
        assert option.envvar == f"IDIOT_{option.name.upper()}"
        assert f"| `{option.opts[0]}` |" in manual


def test_settings_come_from_the_environment_and_metrics_are_off(tmp_path, monkeypatch):
    monkeypatch.setenv("IDIOT_ALLOW_HOST", "a.example.org, b.example.org c.example.org")
    monkeypatch.setenv("IDIOT_TRUSTED_PROXY", "10.0.0.0/8,127.0.0.1")
    monkeypatch.setenv("IDIOT_ROOMS_PER_HOUR", "1")
    with ServerProcess(tmp_path) as server:

        def create(host, address):
            headers = {"host": f"{host}.example.org", "x-forwarded-for": f"203.0.113.{address}"}
            return server.http.post("api/rooms", json={"name": "Ann"}, headers=headers).status_code

        assert list(map(create, "abcd", [1, 2, 2, 3])) == [200, 200, 429, 400]
        assert listening(server) == {server.port}


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
def test_a_server_may_open_as_many_sockets_as_the_system_allows(tmp_path):
    usual = _, hard = psutil.Process().rlimit(psutil.RLIMIT_NOFILE)
    psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (min(1000, hard - 1), hard))
    try:
        with ServerProcess(tmp_path) as server:
            assert psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE) == (hard, hard)
    finally:
        psutil.Process().rlimit(psutil.RLIMIT_NOFILE, usual)


@pytest.mark.parametrize("personal", [True, False])
def test_only_a_server_that_may_have_peers_looks_for_them(tmp_path, monkeypatch, personal):
    asked, elsewhere = [], SqlStore.elsewhere
    monkeypatch.setattr(SqlStore, "elsewhere", lambda *args: asked.append(1) or elsewhere(*args))
    with serve(tmp_path, personal=personal, poll=0.01) as server:
        host = server.host(bots=["lowest"])
        host.do("start")
        host.move("ready")
    assert bool(asked) != personal
