"""Cases kept as data: a position, some moves, and what must follow.

cases.json is this project's own. peer-cases.json has the facts of two other programs' tests, and
published-rules.json has versions that people have published, model-labelled from those pages. Each
entry gives its source.
"""

import json
from pathlib import Path

import pytest

from idiot import Game, IllegalMove, Rules, bots
from idiot.game import game_of, record_of, write_record
from tests.positions import legal, pile, play, ranks


def each_of(name):
    cases = json.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["name"])


@each_of("cases.json")
def test_worked_case(case):
    game = Game.from_position(case["position"])
    play(game, *case["moves"])
    check(game, case["expect"])


@each_of("peer-cases.json")
def test_another_program_agrees(case):
    game, refused = Game.from_position(case["position"], Rules.from_dict(case["rules"])), False
    try:
        for move in case["moves"]:
            game.play(**move) if isinstance(move, dict) else game.play(move)
    except IllegalMove:
        refused = True
    check(game, case["expect"], refused=refused)


@each_of("published-rules.json")
def test_a_published_version_plays_to_the_end_and_is_saved(case):
    rules = Rules.from_dict(case["rules"])
    for players in [case["players"]] if "players" in case else [2, 3, 5]:
        game, bot = Game(players, rules, seed=players), bots.make("lowest", seed=1)
        while game.idiot is None:
            events = game.play(bot.choose(game.view(game.turn)))
        assert events[-1].how == rules.ending
        assert game_of(write_record(record_of(game))).places == game.places


@pytest.mark.parametrize(
    ("preset", "version"),
    [
        ("pagat", "pagat"),
        ("bicycle", "bicycle"),
        ("zweeds_pesten", "dutch-zweeds-pesten"),
        ("vandtia_stacking", "vandtia-b"),
    ],
)
def test_a_preset_is_its_published_version(preset, version):
    published = {case["name"]: case["rules"] for case in each_of("published-rules.json").args[1]}
    assert Rules.preset(preset) == Rules.from_dict(published[version])


def check(game, expect, **more):
    after = game.position()
    found = {
        "phase": game.phase,
        "turn": game.turn,
        "idiot": game.idiot,
        "pile": pile(game),
        "stock": ranks(after["stock"]),
        "direction": after.get("direction", 1),
        **more,
    }
    for key, expected in expect.items():
        if key == "legal":
            assert sorted(legal(game)) == sorted(expected)
        elif key in ("hands", "up", "down"):
            for seat, cards in expected.items():
                held = ranks(after["seats"][int(seat)][key.removesuffix("s")])
                assert sorted(held.split()) == sorted(cards.split())
        else:
            assert found[key] == expected
