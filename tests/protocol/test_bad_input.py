"""Malformed messages, and limits."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.serving import refusal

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


# A browser that is driven from here cannot be asked often enough to count as flooded.
@pytest.mark.not_in_worker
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
