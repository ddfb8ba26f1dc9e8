"""The worked cases: a position, some moves, and what must follow."""

import json
from pathlib import Path

import pytest

from idiot import Game
from tests.positions import legal, pile, play, ranks

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_case(case):
    game = Game.from_position(case["position"])
    play(game, *case["moves"])
    after = game.position()
    found = {
        "phase": game.phase,
        "turn": game.turn,
        "idiot": game.idiot,
        "pile": pile(game),
        "stock": ranks(after["stock"]),
    }
    for key, expected in case["expect"].items():
        if key == "legal":
            assert sorted(legal(game)) == sorted(expected)
        elif key in ("hands", "up", "down"):
            for seat, cards in expected.items():
                held = ranks(after["seats"][int(seat)][key.removesuffix("s")])
                assert sorted(held.split()) == sorted(cards.split())
        else:
            assert found[key] == expected
