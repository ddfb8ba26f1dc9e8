"""Every finished game is kept."""

import json
import time

import pytest

from idiot.game import game_of
from idiot.service import board
from tests.serving import play_on


def called_game(host):
    host.do("start")
    host.do("call_game")


def tallies(lines):
    return {line["name"]: (line["hats"], line["games"]) for line in lines}


def test_a_game_is_kept_with_its_date_its_finishing_order_and_its_record(server):
    ann = server.host(bots=["lowest", "lowest"], rules={"stacks": 1})
    assert ann.do("history") == {"tonight": [], "all_time": [], "games": []}
    began = time.time()
    ann.do("start")
    ann.do("start", afresh=True)
    play_on(ann)
    called_game(ann)
    second, first = ann.do("history")["games"]
    assert (first["number"], second["number"]) == (1, 2), "an abandoned deal has no number"
    assert [line["hat"] for line in ann.room["board"]] == [first["hat"], second["hat"]]
    assert began - 60 < first["ended"] <= second["ended"]
    game = game_of(json.dumps(ann.do("record", number=1)["record"]).encode())
    assert [each["name"] for each in first["places"]] == [game.names[s] for s in game.places]
    assert ann.refusal("record", number=3) == "no_record"


def test_someone_who_leaves_stays_on_the_board_and_comes_back_to_their_tally(server):
    position = {"seats": [{"hand": "4"}, {"hand": "5"}, {"hand": "6 7"}]}
    room = server.room_at(position, ["Ann", "bot:lowest", "Ben"])
    ann, ben = (server.connect(room.code, token) for token in room.tokens.values())
    ann.do("call_game")
    before = ann.do("history")["all_time"]
    ben.ask("leave")
    called_game(ann)
    assert ann.do("history")["all_time"][-1] == before[-1]
    ben = server.join(ann.code, "Ben")
    assert (ben.me, ben.player("Ben")["losses"]) == (before[-1]["player"], 1)


@pytest.mark.not_in_worker
def test_the_board_tells_tonight_from_all_time_and_gives_its_games_in_pages(server, monkeypatch):
    monkeypatch.setattr(board, "GAMES_AT_A_TIME", 2)
    ann, clock = server.host(bots=["lowest"]), server.service.context.clock
    for _ in range(2):
        called_game(ann)
    monkeypatch.setattr(clock, "now", lambda: time.time() + 7 * 24 * 3600)
    assert ann.do("history")["tonight"] == []
    called_game(ann)
    now = ann.do("history")
    assert (tallies(now["tonight"])["Ann"][1], tallies(now["all_time"])["Ann"][1]) == (1, 3)
    assert sum(line["hats"] for line in now["all_time"]) == 3
    pages = now["games"] + ann.do("history", before=2)["games"]
    assert [game["number"] for game in pages] == [3, 2, 1]


def test_a_mended_name_is_mended_in_every_earlier_game(server):
    ann = server.host()
    rude = server.join(ann.code, "Poo")
    called_game(ann)
    ann.do("rename", player=rude.me, name="Ben")
    for gone in False, True:
        if gone:
            rude.ask("leave")
            ann.do("add_bot", bot="lowest")
            called_game(ann)
        own = server.post(f"api/rooms/{ann.code}/games", token=ann.token)
        for shown in map(str, [ann.do("history"), ann.do("record", number=1), own]):
            assert ("Poo" in shown, "Ben" in shown) == (False, True)
        assert "Poo" not in str(ann.room)


def test_a_renamed_bot_keeps_its_one_line(server):
    ann = server.host(bots=["lowest"])
    called_game(ann)
    ann.do("rename", player=ann.room["players"][1]["id"], name="Robo")
    called_game(ann)
    assert [(line["name"], line["games"]) for line in ann.do("history")["all_time"]] == [
        ("Ann", 2),
        ("Robo", 2),
    ]


def test_a_struck_game_counts_nowhere_and_later_games_keep_their_numbers(server):
    ann = server.host(bots=["lowest"])
    for _ in range(3):
        called_game(ann)
    ann.do("strike", number=2)
    now = ann.do("history")
    assert [game["number"] for game in now["games"]] == [3, 1]
    assert [line["games"] for line in now["all_time"]] == [2, 2]
    assert sum(player["losses"] for player in ann.room["players"]) == 2
    own = server.post(f"api/rooms/{ann.code}/games", token=ann.token)
    assert ([each["game"]["number"] for each in own["games"]], own["through"]) == ([1, 3], 3)


def test_a_device_that_has_copied_its_games_learns_what_was_struck_or_renamed_since(server):
    ann = server.host(bots=["lowest"])
    for _ in range(2):
        called_game(ann)
    me, bot = (player["id"] for player in ann.room["players"])
    server.join(ann.code, "Not in them")
    ann.do("strike", number=2)
    ann.do("rename", player=bot, name="Robo")
    own = server.post(f"api/rooms/{ann.code}/games", token=ann.token, after=2)
    assert (own["games"], own["struck"], own["names"]) == ([], [2], {me: "Ann", bot: "Robo"})


def test_a_bot_at_a_new_level_does_not_take_over_the_last_characters_games(server):
    ann = server.host(bots=["beginner"])
    called_game(ann)
    ann.do("set_bot", player=ann.room["players"][1]["id"], bot="expert")
    called_game(ann)
    lines = {line["name"]: line["games"] for line in ann.do("history")["all_time"]}
    assert lines == {"Ann": 2, "Rufus": 1, "Madog": 1}
    own = server.post(f"api/rooms/{ann.code}/games", token=ann.token)
    assert [each["record"]["names"][1] for each in own["games"]] == ["Rufus", "Madog"]
    assert list(own["names"].values()) == ["Ann"]
