"""The page's files, and invitations."""

import mimetypes
import socket
from urllib.parse import unquote
from xml.etree import ElementTree

import httpx
import pytest

from idiot.server.config import base_url
from idiot.server.process import network
from idiot.server.process.network import Address
from idiot.service import codes
from tests.databases import execute
from tests.serving import serve

HOME = [Address("192.168.1.20", "wlan0"), Address("172.17.0.1", "docker0")]


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "page" / "assets").mkdir(parents=True)
    (folder / "page" / "index.html").write_text("<title>Idiot</title>")
    (folder / "page" / "assets" / "page-1a2b.js").write_text("deal();" * 1000)
    with serve(folder, page=folder / "page") as server:
        yield server.http


def test_hashed_files_are_compressed_and_kept_and_the_page_is_checked_each_time(http):
    script, page = http.get("assets/page-1a2b.js"), http.get("")
    assert script.text == "deal();" * 1000
    assert script.num_bytes_downloaded < 200
    assert script.headers["content-type"].startswith("text/javascript")
    assert "immutable" in script.headers["cache-control"]
    assert page.headers["cache-control"] == "no-cache"
    assert http.get("", headers={"if-none-match": page.headers["etag"]}).status_code == 304
    plain = http.get("assets/page-1a2b.js", headers={"accept-encoding": "identity"})
    assert plain.num_bytes_downloaded == 7000


def test_a_range_is_answered_as_iphones_need_for_video(http):
    part = http.get("assets/page-1a2b.js", headers={"range": "bytes=0-1"})
    assert (part.status_code, part.text) == (206, "de")


def test_a_script_is_a_script_whatever_the_windows_registry_says(tmp_path):
    mimetypes.add_type("text/plain", ".js")
    (tmp_path / "page.js").write_text("deal()")
    with serve(tmp_path, page=tmp_path) as server:
        assert server.http.get("page.js").headers["content-type"].startswith("text/javascript")


@pytest.mark.parametrize("path", ["%2e%2e/rooms.sqlite", "assets", "%00"])
def test_nothing_but_the_pages_files_is_served(http, path):
    assert http.get(path).status_code == 404


def test_the_home_network_comes_before_vpns_and_virtual_adapters():
    found = [
        Address("127.0.0.1", "lo"),
        Address("169.254.3.4", "eth1"),
        Address("192.168.56.1", "Ethernet 2"),
        Address("10.8.0.2", "tun0"),
        Address("172.20.0.1", "Hyper-V Virtual Ethernet Adapter"),
        Address("100.64.1.2", "tailscale0"),
        Address("172.20.10.2", "Wi-Fi"),
    ]
    ranked = network.likeliest_first(found)
    assert (ranked[0].interface, ranked[-1].interface, len(ranked)) == ("Wi-Fi", "eth1", 6)


def test_invite_opens_the_server_to_the_network_without_a_restart(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "addresses", lambda: HOME)
    with serve(tmp_path, personal=True) as server:
        ann = server.host()
        invite = f"api/rooms/{ann.code}/invite"
        before = server.http.get(invite).json()
        assert (before["reachable"], before["can_open"]) == (False, True)
        for headers in ({"x-forwarded-for": "203.0.113.1"}, {"host": "den.local"}):
            assert server.http.post("api/network", headers=headers).json()["code"] == "not_local"
        assert server.server.host == "127.0.0.1"
        assert server.http.get("api/address").json() == {"url": None}

        assert [server.http.post("api/network").status_code for _ in range(2)] == [204, 204]
        after = server.http.get(invite).json()
        assert (after["reachable"], after["can_open"]) == (True, False)
        assert [link["url"] for link in after["links"]] == [
            f"http://{address.ip}:{server.port}/#{ann.code}" for address in HOME
        ]
        assert server.http.get("api/address").json()["url"] == f"http://{HOME[0].ip}:{server.port}/"
        svg = ElementTree.fromstring(unquote(after["links"][0]["qr"].partition(",")[2]))
        assert svg.tag == "{http://www.w3.org/2000/svg}svg"
        server.join(ann.code, "Ben")
        ann.do("start")
        if hasattr(socket, "AF_NETLINK"):
            # On Linux all of 127/8 is this computer, and only a server on every address hears it.
            second_address = f"http://127.0.0.2:{server.port}/health"
            assert httpx.get(second_address, trust_env=False, verify=False).status_code == 200


def test_a_shared_server_cannot_be_opened_and_invites_to_the_name_it_was_asked_by(tmp_path):
    with serve(tmp_path) as server:
        code = server.host().code
        assert server.http.post("api/network").status_code == 403
        invitation = server.http.get(f"api/rooms/{code}/invite", headers={"host": "den.local:81"})
        assert [link["url"] for link in invitation.json()["links"]] == [
            f"http://den.local:81/#{code}"
        ]


@pytest.mark.parametrize(
    ("given", "base"),
    [
        ("HTTPS://Example.org:443", "https://example.org/"),
        (" http://example.org:8080/games/idiot ", "http://example.org:8080/games/idiot/"),
        ("https://münchen.example/#x", "https://xn--mnchen-3ya.example/"),
    ],
)
def test_a_public_url_is_spelt_as_a_browser_spells_it(given, base):
    assert base_url(given) == base


def test_no_token_is_stored_or_sent_to_anyone(server):
    ann = server.host()
    ben = server.join(ann.code.lower(), "Ben")
    ann.do("start")
    stored = repr([execute(server.database, f"SELECT * FROM {t}") for t in ("rooms", "log")])
    sent = "".join(ann.received + ben.received)
    assert codes.device(ann.token) in stored
    for token in (ann.token, ben.token):
        assert token not in stored + sent
        assert codes.device(token) not in sent


def test_only_a_home_server_shows_its_neighbours_where_people_are_gathering(tmp_path):
    def listed(server, **headers):
        return [room["host"] for room in server.http.get("api/rooms", headers=headers).json()]

    with serve(tmp_path, personal=True) as server:
        server.host("Ann")
        server.host("Alone", bots=["lowest"]).do("start")
        server.host("Locked", settings={"locked": True})
        assert listed(server) == ["Ann"]
        assert listed(server, via="a tunnel") == []
    for config in ({}, {"personal": True, "public_url": "https://example.org/"}):
        with serve(tmp_path, **config) as server:
            server.host("Ann")
            assert listed(server) == []
