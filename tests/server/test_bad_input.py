"""Limits of size, time and address, and requests from the wrong place."""

import json
import re
import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus

from idiot import Game
from idiot.game import RECORD_LIMIT, record_of, write_record
from idiot.server.process import protocols
from idiot.service import limits
from tests.serving import PATIENCE, refusal, serve, wait_for


def test_a_socket_that_says_nothing_is_closed(server, monkeypatch):
    code = server.host().code
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    assert server.dial(code, hello=False).closed() == (1013, "no_hello")


def test_a_body_that_never_arrives_is_refused(server, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as wire:
        wire.sendall(b"POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        assert wire.recv(12) == b"HTTP/1.1 400"


def test_unfinished_uploads_keep_out_only_other_large_records(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 600)
    monkeypatch.setattr(limits, "record_readings", lambda: limits.PerAddress(1e6, 0))
    head = b"POST /api/records/replay HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n{"
    usual = write_record(record_of(Game(2, seed=1)))
    with serve(tmp_path) as server, ExitStack() as wires:

        def replay(file):
            return server.http.post("api/records/replay", content=file).json()

        for size in [RECORD_LIMIT, len(usual)] * limits.RECORDS_AT_ONCE:
            wire = wires.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            wire.sendall(head % size)
        large = usual + b" " * limits.LARGE_RECORD
        wait_for(lambda: replay(large).get("code") == "busy")
        assert replay(usual)["last"] == 0
        wires.close()
        wait_for(lambda: "last" in replay(large))


def test_the_rest_of_a_refused_upload_is_read_at_the_servers_pace(server, monkeypatch):
    size = 20 * RECORD_LIMIT
    head = b"POST /api/records/replay HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
    monkeypatch.setattr(protocols, "DISCARDED_BYTES_A_SECOND", 1)
    monkeypatch.setattr(protocols.SlowDiscardProtocol, "_discarded_until", 0)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as wire:
        wire.sendall(head % size)
        assert wire.recv(12) == b"HTTP/1.1 413"
        wire.settimeout(2)
        with pytest.raises(TimeoutError):
            wire.sendall(bytes(size))
        assert server.http.get("health").status_code == 200


def test_large_records_have_one_ration_for_the_whole_server(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "large_record_bytes", lambda: limits.TokenBucket(1, 0))
    usual = write_record(record_of(Game(2, seed=1)))
    large = usual + b" " * limits.LARGE_RECORD
    with serve(tmp_path) as server:
        sent = (server.http.post("api/records/replay", content=f) for f in (large, large, usual))
        assert [answer.json().get("code") for answer in sent] == [None, "busy", None]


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
    too_big = server.http.post("api/rules/file", content=b"#" * 65537)
    assert refusal(too_big) == (413, "rules_too_big")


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
        assert not re.search(r"'unsafe|\*", policy)
