"""The page's files, house rules and invitations."""

import socket
from urllib.parse import unquote
from xml.etree import ElementTree

import httpx
import pytest

from idiot import Rules
from idiot.game import parse_rules, rulebook
from idiot.locales import Words
from idiot.server import network
from idiot.server.config import base_url
from idiot.server.network import Address
from idiot.server.static import Page
from tests.serving import serve

HOME = [Address("192.168.1.20", "wlan0"), Address("172.17.0.1", "docker0")]


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "page" / "assets").mkdir(parents=True)
    (folder / "page" / "index.html").write_text("<title>Idiot</title>")
    (folder / "page" / "assets" / "page-1a2b.js").write_text("deal();" * 1000)
    with serve(folder, page=Page(folder / "page")) as server:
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


@pytest.mark.parametrize("path", ["%2e%2e/rooms.sqlite", "assets", "assets/..%2findex.html", "%00"])
def test_nothing_but_the_pages_files_is_served(http, path):
    assert http.get(path).status_code == 404


def test_the_catalogue_lists_what_can_be_chosen_with_the_default_first(http):
    catalogue = http.get("api/rules").json()
    assert catalogue["presets"]["pub"] == Rules.preset("pub").to_dict()
    assert "shithead" not in catalogue["presets"]
    defaults = {option["name"]: option["values"][0] for option in catalogue["options"]}
    assert Rules(**defaults) == Rules()
    assert set(Rules().to_dict()) - set(defaults) == {"move_limit", "powers"}


def test_rules_come_back_in_full_as_a_file_and_in_words(http):
    asked = {"rules": {"preset": "pub", "jokers": 2}, "players": 4, "language": "cy"}
    checked = http.post("api/rules/check", json=asked).json()
    rules = Rules.from_dict(asked["rules"])
    assert (checked["rules"], checked["preset"]) == (rules.to_dict(), None)
    assert parse_rules(checked["toml"].encode()) == rules
    assert checked["rulebook"][0]["paragraphs"] == rulebook(rules, Words("cy"), 4)[0].lines


def test_a_rules_file_is_read_as_it_was_saved(http):
    notepad = 'Preset = "Palace"\r\n'.encode("utf-16")
    assert (
        http.post("api/rules/file?players=&language=en", content=notepad).json()["preset"]
        == "palace"
    )
    misspelt = http.post("api/rules/file", content=b"jokerz = 1").json()
    assert (misspelt["code"], misspelt["args"]["nearest"]) == ("unknown_option", "jokers")
    assert (
        http.post("api/rules/file?players=9", content=b"packs=1").json()["code"] == "too_few_cards"
    )
    assert http.post("api/rules/file?players=lots").json()["code"] == "malformed"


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

        assert [server.http.post("api/network").status_code for _ in range(2)] == [204, 204]
        after = server.http.get(invite).json()
        assert (after["reachable"], after["can_open"]) == (True, False)
        assert [link["url"] for link in after["links"]] == [
            f"http://{address.ip}:{server.port}/#{ann.code}" for address in HOME
        ]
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
