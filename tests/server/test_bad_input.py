"""Malformed messages, limits, and requests from the wrong place."""

import json
import re
import socket
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import idiot
from idiot.locales import LANGUAGES, Words
from idiot.server import limits
from tests.serving import PATIENCE, serve

MALFORMED = [
    "",
    "not JSON",
    "[]",
    "null",
    "{}",
    b"\xff\xfe",
    b'{"type": "rename", "id": "a", "player": "p1", "name": "\xff"}',
    '{"type": "rename", "id": "a", "player": "p1", "name": "\\ud800"}',
    '{"type": "dance", "id": "a"}',
    '{"type": "start"}',
    '{"type": "start", "id": 7}',
    '{"type": "start", "id": "%s"}' % ("x" * 129),
    '{"type": "move", "id": "a", "step": 1e999, "move": "7"}',
    '{"type": "move", "id": "a", "step": %s, "move": "7"}' % ("9" * 5000),
    '{"type": "move", "id": "a", "step": true, "move": "7"}',
    '{"type": "configure", "id": "a", "turn_timer": -1}',
    '{"type": "set_rules", "id": "a", "rules": {"powers": %s}}' % ("[" * 7000 + "]" * 7000),
    '{"type": "hello", "protocol": 1}',
]


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def test_a_malformed_message_is_refused_and_the_room_is_unharmed(server):
    ann = server.host()
    for message in MALFORMED:
        ann.say(message)
        # How deep a nest can be read depends on the Python. One that is read is a bad house rule.
        codes = ("malformed", "bad_value") if '"powers": [[[' in str(message) else ("malformed",)
        assert ann.read()["code"] in codes, message
    assert ann.refusal("add_bot", id="named", bot="genius") == "malformed"
    ann.do("add_bot", id="\x00 any text 🎩", bot="lowest")
    assert ann.state["version"] == 2


def test_a_malformed_body_is_refused(server):
    bodies = [*MALFORMED, '{"name": "Ann", "bots": ["genius"]}']
    for path in ("api/rooms", "api/rooms/BCDFGH/claim"):
        for body in bodies[:5] if "claim" in path else bodies:
            assert refusal(server.http.post(path, content=body)) == (400, "malformed"), body
    assert refusal(server.http.post("api/rooms", json={"name": " "})) == (400, "name_empty")


@pytest.mark.parametrize("value", [None, 1.5, 10**40, [], {"2": 7}, {"2": [[]]}, "\x00", [{}]])
def test_any_value_for_any_rule_is_refused_in_words(server, value):
    ann = server.host()
    for name in ("preset", "packs", "swap", "move_limit", "powers"):
        assert ann.ask("set_rules", rules={name: value})["message"]


def test_a_socket_that_starts_wrongly_is_told_not_to_come_back(server):
    code = server.host().code
    assert server.dial(code, hello={"protocol": 2}).closed() == (4426, "wrong_protocol")
    assert server.dial(code, hello={"type": "ping"}).closed() == (4400, "malformed")
    assert server.dial("BCDFGH").closed() == (4404, "no_room")
    assert server.dial("%00").closed() == (4404, "no_room")


def test_a_socket_that_says_nothing_is_closed(server, monkeypatch):
    code = server.host().code
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    assert server.dial(code, hello=False).closed() == (1013, "no_hello")


def test_a_body_that_never_arrives_is_refused(server, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as wire:
        wire.sendall(b"POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        assert wire.recv(12) == b"HTTP/1.1 400"


def test_text_that_is_not_utf_8_closes_only_its_own_socket(server):
    ann = server.host()
    garbled = server.connect(ann.code)
    garbled.socket.send(b"\xff", text=True)
    assert garbled.closed()[0] == 1007
    ann.do("add_bot", bot="lowest")


def test_sizes_are_limited(server):
    ann, large = server.host(), json.dumps({"name": "x" * 16 * 1024})
    ann.say(large)
    assert ann.closed()[0] == 1009
    assert refusal(server.http.post("api/rooms", content=large)) == (413, "too_large")
    chunked = iter([large.encode()])
    assert refusal(server.http.post("api/rooms", content=chunked)) == (413, "too_large")
    assert server.http.post("api/rules/file", content=b"#" * 65536).status_code == 200
    assert refusal(server.http.post("api/rules/file", content=b"#" * 65537)) == (413, "too_large")


def test_a_flood_is_refused_and_then_cut_off_while_others_play_on(server):
    ann = server.host()
    flooder = server.connect(ann.code)
    with pytest.raises(ConnectionClosed):
        for _ in range(5000):
            flooder.say({"type": "ping"})
            flooder.read()
    assert len(flooder.messages("pong")) >= 200
    assert flooder.closed() == (1013, "too_fast")
    ann.do("add_bot", bot="lowest")


def test_reactions_are_rationed(server):
    ann = server.host()
    answers = [ann.refusal("react", reaction="laugh") for _ in range(30)]
    assert answers[:5] == [None] * 5
    assert "too_fast" in answers


def test_watchers_cannot_crowd_out_players(server):
    ann = server.host()
    for _ in range(50):
        server.connect(ann.code)
    assert server.dial(ann.code).closed() == (1013, "too_many_watchers")
    for _ in range(7):
        server.connect(ann.code, ann.token)
    assert server.dial(ann.code, ann.token).closed() == (1013, "too_many_sockets")
    assert server.join(ann.code, "Ben").state["you"]


def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(tmp_path, caplog):
    caplog.set_level("INFO", "idiot")
    with serve(tmp_path) as server:
        # Small buffers at both ends, so that it takes kilobytes to fill them and not megabytes.
        server.server._listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        wire = socket.socket()
        wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        wire.connect(("127.0.0.1", server.port))
        room = server.post("api/rooms", name="Ann", bots=["lowest"] * 17)
        server.connect(room["room"], sock=wire, max_queue=1)
        for _ in range(3):
            with server.connect(room["room"], room["token"]) as ann:
                for _ in range(120):
                    ann.do("configure")
        assert ann.room["watchers"] == 0
        assert "stopped reading" in caplog.text


def test_new_rooms_are_limited_by_address_and_only_a_trusted_proxy_can_name_one(tmp_path):
    def create(server, forwarded):
        headers = {"x-forwarded-for": forwarded}
        return server.http.post("api/rooms", json={"name": "Ann"}, headers=headers).status_code

    with serve(tmp_path, rooms_per_hour=2) as server:
        assert [create(server, f"203.0.113.{n}") for n in range(3)] == [200, 200, 429]
    with serve(tmp_path, rooms_per_hour=2, trusted_proxies=("127.0.0.1",)) as server:
        assert [create(server, f"203.0.113.{n}") for n in range(3)] == [200, 200, 200]
        assert [create(server, f"203.0.113.{n}, 198.51.100.1") for n in range(3)] == [200, 200, 429]
        assert [create(server, f"2001:db8::{n}") for n in range(3)] == [200, 200, 429]


def test_joins_and_big_screens_are_limited_by_address(tmp_path):
    with serve(tmp_path, rooms_per_hour=1) as server:
        ann = server.host()
        for _ in range(5):
            server.post(f"api/rooms/{ann.code}/join", name="Ben")
            server.post(f"api/rooms/{ann.code}/watch")
        late = server.http.post(f"api/rooms/{ann.code}/join", json={"name": "Cai"})
        assert refusal(late) == (429, "too_fast")
        assert len(ann.settle()["room"]["players"]) == 6


def test_guessing_codes_is_limited_but_players_keep_their_seats(tmp_path):
    with serve(tmp_path) as server:
        ann = server.host()
        answers = [refusal(server.http.get("api/rooms/BCDFGH")) for _ in range(70)]
        assert answers[:60] == [(404, "no_room")] * 60
        assert (429, "too_many_guesses") in answers
        right = [server.http.get(f"api/rooms/{ann.code}").status_code]
        server.http.get("api/rooms/BCDFGH")
        right.append(server.http.get(f"api/rooms/{ann.code}").status_code)
        assert 429 in right
        assert server.connect(ann.code, ann.token).state["you"] == [ann.me]


@pytest.mark.parametrize("origin", ["https://example.org", "null", "http://127.0.0.1:1"])
def test_a_page_from_another_origin_is_turned_away(server, origin):
    code = server.host().code
    with pytest.raises(InvalidStatus, match="403"):
        server.dial(code, origin=origin)
    answer = server.http.post("api/rooms", json={"name": "Ann"}, headers={"origin": origin})
    assert refusal(answer) == (403, "wrong_origin")
    assert server.connect(code, origin=server.url.rstrip("/")).state


def test_only_our_own_host_names_are_answered(tmp_path):
    with serve(tmp_path, allowed_hosts=("Cards.example.org",)) as server:

        def status(host):
            return server.http.get("health", headers={"host": host}).status_code

        ours = [
            "localhost:80",
            "192.168.1.5:8420",
            "[::1]:1",
            "den",
            "den.local",
            "cards.example.org",
        ]
        assert {status(host) for host in ours} == {200}
        others = ["example.org", "den.local.example.org", "den; script-src *", "a@den", "[", ""]
        assert {status(host) for host in others} == {400}


def test_every_answer_carries_a_strict_policy(server):
    for path in ("", "health", "no/such/file", "api/rooms/BCDFGH"):
        policy = server.http.get(path).headers["content-security-policy"]
        assert policy.startswith("default-src 'self';")
        assert "frame-ancestors 'none'" in policy
        assert not re.search(r"unsafe|\*", policy)


def test_every_refusal_is_worded_in_both_languages_and_documented():
    package = Path(idiot.__file__).parent
    files = [*package.glob("room/*.py"), *package.glob("server/**/*.py")]
    raised = set(re.findall(r'Refusal\(\s*"(\w+)"', "".join(f.read_text("utf-8") for f in files)))
    manual = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text("utf-8")
    assert {"stale", "unavailable"} < raised
    assert [code for code in raised if f"`{code}`" not in manual] == []
    for language in LANGUAGES:
        assert [code for code in raised if f"refused-{code}" not in Words(language)] == []
