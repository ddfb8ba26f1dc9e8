"""A game, from the deal to the hat."""

import json

import pytest

from idiot.game import read_record
from idiot.service import limits
from tests.serving import play_on, wait_for

LONG = {"seats": [{"hand": "4 5 6 7 8"}, {"hand": "4 5 6 7 9"}]}


def two_people(server, position=LONG, **options):
    room = server.room_at(position, ["Ann", "Ben"], **options)
    ann, ben = (server.connect(room.code, token) for token in room.tokens.values())
    ann.settle()
    return ann, ben


@pytest.mark.parametrize("preset", ["idiot", "pub"])
def test_two_people_and_a_bot_play_to_the_hat_and_take_the_record(server, preset):
    ann = server.host("Ann")
    ben = server.join(ann.code, "Ben")
    assert ben.state["views"] == []
    assert ann.refusal("record") == "no_record"
    ann.do("add_bot", bot="beginner")
    ann.do("set_rules", rules={"preset": preset})
    ann.do("start")
    play_on(ann, ben)
    [line] = ann.room["board"]
    assert line["player"] == ann.room["seats"][ann.view["idiot"]]
    assert ann.player(line["name"])["hat"] == line["hat"]
    ann.do("start")
    record, end = read_record(json.dumps(ben.ask("record")["result"]["record"]).encode())
    assert record.names[end.idiot] == line["name"]
    versions = [state["version"] for state in ben.messages("state")]
    assert sorted(set(versions)) == list(range(versions[0], versions[-1] + 1))


def test_a_move_is_in_the_store_when_it_is_answered_and_the_state_follows(server):
    ann, _ben = two_people(server)
    ann.say({"type": "move", "id": "a", "step": 1, "move": "4"})
    assert ann.read() == {"type": "done", "id": "a", "version": 2}
    assert server.saved_version(ann.code) == 2
    assert [event["type"] for event in ann.read()["events"]] == ["play"]


def test_a_command_sent_twice_is_done_once_even_on_a_new_socket(server):
    ann = server.host()
    first = ann.ask("add_bot", id="once", bot="lowest")
    assert ann.ask("add_bot", id="once", bot="lowest") == first
    ann.close()
    ann = server.connect(ann.code, ann.token)
    assert ann.ask("add_bot", id="once", bot="lowest") == first
    assert ann.refusal("add_bot", id="once", bot="random") == "id_reused"
    assert len(ann.settle()["room"]["players"]) == 2


def test_the_last_64_ids_are_kept_for_each_token(server):
    ann, ben = two_people(server)
    for number in range(65):
        ann.do("rename", id=str(number), player=ann.me, name=f"Ann {number}")
    ben.do("rename", id="64", player=ben.me, name="Benji")
    assert ann.refusal("pause", id="1") == "id_reused"
    assert ann.refusal("pause", id="0") is None


def test_a_double_tap_plays_once(server):
    ann, _ben = two_people(server)
    for id in "ab":
        ann.say({"type": "move", "id": id, "step": 1, "move": "4"})
    assert [ann.next("done", "refused").get("code") for _ in "ab"] == [None, "stale"]


def test_an_illegal_move_is_explained_in_the_players_language(server):
    room = server.room_at({**LONG, "pile": "K"})
    answers = [
        server.connect(room.code, room.tokens["Ann"], hello={"language": language}).ask(
            "move", step=1, move="5"
        )
        for language in ("en", "cy-GB", "fr")
    ]
    assert {(answer["code"], answer["args"]["top"]) for answer in answers} == {("too_low", "K")}
    english, welsh, fallback = (answer["message"] for answer in answers)
    assert english == fallback != welsh


def test_coming_back_brings_the_recent_events_of_this_game(server):
    ann, ben = two_people(server, {**LONG, "stock": "K", "seats": [{"hand": "4"}, {"hand": "5 6"}]})
    ann.move("4")
    events = ann.state["events"]
    assert events[1]["cards"] == ["KC"]
    assert server.connect(ann.code, ann.token).state["events"] == events
    assert "cards" not in server.connect(ann.code, ben.token).state["events"][1]
    ann.do("start", afresh=True)
    assert [event["type"] for event in server.connect(ann.code).state["events"]] == ["deal"]


def test_undo_takes_back_the_bots_moves_too(server):
    position = {"seats": [{"hand": "4 A"}, {"hand": "5 6 7 8"}, {"hand": "5 6 7 9"}]}
    room = server.room_at(position, ["Ann", "bot:lowest", "bot:lowest"])
    ann = server.connect(room.code, room.tokens["Ann"])
    before = ann.view
    ann.move("4")
    ann.until(lambda state: state["views"][0]["moves"])
    assert ann.room["can_undo"] and not ann.state["log_restarted"]
    ann.do("undo")
    assert (ann.view, ann.room["can_undo"], ann.notices()) == (before, False, [("undone", "Ann")])
    assert ann.state["log_restarted"]


def test_someone_who_is_out_skips_to_the_end_in_one_change(start):
    position = {"seats": [{"hand": "4"}, {"hand": "5 6 7 8"}, {"hand": "5 6 7 9"}]}
    with start(bot_delay=1000) as server:
        room = server.room_at(position, ["Ann", "bot:lowest", "bot:beginner"])
        ann = server.connect(room.code, room.tokens["Ann"])
        ann.move("4")
        assert ann.room["can_skip"]
        ann.do("skip")
        assert (ann.room["stage"], ann.state["version"]) == ("over", 3)
        _record, end = read_record(json.dumps(ann.do("record")["record"]).encode())
        assert end.idiot == ann.view["idiot"]


def test_the_server_passes_for_someone_who_must_and_it_looks_like_any_pass(server):
    position = {"phase": "opening", "seats": [{"hand": "3 4"}, {"hand": "5 6"}]}
    ann, ben = two_people(server, position)
    ann.move("pass")
    ben.until(lambda state: state["step"] == 3)
    passes = [state["events"][0] for state in ben.messages("state")[-2:]]
    assert passes == [{"type": "pass", "seat": 0}, {"type": "pass", "seat": 1}]


def test_people_who_share_a_device_each_have_a_view_and_say_who_moves(server):
    position = {"stock": "K", "seats": [{"hand": "4"}, {"hand": "5 6"}, {"hand": "7 8"}]}
    room = server.room_at(position, ["Ann", "+Ben", "Cai"])
    shared = server.connect(room.code, room.tokens["Ann"])
    assert [view["hand"] for view in shared.state["views"]] == [["4C"], ["5C", "6C"]]
    assert shared.refusal("move", step=1, move="4") == "seat_needed"
    assert shared.refusal("move", step=1, move="7", seat=2) == "not_your_seat"
    shared.move("4", seat=0)
    assert shared.state["events"][1] == {"type": "draw", "seat": 0, "count": 1}
    shared.do("leave", player=shared.me)
    assert [view["seat"] for view in shared.state["views"]] == [1]


def test_a_stand_in_plays_for_someone_who_drops_out_until_they_return(server):
    ann, ben = two_people(server, settings={"stand_in_after": 1})
    ben.close()
    ann.until(lambda state: state["room"]["players"][1]["away"])
    ann.move("4")
    assert [(clock["player"], clock["kind"]) for clock in ann.room["clocks"]] == [
        (ben.me, "stand_in")
    ]
    ann.until(lambda state: state["step"] == 3)
    ben = server.connect(ben.code, ben.token)
    ann.until(lambda state: not state["room"]["players"][1]["stand_in"])
    ann.move("5")
    ben.until(lambda state: state["step"] == 4)
    ben.move("9")
    assert ann.notices() == [("stand_in", "Ben"), ("returned", "Ben")]


def test_the_host_has_a_turn_played_and_calls_the_game(server):
    ann, ben = two_people(server)
    ann.move("4")
    ann.do("play_for", step=ann.state["step"], player=ben.me)
    ann.until(lambda state: state["step"] == 3)
    ann.move("pickup")
    ann.do("call_game")
    assert ann.notices() == [("played_for", "Ben"), ("crowned", "Ann")]
    assert ben.ask("record")["result"]["record"]["called"]


def against_a_bot(server):
    room = server.room_at({**LONG, "stock": "K K K K"})
    return server.connect(room.code, room.tokens["Ann"])


def take_a_turn(ann):
    ann.move(ann.view["moves"][0])
    ann.until(lambda state: state["views"][0]["moves"])


def test_redo_makes_again_what_each_undo_took_back_until_a_new_move_is_made(server):
    ann, views = against_a_bot(server), []
    for _ in range(2):
        take_a_turn(ann)
        views.append(ann.view)
    assert ann.refusal("redo") == "cannot_redo"
    for _ in range(2):
        ann.do("undo")
    for view in views:
        ann.do("redo")
        assert ann.view == view
    ann.do("undo")
    assert (ann.view, ann.room["can_redo"]) == (views[0], True)
    take_a_turn(ann)
    assert ann.refusal("redo") == "cannot_redo"


def test_a_double_tap_on_undo_takes_back_one_move(server):
    ann = against_a_bot(server)
    for _ in range(2):
        take_a_turn(ann)
    step = ann.state["step"]
    assert [ann.refusal("undo", step=step) for _ in range(2)] == [None, "stale"]


def test_the_log_is_the_whole_game_as_it_stands_and_as_this_device_may_see_it(server):
    ann = server.host(bots=["lowest"])
    assert ann.refusal("log") == "no_game"
    ann.do("start")
    play_on(ann, until=lambda s: s["views"][0]["move_count"] > 10 and s["views"][0]["moves"])
    heard = [event for state in ann.messages("state") for event in state["events"]]
    assert ann.do("log") == {"step": ann.state["step"], "events": heard}
    watched = server.connect(ann.code).do("log")["events"]
    assert {"cards" in event for event in watched if event["type"] == "draw"} == {False}
    take_a_turn(ann)
    ann.do("undo")
    ann.close()
    ann = server.connect(ann.code, ann.token)
    assert ann.do("log")["events"] == heard
    ann.do("call_game")
    assert ann.do("log")["events"] == heard + ann.state["events"]


def test_a_skip_that_would_never_end_calls_the_game(start, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_SKIP", 3)
    position = {"seats": [{"hand": "4"}, {"hand": "5 6 7 8"}, {"hand": "5 6 7 9"}]}
    with start(bot_delay=1000) as server:
        room = server.room_at(position, ["Ann", "bot:random", "bot:random"])
        ann = server.connect(room.code, room.tokens["Ann"])
        ann.move("4")
        ann.do("skip")
        record = ann.do("record")["record"]
        assert (len(record["moves"]), record["called"]) == (4, True)


def test_ready_can_be_taken_back_until_the_last_player_is_ready(server):
    ann = server.host()
    ben = server.join(ann.code, "Ben")
    ann.do("start")
    assert ann.refusal("unready") == "cannot_unready"
    ann.move("ready")
    assert ann.view["moves"] == []
    ann.do("unready")
    ann.move(ann.view["moves"][0])
    ann.move("ready")
    ben.settle()
    ben.move("ready")
    assert ann.refusal("unready") == "cannot_unready"
    ann.do("call_game")
    record, _end = read_record(json.dumps(ann.do("record")["record"]).encode())
    assert [move.kind for _seat, move in record.moves[:3]] == ["swap", "ready", "ready"]


def test_if_the_host_allows_it_a_move_that_showed_no_card_can_be_taken_back(server):
    position = {"stock": "K", "seats": [{"hand": "4 5 6 7"}, {"hand": "5 6 7"}]}
    ann, ben = two_people(server, position)
    before = ann.view
    ann.move("4")
    assert ann.refusal("undo") == "cannot_undo"
    ann.do("configure", take_backs=True)
    assert (ann.room["can_take_back"], ben.refusal("undo")) == (ann.me, "cannot_undo")
    ann.do("undo")
    assert (ann.view, ann.refusal("undo")) == (before, "cannot_undo")
    ann.move("4")
    ben.settle()
    ben.move("5")
    assert ben.state["events"][1]["cards"] == ["KC"]
    assert ann.refusal("undo") == ben.refusal("undo") == "cannot_undo"


def test_someone_who_holds_back_with_ready_is_offered_only_a_pass(start):
    position = {"phase": "swap", "seats": [{"hand": "3 6", "up": "K"}, {"hand": "4 7", "up": "Q"}]}
    with start(bot_delay=1000) as server:
        ann, ben = two_people(server, position)
        ben.move("ready")
        ann.settle()
        ann.move("ready", opens_with="6")
        assert (ann.view["calling"], ann.view["moves"]) == ("3", ["pass"])
        assert ann.view["move_parts"] == [{"text": "pass", "kind": "pass", "cards": []}]
        assert (ann.view["awaited"], ann.view["must_choose"]) == ([0], False)
        assert "opens_with" not in "".join(ben.received)


def test_a_slow_game_goes_on_to_the_next_persons_turn_after_everyone_has_gone(start):
    position = {"seats": [{"hand": "4 K"}, {"hand": "5 K"}, {"hand": "6 K"}]}
    with start(bot_delay=0.2) as server:
        room = server.room_at(position, ["Ann", "bot:lowest", "Ben"], settings={"slow": True})

        def status(name):
            return server.post(f"api/rooms/{room.code}/status", token=room.tokens[name])

        assert (status("Ann")["your_turn"], status("Ben")["waiting_for"]) == (True, ["Ann"])
        with server.connect(room.code, room.tokens["Ann"]) as ann:
            ann.move("4")
        wait_for(lambda: status("Ben")["your_turn"])


def test_the_daily_deal_is_the_same_for_everyone_and_cannot_be_changed(server):
    def dealt(name, day):
        player = server.host(name, daily=day, bots=["random"], settings={"hints": True})
        player.do("start")
        player.sees(lambda view: all(seat["ready"] for seat in view["seats"][1:]))
        return player

    ann, ben, cai = (
        dealt("Ann", "2026-03-01"),
        dealt("Ben", "2026-03-01"),
        dealt("Cai", "2026-03-02"),
    )
    assert ann.view == ben.view != cai.view
    assert ann.room["players"][1:] == ben.room["players"][1:]
    for player in (ann, ben):
        player.move("ready")
        assert (player.room["hints"], player.refusal("undo")) == (False, "cannot_undo")
        assert player.refusal("start", afresh=True) == "daily_fixed"
        assert player.refusal("add_bot", bot="random") == "daily_fixed"
        play_on(player)
    assert ann.view == ben.view
    left = ann.view["seats"][ann.view["idiot"]]
    assert len(ann.room["left_with"]) == left["hand_count"] + len(left["up"]) + left["down_count"]
