"""`idiot`, `idiot host` and `idiot serve`, as their owner runs them."""

import socket
import subprocess
import sys

import httpx
import pytest
import segno

from tests.home_computer import address, home, running
from tests.serving import IDIOT, PATIENCE, Client, wait_for

__all__ = ["home"]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="moves the XDG data folder")


def post(url, **body):
    return httpx.post(url, json=body, trust_env=False, verify=False, timeout=PATIENCE).json()


def test_idiot_brings_back_the_game_on_its_old_port_or_another(home, tmp_path):
    with running(home) as printed:
        url = address(printed)
        wait_for(lambda: (tmp_path / "opened").read_text() == f"{url}\n")
        code, token = post(f"{url}api/rooms", name="Ann", bots=["lowest"]).values()
        with Client(url, code, token) as ann:
            ann.do("start")
            hand = ann.view["hand"]
    assert (tmp_path / "idiot").stat().st_mode & 0o777 == 0o700
    with running(home, "--no-browser") as printed, Client(address(printed), code, token) as ann:
        assert address(printed) == url
        assert ann.read()["views"][0]["hand"] == hand

    port = httpx.URL(url).port
    with socket.create_server(("127.0.0.1", port)), running(home) as printed:
        moved = address(printed)
        wait_for(lambda: (tmp_path / "opened").read_text().split() == [url, f"{moved}#{code}"])
        # The browser has no token for the new port, and asks for its seat.
        token = post(f"{moved}api/rooms/{code}/claim", player=ann.me)["token"]
        with Client(moved, code, token) as ann:
            assert ann.read()["views"][0]["hand"] == hand
        assert (tmp_path / "idiot" / "port").read_text() == str(httpx.URL(moved).port)


def test_an_owner_who_has_lost_their_device_gets_a_link_from_the_running_servers_computer(home):
    def owner_link(code):
        command = [*IDIOT, "owner-link", code]
        return subprocess.run(command, env=home, capture_output=True, text=True, timeout=PATIENCE)

    with running(home, "--no-browser") as printed:
        url = address(printed)
        code, _lost = post(f"{url}api/rooms", name="Ann").values()
        with Client(url, code, post(f"{url}api/rooms/{code}/join", name="Ben")["token"]) as ben:
            ben.next("state")
            link = owner_link(code.lower()).stdout.split()[-1]
            assert httpx.URL(link).port == httpx.URL(url).port
            secret = link.partition(f"#{code}/seat/")[2]
            token = post(f"{url}api/rooms/{code}/resume", secret=secret)["token"]
            with Client(url, code, token) as ann:
                ann.do("remove", player=ben.me)
    unknown = owner_link("BCDFGH")
    assert (unknown.returncode, "no table" in unknown.stderr) == (2, True)


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_idiot_host_prints_the_address_and_its_qr_code(home, encoding):
    link = "https://cards.example.org/"
    home["PYTHONIOENCODING"] = encoding
    with running(home, "host", "--no-browser", "--public-url", link.rstrip("/")) as printed:
        lines = printed.splitlines()
    assert lines[1].endswith(link)
    if encoding == "ascii":
        dark = [[char == " " for char in line[::2]] for line in lines[2:-1]]
    else:
        dark = [[c in half for c in line] for line in lines[2:-1] for half in (" ▄", " ▀")][:-1]
    expected = segno.make_qr(link, error="l").matrix_iter(border=2)
    assert dark == [list(map(bool, row)) for row in expected]


def test_a_server_that_cannot_start_says_why(home):
    def complaint(*arguments):
        command = [*IDIOT, "serve", *arguments]
        run = subprocess.run(command, env=home, capture_output=True, text=True, timeout=PATIENCE)
        assert (run.returncode, run.stderr.count("\n")) == (2, 1), run.stderr
        return run.stderr

    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port}: Address already in use" in complaint("--port", port)
        assert f"port {port}: Address" in complaint("--port", "0", "--metrics-port", port)
    assert "10.0.0.0/8" in complaint("--port", "0", "--trusted-proxy", "nginx")
    assert "sqlite:///PATH" in complaint("--port", "0", "--database", "rooms.db")
    assert "https://" in complaint("--port", "0", "--public-url", "cards.example.org")
