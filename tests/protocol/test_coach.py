"""Hints, replays and reviews."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from idiot import Game, Rules, bots
from idiot.bots import searches
from idiot.bots.coach import hints
from idiot.game import RECORD_LIMIT, record_of, write_record
from idiot.protocol import REPLAY_FRAMES
from idiot.service import limits
from tests.serving import serve, wait_for

# The second player's one card is face up. The king keeps it from going, and the 4 does not.
CLOSE_CALL = {"pile": "3C", "seats": [{"hand": "4C KC"}, {"up": "9C"}]}


def hint(server, room, name="Ann", **body):
    body = {"token": room.tokens.get(name, name), **body}
    return server.http.post(f"api/rooms/{room.code}/hint", json=body).json()


def send(server, route, record, **query):
    file = write_record(record_of(record)) if isinstance(record, Game) else record
    file = json.dumps(file) if isinstance(file, dict) else file
    return server.http.post(f"api/records/{route}", content=file, params=query).json()


def as_data(game):
    return json.loads(write_record(record_of(game)))


def thrown_away():
    game = Game.from_position(CLOSE_CALL, names=["Ann", "Ben"])
    game.play("4")
    game.play("9")
    return game


def played_out(game):
    bot = bots.make("beginner", seed=1)
    while game.idiot is None:
        game.play(bot.choose(game.view(game.turn)))
    return game


def test_a_hint_gives_the_best_move_and_the_chance_after_each(server):
    answer = hint(server, server.room_at(CLOSE_CALL))
    assert (answer["move"], answer["excuse"], answer["choices"][0]["move"]) == ("KC", None, "KC")
    chances = {choice["move"]: choice["chance"] for choice in answer["choices"]}
    assert chances == {"KC": 0, "4C": 1, "pickup": 1}
    assert answer["reason"] == {"code": "face_up_cannot", "args": {"rank": "K"}}


def test_a_hint_knows_which_bots_are_at_the_table(server):
    seats = [{"hand": "2C 10C AC", "up": "3C 4C 5C"}, {"hand": "6C 7C 8C", "up": "9C JC QC"}]
    game = Game.from_position({"phase": "swap", "stock": "3D 6D 9D KD", "seats": seats})
    answer = hint(server, server.room_at(game.position()))
    [person, bot] = answer["opponents"]
    expected = bots.hint(game.view(0), opponents=bot)
    assert person is None and bot not in (None, "expert")
    assert answer["choices"][0]["chance"] == round(expected.choices[0].chance, 4)
    assert answer["steps"] == [str(step) for step in expected.steps] != []
    assert answer["layout"] == list(expected.layout)


def test_a_review_may_be_told_which_seats_were_bots(server):
    game = Game(2, seed=1)
    equals, easy = (
        send(server, "review", game, **query)["outlook"][0]["chances"][0]
        for query in ({}, {"opponents": "person,lowest"})
    )
    assert easy < 0.2 < equals
    for wrong in "lowest", "person,clever":
        assert send(server, "review", game, opponents=wrong)["code"] == "malformed"


def test_a_hint_is_the_same_whatever_the_hidden_cards_are(server):
    def hint_when(hand, down, stock):
        seats = [{"hand": "5C 8C KC", "down": down}, {"hand": hand, "up": "QC"}]
        return hint(server, server.room_at({"pile": "4C", "stock": stock, "seats": seats}))

    first = hint_when("3D 6D", "AS", "10H 7H")
    assert len(first["choices"]) == 4
    assert first == hint_when("AS 10H", "3D", "7H 6D")


def test_hints_are_for_the_player_to_move_where_the_host_allows_them(server):
    room = server.room_at(CLOSE_CALL, ["Ann", "Ben"])
    assert hint(server, room)["code"] == "hints_off"
    ann = server.connect(room.code, room.tokens["Ann"])
    ann.do("configure", hints=True)
    assert hint(server, room)["move"] == "KC"
    assert hint(server, room, "Ben")["code"] == "not_your_turn"
    assert hint(server, room, "Ben", seat=0)["code"] == "not_your_seat"
    assert hint(server, room, "a stranger")["code"] == "bad_token"
    watcher = server.post(f"api/rooms/{room.code}/watch")["token"]
    assert hint(server, room, watcher)["code"] == "not_your_seat"
    ann.do("abandon")
    assert hint(server, room)["code"] == "no_game"


def test_a_shared_device_says_whose_hint_it_wants(server):
    room = server.room_at(CLOSE_CALL, ["Ann", "+Ben"], settings={"hints": True})
    assert hint(server, room)["code"] == "seat_needed"
    assert hint(server, room, seat=0)["move"] == "KC"


def test_a_replay_shows_every_card_of_every_position_a_stretch_at_a_time(server):
    game = played_out(Game(12, Rules.preset("pub"), seed=3))
    last = len(game.history)
    assert last > REPLAY_FRAMES
    answers = [send(server, "replay", game, first=n) for n in range(0, last + 1, REPLAY_FRAMES)]
    assert {(answer["last"], *answer["names"]) for answer in answers} == {(last, *game.names)}
    frames = [frame for answer in answers for frame in answer["frames"]]
    for frame, then in zip(frames, game.replay(), strict=True):
        assert frame["view"] == then.view(None).to_dict()
        for hidden, seat in zip(frame["hidden"], then.position()["seats"], strict=True):
            assert sorted(hidden["hand"]) == sorted(seat["hand"].split())
            assert hidden["down"] == seat["down"].split()
    assert send(server, "replay", game, first=last + 1)["frames"] == []


def test_a_called_game_ends_on_a_frame_of_its_own(server):
    called = as_data(Game.from_position(CLOSE_CALL)) | {"called": True}
    answer = send(server, "replay", called)
    assert (answer["last"], answer["frames"][1]["events"][0]["how"]) == (1, "called")
    assert send(server, "review", called)["outlook"][-1]["chances"] == [1, 0]


def test_a_review_names_the_move_that_threw_the_game_away(server):
    answer = send(server, "review", thrown_away(), seat=0)
    [mistake] = answer["mistakes"]
    assert (mistake["number"], mistake["phase"]) == (1, "play")
    assert (mistake["played"]["move"], mistake["played"]["chance"]) == ("4C", 1)
    assert (mistake["better"]["move"], mistake["better"]["chance"]) == ("KC", 0)
    assert answer["outlook"][-1] == {"after": 2, "chances": [1, 0]}
    assert send(server, "review", thrown_away(), seat=1)["mistakes"] == []


def test_a_review_comes_in_parts_if_asked(server):
    game = Game.from_position({"pile": "3C", "seats": [{"hand": "4C QC"}, {"hand": "7C KC"}]})
    for move in "pickup", "K", "pickup", "7":
        game.play(move)
    whole, first = send(server, "review", game), send(server, "review", game, turns=1)
    rest = send(server, "review", game, turns=1, first=first["next"])
    assert [each["next"] for each in (whole, first, rest)] == [None, 2, None]
    lines = [[point["chances"][0] for point in each["outlook"]] for each in (whole, first, rest)]
    assert lines[0] == lines[1] + lines[2]
    assert send(server, "review", game, first=99)["outlook"] == []


def test_the_opinion_behind_a_hint_is_kept_for_the_review(server, monkeypatch):
    asked, evaluate = [], hints.evaluate
    monkeypatch.setattr(hints, "evaluate", lambda *given: asked.append(given) or evaluate(*given))
    start = {"pile": "5C", "seats": [{"hand": "6C KC"}, {"up": "9C"}]}
    hinted = hint(server, server.room_at(start, ["Ann", "Ben"], settings={"hints": True}))
    [point] = send(server, "review", Game.from_position(start))["outlook"]
    assert (point["chances"][0], len(asked)) == (hinted["choices"][0]["chance"], 1)


def test_the_replay_of_a_private_swap_shows_the_face_up_cards(server):
    game = Game(2, Rules(private_swap=True), seed=1)
    game.play(game.legal_moves(0)[0], 0)
    frame = send(server, "replay", game)["frames"][1]
    for seat, shown in enumerate(frame["view"]["seats"]):
        assert (shown["up"], shown.get("hidden_up")) == (list(game.view(seat).seats[seat].up), None)
    assert [event["type"] for event in frame["events"]] == ["swap"]


def test_names_in_a_file_are_made_fit_to_show(server):
    names = ["x" * 5000, "\x1b \u202e"]
    assert send(server, "replay", as_data(thrown_away()) | {"names": names})["names"] == [
        "x" * 24,
        "2",
    ]


@pytest.mark.parametrize("route", ["replay", "review"])
def test_a_bad_record_is_refused_with_the_cause(server, route):
    record = as_data(thrown_away())
    damaged = send(server, route, record | {"moves": [record["moves"][0]] * 2})
    assert (damaged["code"], damaged["args"]["number"]) == ("record_move", 2)
    assert "damaged at move 2" in damaged["message"]
    odd = "\ud800"
    files = [
        (record | {"version": 2}, "record_newer"),
        (record | {"moves": [{"seat": 0, "move": odd}]}, "record_damaged"),
        (record | {"moves": [{"seat": odd, "move": "4"}]}, "record_damaged"),
        (record | {"rules": {odd: odd}}, "record_damaged"),
        (record | {"start": {"seats": [{"hand": odd}] * 2}}, "record_damaged"),
        (record | {"format": odd}, "record_damaged"),
        (b"", "record_damaged"),
        (b"\x89PNG\0\xff", "record_damaged"),
        (b"[" * 20_000, "record_damaged"),
        (b" " * (RECORD_LIMIT + 1), "record_too_big"),
    ]
    assert [send(server, route, file)["code"] for file, _ in files] == [code for _, code in files]
    assert send(server, route, record, first="-1", seat="one")["code"] == "malformed"


def test_a_review_needs_a_seat_of_the_game_and_a_game_that_is_not_endless(server):
    assert send(server, "review", thrown_away(), seat=2)["code"] == "no_such_seat"
    seats = [{"hand": "4", "up": "5"}, {"hand": "6"}]
    swaps = [{"seat": 0, "move": move} for move in ("swap 4 5", "swap 5 4")]
    start = {"phase": "swap", "seats": seats}
    endless = as_data(thrown_away()) | {"start": start, "moves": swaps * 6001}
    assert send(server, "review", endless)["code"] == "too_long_to_review"
    # It is refused before its moves are looked at.
    unplayable = endless | {"moves": [{"seat": 0, "move": "flip 1"}] * 12_001}
    assert send(server, "review", unplayable)["code"] == "too_long_to_review"
    assert send(server, "replay", endless, first=12_000)["last"] == 12_002


def test_a_position_too_large_for_the_kernel_is_replayed_but_not_reviewed(server):
    crowded = {"hand": "3", "up": "4", "down": "3 4 5 6 7 8 9 10 J Q K A 2"}
    game = Game.from_position({"phase": "swap", "seats": [crowded, {"hand": "5"}]})
    game.play("ready")
    assert send(server, "review", game)["code"] == "cannot_review"
    assert send(server, "replay", game)["last"] == 1
    with pytest.raises(ValueError, match="cannot be searched"):
        bots.hint(game.view(1))


def test_games_and_hints_go_on_while_reviews_wait_their_turn(start, monkeypatch):
    release, review = threading.Event(), searches.review

    def slow_review(*arguments):
        while not release.is_set():
            yield None
        return (yield from review(*arguments))

    monkeypatch.setattr(searches, "review", slow_review)
    with start() as server, ThreadPoolExecutor(4) as askers:
        asked = [askers.submit(send, server, "review", thrown_away()) for _ in range(4)]
        try:
            wait_for(lambda: any(each.done() for each in asked))
            room = server.room_at(CLOSE_CALL)
            assert hint(server, room)["excuse"] is None
            assert send(server, "replay", thrown_away())["last"] == 2
            server.connect(room.code, room.tokens["Ann"]).move("K")
        finally:
            release.set()
        assert sorted(str(each.result()["excuse"]) for each in asked) == ["None"] * 3 + ["busy"]


def test_each_address_has_its_ration(tmp_path, monkeypatch):
    for allowance, burst in {"hints": 2, "reviews": 1, "record_readings": 6}.items():
        monkeypatch.setattr(limits, allowance, lambda burst=burst: limits.PerAddress(burst, 0))
    with serve(tmp_path, trusted_proxies=("127.0.0.1",)) as server:
        room, game = server.room_at(CLOSE_CALL), thrown_away()
        padded = write_record(record_of(game)) + b" " * 2 * limits.BYTES_TO_A_READING
        for address in ("192.0.2.1", "192.0.2.2"):
            server.http.headers["x-forwarded-for"] = address
            answers = [
                *(hint(server, room) for _ in range(3)),
                *(send(server, "review", game) for _ in range(2)),
                *(send(server, "replay", padded) for _ in range(2)),
            ]
            refused = [answer.get("code") == "too_fast" for answer in answers]
            assert refused == [False, False, True, False, True, False, True]
