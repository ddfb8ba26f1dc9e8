"""`expert` searches off the event loop, and `tactician` moves when too many are waiting."""

from collections import Counter

import pytest

from idiot.service import limits
from tests.serving import play_on

POSITION = {"turn": 1, "seats": [{"hand": "4 6 8", "down": "K"}, {"hand": "5 7 9", "down": "Q"}]}


@pytest.mark.parametrize(("waiting", "outcome"), [(16, "searched"), (0, "busy")])
def test_a_game_against_expert_ends(server, monkeypatch, waiting, outcome):
    counted = Counter()
    monkeypatch.setattr(limits, "WAITING_TO_SEARCH", waiting)
    monkeypatch.setattr(
        server.service.context.metrics, "expert_moved", lambda o: counted.update([o])
    )
    room = server.room_at(POSITION, ["Ann", "bot:expert"])
    ann = server.connect(room.code, room.tokens["Ann"])
    play_on(ann)
    assert (ann.room["stage"], list(counted)) == ("over", [outcome])
