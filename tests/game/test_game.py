"""The library, as a bot writer meets it."""

import copy
import pickle
import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest

import idiot
from idiot import Card, Game, IllegalMove, Move, Rules, View, bots
from idiot.game import game_of, record_of, write_record
from tests.positions import play, position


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


@pytest.mark.parametrize("seat", [-1, 2, "0", True, 1.0, np.True_])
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
    assert not {"idiot.locales", "charset_normalizer", "importlib.metadata"} & set(loaded)


def test_the_version_is_the_projects():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert idiot.__version__ == project["project"]["version"]


def test_numpys_integers_are_numbers_like_any_other():
    one, three = np.int64(1), np.int8(3)
    game = Game(three, Rules(hand_size=three), seed=np.uint32(7), dealer=one)
    assert game.position() == Game(3, seed=7, dealer=1).position()
    game.play(bots.make("random", seed=one).choose(game.view(one)), seat=one)
    assert game_of(write_record(record_of(game))).history == game.history
    assert Game.from_view(game.view(one), seed=one).view(1) == game.view(1)
    assert position("5", "6", turn=one).turn == 1


@pytest.mark.parametrize(
    "call",
    [
        lambda: Game(seed=True),
        lambda: Game(dealer=True),
        lambda: Game().play("ready", seat=True),
        lambda: Game().legal_moves(True),
        lambda: bots.make("lowest", seed=True),
    ],
)
def test_true_is_not_a_number(call):
    with pytest.raises(ValueError, match="True"):
        call()


def test_cards_order_by_rank():
    assert Card("10H") > Card("9H") and Card("A") >= "K" and Card("2S") < Card("3C") <= Card("3C")
    assert sorted(map(Card, ["X", "QS", "10C", "AH", "9D"])) == ["9D", "10C", "QS", "AH", "X"]
    assert max(position("Q A 10 K", "3").view(0).hand).rank == 14


TABLE = ("7H KS / 9C / 4S", "3C 5D / AD 8H / 2C 2D")


def test_a_view_prints_as_the_table():
    assert str(position(*TABLE, pile="4C 6H", stock="JC").view(0)) == (
        "Seat 0 to play 6 or higher.\n"
        "Stock 1, burnt 39, pile 2: 4C 6H\n"
        "           hand    face up   face down\n"
        "> Seat 0   7H KS   9C        ??\n"
        "  Seat 1   ?? ??   AD 8H     ?? ??\n"
        "Moves: 7H, KS, pickup"
    )


def test_a_game_prints_every_hand_and_a_notebook_shows_cards():
    game = Game.from_position(position(*TABLE).position(), names=["Ann", "<b>Mo"])
    assert "Seat 1 <b>Mo   3C 5D" in str(game)
    assert ">3♣<" in game._repr_html_() and "&lt;b&gt;Mo" in game._repr_html_()
    assert ">7♥<" in game.view(0)._repr_html_() and "3♣" not in game.view(0)._repr_html_()


def test_an_event_prints_as_a_sentence():
    events = position("10 8 8", "3", pile="4", stock="J").play("8 8")
    assert list(map(str, events)) == ["Seat 0 plays two 8s.", "Seat 0 draws 1 card."]


def test_a_seat_can_be_told_all_that_it_has_seen():
    game = position("5 8 9", "6 7 K", stock="JC QC AC")
    told = play(game, "5", "6")
    assert game.events(1) == [event.seen_by(1) for event in told] != told
    assert [event.cards for event in game.events(0) if event.type == "draw"] == [("JC",), ()]
    game.events(0)[0].cards = ()
    assert game.events(0, since=2) == [] and game.events(0)[0].cards
    assert game.play("8") == game.events(0, since=2) == game.copy().events(0, since=2)


def test_the_released_game_is_written_as_the_first_release_wrote_it():
    assert len(Rules.preset("pub").to_dict()) == 20
    assert Rules(ending="first").to_dict() == Rules().to_dict() | {"ending": "first"}
    assert not {"places", "only", "warnings"} & Game().view(0).to_dict().keys()


def test_a_view_from_a_newer_release_is_read_as_far_as_it_can_be():
    view = position("5 9", "8", jokers=1, powers={"7": "lower"}).view(0)
    data = view.to_dict()
    data["rules"] |= {"suits_matter": True, "ending": "sudden"}
    data["rules"]["powers"]["4"] = "teleport"
    data["moves"].append("teleport 4")
    assert View.from_dict(data) == view
