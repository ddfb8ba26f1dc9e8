"""`expert` searches off the event loop, and waits its turn however many others are searching."""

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
