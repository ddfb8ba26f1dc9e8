"""Bots in a room. A search is off the event loop, and waits its turn however many there are."""

import pytest

from idiot.bots import LADDER
from idiot.room.cast import CHARACTERS
from idiot.service import bot_moves
from idiot.service.work import Priority
from tests.serving import play_on

POSITION = {"turn": 1, "seats": [{"hand": "4 6 8", "down": "K"}, {"hand": "5 7 9", "down": "Q"}]}


def test_under_load_every_move_of_experts_is_still_its_own(server, monkeypatch):
    stood_in = []
    monkeypatch.setattr(bot_moves, "_without_search", lambda *args: stood_in.append(args))
    monkeypatch.setitem(server.service.context.work.running, Priority.BOT, 10_000)
    room = server.room_at(POSITION, ["Ann", "bot:expert"])
    ann = server.connect(room.code, room.tokens["Ann"])
    play_on(ann)
    assert (ann.room["stage"], stood_in) == ("over", [])


def levels_played(server, level):
    room = server.room_at(POSITION, ["Ann", f"bot:{level}"])
    ann = server.connect(room.code, room.tokens["Ann"])
    play_on(ann)
    [own] = server.post(f"api/rooms/{room.code}/games", token=ann.token)["games"]
    return own["record"]["bots"], ann.room["players"][1]["name"]


@pytest.mark.parametrize("level", LADDER)
def test_every_rung_plays_in_a_room(server, level):
    assert levels_played(server, level) == ([None, level], CHARACTERS[level][0])


def test_a_game_in_which_a_search_fails_counts_as_the_bot_that_took_over(server, monkeypatch):
    def broken(*_args):
        raise RuntimeError("The kernel is damaged.")

    monkeypatch.setattr(bot_moves.searches, "best_move", broken)
    monkeypatch.setattr(bot_moves.log, "disabled", True)
    assert levels_played(server, "expert") == ([None, "tactician"], "Bryn")
