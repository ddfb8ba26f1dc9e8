"""A table on a phone: what its guests can reach, and when its clocks run."""

import pytest

from idiot.worker.own_rooms import add_routes
from tests.in_process import InProcess
from tests.serving import play_on, refusal

POSITION = {"turn": 1, "seats": [{"hand": hand} for hand in ("4 6", "5 7", "8 9")]}
NEARLY_OVER = {"seats": [{"hand": "K"}, {"hand": "3 4"}]}


def test_a_guest_reaches_one_room_and_nothing_else(server):
    ann, other = server.host(), server.host("Di")
    with server.open_http(guest_of=ann.code) as guest:
        assert guest.get(f"api/rooms/{ann.code}").json()["host"] == "Ann"
        assert guest.get("api/rules").is_success
        for route in ("join", "watch", "status", "games", "hint", "link", "replay", "review"):
            body = {"name": "Ben", "token": other.token, "number": 1}
            asked = guest.post(f"api/rooms/{other.code}/{route}", json=body)
            assert refusal(asked) == (404, "no_room"), route
        for path in ("api/rooms", "api/own-rooms", "api/exercises"):
            assert refusal(guest.get(path)) == (403, "not_for_guests"), path
        own = (f"rooms/{ann.code}/{route}" for route in ("recover", "delete", "%72ecover"))
        uploads = ("records/replay", "records/review", "rules/file", "exercises", "lesson")
        for path in ("rooms", *own, *uploads):
            asked = guest.post(f"api/{path}", json={"name": "Ben"})
            assert refusal(asked) == (403, "not_for_guests"), path
    assert server.dial(other.code, other.token, guest_of=ann.code).closed() == (4404, "no_room")
    assert other.settle()["version"] == 1


@pytest.fixture
def phone():
    with InProcess(on_a_phone=True) as service:
        yield service


def three_at(phone):
    """Ann's phone is the table, and it is Ben's turn."""
    room = phone.room_at(POSITION, ["Ann", "Ben", "Cai"], settings={"turn_timer": 600})

    def guest(name):
        return phone.connect(room.code, room.tokens[name], guest_of=room.code)

    return phone.connect(room.code, room.tokens["Ann"]), guest


def clocks(client):
    return {clock["kind"]: clock["seconds"] for clock in client.settle()["room"]["clocks"]}


def test_after_the_phone_is_reopened_each_guest_has_minutes_to_pair_but_not_for_ever(phone):
    ann, guest = three_at(phone)
    assert clocks(ann) == {}
    guest("Cai")
    assert 180 < clocks(ann)["stand_in"] <= 180 + 60
    guest("Ben")
    assert clocks(ann).keys() == {"turn_timer"}


def test_a_bot_stands_in_for_one_guest_but_not_when_all_are_out_of_touch(phone):
    ann, guest = three_at(phone)
    ben, cai = guest("Ben"), guest("Cai")
    ben.close()
    assert clocks(ann).keys() == {"turn_timer", "stand_in"}
    cai.close()
    assert clocks(ann) == {}

    phone.service.context.clock._offset += 500
    guest("Cai"), guest("Ben")
    assert clocks(ann)["turn_timer"] > 500


def test_a_turn_that_ran_out_while_the_phone_slept_starts_again(phone):
    room = phone.room_at(POSITION, ["Ann", "+Ben", "+Cai"], settings={"turn_timer": 2})
    ann = phone.connect(room.code, room.tokens["Ann"])
    phone.service.context.clock._offset += 500
    woken = ann.next("state")
    assert (woken["version"], woken["notices"]) == (1, [])
    assert ann.next("state")["notices"][0]["kind"] == "timed_out"


def test_a_finished_game_is_replayed_and_reviewed_with_no_upload(server):
    room = server.room_at(NEARLY_OVER)
    ann = server.connect(room.code, room.tokens["Ann"])
    replay, asked = f"api/rooms/{room.code}/replay", {"token": ann.token, "number": 1}
    assert refusal(server.http.post(replay, json=asked)) == (400, "no_record")
    play_on(ann)
    record = ann.do("record")["record"]
    assert refusal(server.http.post(replay, json=asked | {"token": "x"})) == (400, "bad_token")
    for route in ("replay", "review?seat=0"):
        uploaded = server.http.post(f"api/records/{route}", json=record).json()
        assert server.post(f"api/rooms/{room.code}/{route}", **asked) == uploaded


def test_a_phone_that_has_lost_its_token_gets_back_its_own_seat_and_no_guests(phone):
    add_routes(phone.service, phone.service.context.store)
    room = phone.room_at(POSITION, ["Ann", "Ben", "Cai"])
    recovered = phone.post(f"api/rooms/{room.code}/recover")
    ann = phone.connect(room.code, recovered["token"])
    assert (recovered["paired"], ann.state["you"]) == (True, [ann.player("Ann")["id"]])
    assert phone.connect(room.code, room.tokens["Ben"]).view["hand"]
