"""The examples in docs/deploying.md, run as they are written but for ports, names and paths."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil
import trustme

from tests.databases import free_port, missing, new_database
from tests.serving import PATIENCE, Client, ServerProcess, play_on, serve, wait_for

MANUAL = (Path(__file__).parents[2] / "docs" / "deploying.md").read_text(encoding="utf-8")
POSITION = {"seats": [{"hand": "4 5 6 7 8"}, {"hand": "4 5 6 7 9"}]}


def example(heading, language, local):
    """The first block in that language under the heading, with each key of `local` replaced."""
    text = re.search(rf"^## {heading}\n.*?^```{language}\n(.*?)^```", MANUAL, re.M | re.S)[1]
    assert [written for written in local if written not in text] == []
    return re.sub("|".join(map(re.escape, local)), lambda found: str(local[found[0]]), text)


def program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin") or missing(name)


@contextmanager
def nginx(folder, site, port):
    def listening():
        assert process.poll() is None, (folder / "nginx.log").read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}\n"
        f"http {{ access_log off; {scratch}\n{site} }}"
    )
    command = [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "nginx.log"]
    with subprocess.Popen(command) as process:
        try:
            wait_for(listening)
            yield
        finally:
            process.terminate()


def sockets_of(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return sum((c.laddr.port, c.status) == (server.port, "ESTABLISHED") for c in connections)


def test_a_game_is_played_behind_nginx_and_outlives_its_process(tmp_path, request, monkeypatch):
    authority, tls, port = trustme.CA(), ssl.create_default_context(), free_port()
    authority.configure_trust(tls)
    certificate = authority.issue_cert("127.0.0.1")
    certificate.private_key_and_cert_chain_pem.write_to_path(tmp_path / "site.pem")
    origin = f"https://127.0.0.1:{port}"
    base = f"{origin}/idiot/"
    commands = example("Behind nginx", "sh", {"https://example.org": origin})
    for name, value in re.findall(r"(IDIOT_\w+)=(\S+)", commands):
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("IDIOT_ROOMS_PER_HOUR", "1")
    database = new_database("postgresql", tmp_path, request.config)

    with (
        ServerProcess(tmp_path, database=database) as one,
        ServerProcess(tmp_path, database=database) as two,
        httpx.Client(base_url=base, verify=tls, trust_env=False, timeout=PATIENCE) as http,
    ):
        local = {
            "443": f"127.0.0.1:{port}",
            "8421": one.port,
            "8422": two.port,
            "/etc/ssl/example.org.pem": tmp_path / "site.pem",
            "/etc/ssl/example.org.key": tmp_path / "site.pem",
        }
        with nginx(tmp_path, example("Behind nginx", "nginx", local), port):
            http.headers["origin"] = origin
            page = http.get(f"{origin}/idiot", follow_redirects=True)
            files = re.findall(r'(?:src|href)="(?!data:)(.+?)"', page.text)
            assert {http.get(page.url.join(file)).status_code for file in files} == {200}

            asked = {"name": "Ann", "bots": ["lowest"], "rules": {"stacks": 1}}
            code, token = http.post("api/rooms", json=asked).json().values()
            guest = http.post(f"api/rooms/{code}/join", json={"name": "Ben"}).json()["token"]
            links = http.get(f"api/rooms/{code}/invite").json()["links"]
            assert [link["url"] for link in links] == [f"{base}#{code}"]
            with (
                Client(base, code, token, ssl=tls, origin=origin) as ann,
                Client(base, code, guest, ssl=tls, origin=origin) as ben,
            ):
                ann.do("start")
                play_on(ann, ben, until=lambda state: state["step"] > 12)
                holder, other = sorted((one, two), key=sockets_of, reverse=True)
                wait_for(lambda: (sockets_of(holder), sockets_of(other)) == (2, 0))
            holder.kill()
            with (
                Client(base, code, token, ssl=tls, origin=origin) as ann,
                Client(base, code, guest, ssl=tls, origin=origin) as ben,
            ):
                ann.settle()
                play_on(ann, ben)
                assert ann.room["board"]

            long_file = http.post("api/records/replay", content=b"x" * 2_000_000)
            assert long_file.json()["code"] == "record_damaged"

            made_up = [{"x-forwarded-for": f"203.0.113.{n}"} for n in range(2)]
            answers = [http.post("api/rooms", json=asked, headers=claim) for claim in made_up]
            assert answers[-1].status_code == 429


def run_example(heading, database, folder):
    local = {"/var/lib/idiot/rooms.sqlite": folder / "rooms.sqlite"}
    for_sqlite, for_postgresql = example(heading, "sh", local).splitlines()
    command = for_sqlite if database.startswith("sqlite") else for_postgresql
    program(command.split()[0])
    environment = os.environ | {"IDIOT_DATABASE": database}
    subprocess.run(command, shell=True, check=True, cwd=folder, env=environment)


def test_a_backup_taken_during_play_is_restored(tmp_path, database):
    with serve(tmp_path, database) as server:
        ann = server.host(bots=["lowest"], rules={"stacks": 1, "opening": "left"})
        ann.do("start")
        play_on(ann, until=lambda s: s["step"] > 8 and s["views"][0]["moves"])
        run_example("Backing up", database, tmp_path)
        backed_up = ann.settle()
        play_on(ann)
        server.stop()
        run_example("Restoring", database, tmp_path)
        server.start()
        ann = server.connect(ann.code, ann.token)
        assert (ann.state["version"], ann.state["views"]) == (
            backed_up["version"],
            backed_up["views"],
        )
        play_on(ann)


def test_a_server_left_running_through_a_restore_has_its_players_come_back(tmp_path, database):
    with serve(tmp_path, database, poll=600) as server:
        room = server.room_at(POSITION, ["Ann", "Ben"])
        run_example("Backing up", database, tmp_path)
        ann, ben = (server.connect(room.code, token) for token in room.tokens.values())
        ann.do("move", id="a", step=1, move="4")
        run_example("Restoring", database, tmp_path)
        ben.say({"type": "move", "id": "b", "step": 2, "move": "5"})
        assert ann.closed() == ben.closed() == (1013, "unavailable")
        ann = server.connect(room.code, ann.token)
        assert ann.view["pile"] == []
        ann.do("move", id="a", step=1, move="4")
        assert ann.view["pile"] == ["4C"]
