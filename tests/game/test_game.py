"""The library, as a bot writer meets it."""

import copy
import pickle
import subprocess
import sys

import pytest

from idiot import Game, IllegalMove, Move, bots
from tests.positions import position


def test_a_seed_fixes_the_deal():
    assert Game(3, seed=7).position() == Game(3, seed=7).position() != Game(3, seed=8).position()
    assert Game(3).position() != Game(3).position()


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_independent(clone):
    game = position("5 9", "8 K")
    twin = clone(game)
    twin.play("5")
    assert (game.turn, game.history) == (0, ())
    assert (twin.turn, len(twin.history)) == (1, 1)


def test_a_move_that_was_legal_before_is_checked_again():
    game = position("5 9", "8 K")
    five = game.legal_moves()[0]
    game.play(five)
    with pytest.raises(IllegalMove):
        game.play(five)


def test_changing_the_list_of_moves_makes_nothing_legal():
    game = position("5 9", "8 K")
    moves = game.legal_moves()
    moves.append(Move.parse("AS"))
    with pytest.raises(IllegalMove):
        game.play(moves[-1])


@pytest.mark.parametrize("seat", [-1, 2, "0"])
def test_only_real_seats_have_views(seat):
    with pytest.raises(ValueError, match="no seat"):
        Game(2).view(seat)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [({"dealer": 2}, "dealer"), ({"names": ["Ann"]}, "2 strings"), ({"rules": "pub"}, "preset")],
)
def test_bad_arguments_name_the_cause(keys, cause):
    with pytest.raises(ValueError, match=cause):
        Game(2, **keys)


def test_replay_goes_through_every_position():
    game, bot = Game(2, seed=3), bots.make("lowest", seed=1)
    seen = [game.position()]
    while game.idiot is None:
        game.play(bot.choose(game.view(game.turn)))
        seen.append(game.position())
    assert [step.position() for step in list(game.replay())] == seen


def test_games_dealt_from_one_view_differ_by_seed():
    view = Game(3, seed=1).view(0)
    deals = [Game.from_view(view, seed=seed).position() for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]


def test_importing_the_library_loads_nothing_heavy():
    program = "import sys, idiot; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "idiot.engine" in loaded
    assert not {"numba", "starlette", "sqlalchemy", "idiot.server", "fluent"} & set(loaded)
