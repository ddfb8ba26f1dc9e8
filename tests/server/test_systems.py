"""What Windows and macOS need, as far as it can be shown without them."""

import asyncio
import platform
import socket
from contextlib import contextmanager

import pytest
import wakepy

from idiot.server.process import launch, network
from idiot.server.process.network import Address
from idiot.store import SqlStore
from tests.serving import play_on, serve, wait_for


def test_on_windows_a_game_is_served_by_the_loop_that_survives_aborted_connections(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    with serve(tmp_path) as server:
        assert server.server.loop_factory() is asyncio.SelectorEventLoop
        ann = server.host(bots=["lowest"], rules={"stacks": 1})
        ann.do("start")
        play_on(ann)


def test_the_default_routes_address_comes_first_unless_it_is_a_vpns():
    unplugged, wifi = Address("192.168.1.7", "Ethernet"), Address("10.0.0.5", "Wi-Fi")
    vpn = Address("10.8.0.2", "tun0")
    assert network.likeliest_first([unplugged, wifi, vpn], wifi.ip)[0] == wifi
    assert network.likeliest_first([vpn, wifi], vpn.ip)[0] == wifi


@pytest.mark.parametrize(("theirs", "ours"), [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1")])
def test_a_port_is_not_shared_even_where_the_system_would_allow_it(monkeypatch, theirs, ours):
    with socket.create_server((theirs, 0)) as taken:
        monkeypatch.setattr(socket, "create_server", lambda *_, **__: socket.socket())
        with pytest.raises(OSError, match="in use"):
            network.listen(ours, taken.getsockname()[1])


def test_a_home_server_keeps_its_computer_awake_while_it_is_open_to_guests(tmp_path, monkeypatch):
    held = []

    @contextmanager
    def running(**_options):
        held.append(True)
        yield
        held.append(False)

    monkeypatch.setattr(wakepy.keep, "running", running)
    with serve(tmp_path, personal=True) as server:
        server.host()
        assert held == []
        server.http.post("api/network")
        wait_for(lambda: held == [True])
    wait_for(lambda: held == [True, False])


@pytest.mark.parametrize("name", ["My%20Games", "what?", "a#b c"])
def test_a_data_folder_can_have_any_name(tmp_path, monkeypatch, name):
    monkeypatch.setattr(launch, "data_folder", lambda: tmp_path / name)
    SqlStore(launch.default_database()).close()
    assert [file.parent.name for file in tmp_path.rglob("*.sqlite")] == [name]


@pytest.mark.parametrize("name", ["My%20Games", "what?"])
def test_rooms_that_the_first_release_saved_beside_such_a_folder_still_open(
    tmp_path, monkeypatch, name
):
    monkeypatch.setattr(launch, "data_folder", lambda: tmp_path / name)
    with serve(tmp_path, f"sqlite:///{tmp_path / name / 'rooms.sqlite'}") as first:
        ann = first.host()
    with serve(tmp_path, launch.default_database()) as later:
        assert later.connect(ann.code, ann.token).state["you"] == [ann.me]
