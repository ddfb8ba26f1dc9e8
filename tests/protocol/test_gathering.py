"""Getting into a room, and who may do what there."""

from typing import get_args

import pytest

from idiot.room.commands import RoomCommand
from idiot.service import codes
from tests.serving import refusal

POSITION = {"seats": [{"hand": "4 5"}, {"hand": "6 7"}]}
FOR_THE_HOST = {
    "start": {"afresh": True},
    "add_bot": {"bot": "lowest"},
    "set_bot": {"player": "p1", "bot": "lowest"},
    "remove": {"player": "p1"},
    "let_back": {"player": "p1"},
    "order": {"players": ["p2", "p1"]},
    "set_rules": {"rules": {}},
    "configure": {"locked": True},
    "make_host": {"player": "p2"},
    "answer_claim": {"claim": "c1", "approve": True},
    "play_for": {"step": 1, "player": "p1"},
    "pause": {},
    "resume": {},
    "call_game": {},
    "abandon": {},
    "strike": {"number": 1},
}
FOR_ANN = {
    "move": {"step": 1, "move": "4", "seat": 0},
    "undo": {},
    "redo": {},
    "skip": {},
    "rename": {"player": "p1", "name": "Poo"},
    "leave": {"player": "p1"},
    "set_face": {"player": "p1", "face": "fox"},
    "sit_out": {"player": "p1", "out": True},
    "unready": {"seat": 0},
    "react": {"player": "p1", "reaction": "laugh"},
}
FOR_ANY_PLAYER = {"add_player": {"name": "Cai"}, "claim_seat": {"player": "p2"}}


def test_a_retried_request_leaves_no_ghost(server):
    key = codes.fresh_key()
    made = server.post("api/rooms", name="Ann", key=key)
    assert server.post("api/rooms", name="Ann", key=key) == made
    join = f"api/rooms/{made['room']}/join"
    joined = server.post(join, name="Ben", key=key)
    ann = server.connect(made["room"], made["token"])
    ann.do("configure", locked=True)
    assert server.post(join, name="Ben", key=key) == joined
    assert [player["name"] for player in ann.settle()["room"]["players"]] == ["Ann", "Ben"]


def test_a_code_that_is_taken_is_not_shared(server):
    key = codes.fresh_key()
    taken = codes.room_code(key, "Ann", 0)
    server.room_at(POSITION, code=taken)
    made = server.post("api/rooms", name="Ann", key=key)
    assert made["room"] != taken
    assert server.post("api/rooms", name="Ann", key=key) == made


@pytest.mark.parametrize("typed", ["bsmzgl", " BSM-ZGL ", "85n 261", "ｂｓｍｚｇｌ", "VSNZGI"])
def test_a_code_is_forgiving_to_type(typed):
    assert codes.read_code(typed) == "BSMZGL"


def test_neither_a_public_id_nor_another_rooms_token_takes_a_seat(server):
    ann, elsewhere = server.host(), server.host()
    for token in (ann.me, elsewhere.token, codes.device(ann.token), ""):
        assert server.dial(ann.code, token).closed() == (4401, "bad_token")


def test_nobody_moves_for_another_or_uses_the_hosts_commands(server):
    tags = {command.__struct_config__.tag for command in get_args(RoomCommand)}
    assert tags - {*FOR_THE_HOST, *FOR_ANN} == {*FOR_ANY_PLAYER, "withdraw_claim", "take_back_seat"}
    room = server.room_at(POSITION, ["Ann", "Ben"])
    ben, watcher = server.connect(room.code, room.tokens["Ben"]), server.connect(room.code)
    for kind, fields in FOR_THE_HOST.items():
        assert ben.refusal(kind, **fields) == "not_host"
    assert [ben.refusal(kind, **fields) for kind, fields in FOR_ANN.items()] == [
        *(
            "not_your_seat",
            "cannot_undo",
            "cannot_redo",
            "cannot_skip",
            *["not_your_player"] * 4,
            "not_your_seat",
            "not_your_player",
        )
    ]
    for kind, fields in {**FOR_THE_HOST, **FOR_ANN, **FOR_ANY_PLAYER}.items():
        assert watcher.refusal(kind, **fields) == "watching"
    for kind in ("auto_move", "pass_host", "join"):
        assert ben.refusal(kind, seat=0, move="4", player="p2", name="x") == "malformed"
    assert ben.settle()["version"] == 1


def test_closing_one_of_two_tabs_does_not_make_a_player_away(server):
    ann = server.host()
    ben = server.join(ann.code, "Ben")
    second_tab, watcher = server.connect(ann.code, ben.token), server.connect(ann.code)
    ann.until(lambda state: state["room"]["watchers"] == 1)
    ben.close()
    watcher.close()
    ann.until(lambda state: state["room"]["watchers"] == 0)
    assert not ann.player("Ben")["away"]
    second_tab.close()
    assert ann.until(lambda state: state["room"]["players"][1]["away"])["version"] == 2


def test_a_lock_keeps_out_newcomers_and_new_watchers_only(server):
    ann = server.host()
    ben = server.join(ann.code, "Ben")
    door = f"api/rooms/{ann.code}"
    big_screen = server.post(f"{door}/watch")["token"]
    ann.do("configure", locked=True)
    assert refusal(server.http.post(f"{door}/join", json={"name": "Cai"})) == (403, "locked")
    assert refusal(server.http.post(f"{door}/watch")) == (403, "locked")
    assert server.dial(ann.code).closed() == (4403, "locked")
    assert server.connect(ann.code, ben.token).state["you"] == [ben.me]
    assert server.connect(ann.code, big_screen).state["you"] == []


def test_someone_removed_is_told_so_now_and_later(server):
    ann = server.host()
    ben = server.join(ann.code, "Ben")
    ann.do("remove", player=ben.me)
    assert ben.closed() == (4410, "removed")
    assert server.dial(ann.code, ben.token).closed() == (4410, "removed")


def test_a_dead_phones_name_moves_with_the_hosts_approval(server):
    room = server.room_at(POSITION, ["Ann", "Ben"])
    ann, ben = (server.connect(room.code, token) for token in room.tokens.values())
    door = f"api/rooms/{room.code}"
    assert refusal(server.http.post(f"{door}/claim", json={"player": ben.me})) == (
        409,
        "not_absent",
    )
    ann.settle()
    ben.close()
    ann.until(lambda state: state["room"]["players"][1]["away"])
    assert server.http.get(door).json()["absent"] == [{"id": ben.me, "name": "Ben"}]

    stranger = server.connect(room.code, server.post(f"{door}/claim", player=ben.me)["token"])
    assert (stranger.state["claiming"], stranger.view["hand"]) == (ben.me, [])
    ann.do("answer_claim", claim=stranger.room["claims"][0]["id"], approve=False)
    assert stranger.closed() == (4410, "removed")

    ann.do("configure", locked=True)
    phone = server.connect(room.code, server.post(f"{door}/claim", player=ben.me)["token"])
    assert phone.state["views"] == []
    ann.do("answer_claim", claim=phone.room["claims"][0]["id"], approve=True)
    phone.until(lambda state: state["you"] == [ben.me])
    assert (phone.view["hand"], phone.player("Ben")["away"]) == ([], False)
    assert ann.notices()[-1] == ("reclaimed", "Ben")
    assert server.connect(room.code, ben.token).state["lost"] == [ben.me]


def test_reactions_and_nudges_reach_everyone_and_change_nothing(server):
    ann = server.host()
    ben, watcher = server.join(ann.code, "Ben"), server.connect(ann.code)
    ben.do("react", reaction="wow")
    ben.do("nudge", player=ann.me)
    assert ben.refusal("react", reaction="anything I like") == "malformed"
    for client in (ann, watcher):
        assert client.next("reacted") == {"type": "reacted", "player": ben.me, "reaction": "wow"}
        assert client.next("nudged") == {"type": "nudged", "player": ann.me, "by": ben.me}
    assert ann.settle()["version"] == 2
