"""The library, as a bot writer meets it."""

import copy
import pickle
import subprocess
import sys
import tomllib
from dataclasses import fields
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
    assert not {"idiot.locales", "bs4", "importlib.metadata"} & set(loaded)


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


def test_a_game_called_on_a_last_card_tells_that_its_player_went_out():
    game = position("9", "4", "5 6", powers={"9": "choose"})
    game.play("9")
    called = game_of(write_record(record_of(game)._replace(called=True)))
    assert [event.type for event in called.events(None)] == ["play", "out", "over"]


def test_every_rule_is_written_whatever_its_value():
    assert list(Rules().to_dict()) == [field.name for field in fields(Rules)]
    assert Rules(ending="first").to_dict() == Rules().to_dict() | {"ending": "first"}


def test_a_view_that_has_moves_keeps_its_pickups_as_data():
    game = position("4 5", "6 K", pile="9")
    play(game, "pickup", "K")
    view = game.view(0)
    assert View.from_dict(view.to_dict()).pickups.keys == view.pickups.keys != ()
    assert "pickups" not in game.view(1).to_dict() | game.view(None).to_dict()


def test_a_view_ignores_a_key_that_it_does_not_know():
    view = position("5 9", "8").view(0)
    assert View.from_dict(view.to_dict() | {"weather": "fine"}) == view


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ({"hand_sise": 4}, "Did you mean 'hand_size'"),
        ({"ending": "sudden"}, "ending can't be 'sudden'"),
        ({"powers": {"4": "teleport"}}, "no power called 'teleport'"),
    ],
)
def test_a_view_with_an_unknown_rule_is_refused(rule, cause):
    data = position("5 9", "8").view(0).to_dict()
    data["rules"] |= rule
    with pytest.raises(ValueError, match=cause):
        View.from_dict(data)


def test_a_view_with_an_unknown_move_is_refused():
    data = position("5 9", "8").view(0).to_dict()
    data["moves"].append("teleport 4")
    with pytest.raises(ValueError, match="'teleport 4' is not a move"):
        View.from_dict(data)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("7H 7S", {"kind": "play", "cards": ["7H", "7S"]}),
        ("flip 2", {"kind": "flip", "cards": [], "place": 2}),
        ("call Q", {"kind": "call", "cards": [], "rank": "Q"}),
        ("stack 5H on 0", {"kind": "stack", "cards": ["5H"], "onto": 0}),
    ],
)
def test_a_move_gives_its_parts(text, parts):
    assert Move.parse(text).to_dict() == {"text": text, **parts}


def test_a_view_says_who_is_awaited_and_who_must_choose():
    game = Game.from_position({"phase": "swap", "seats": [{"hand": "4 K"}, {"hand": "3 K"}]})

    def asked():
        views = [game.view(seat).to_dict() for seat in (0, 1, None)]
        assert all([m["text"] for m in view["move_parts"]] == view["moves"] for view in views)
        return views[2]["awaited"], [view["seat"] for view in views if view["must_choose"]]

    seen = [asked()]
    for move in "ready", "ready", "pass":
        game.play(move)
        seen.append(asked())
    assert seen == [([0, 1], [0, 1]), ([1], [1]), ([0], []), ([1], [1])]


def test_the_calling_order_has_the_wild_cards_last_if_they_may_not_open():
    order = Game(rules=Rules(wild_opens=False)).view(0).to_dict()["calling_order"]
    assert " ".join(order) == "3 4 5 6 7 8 9 J Q K A 10 2"
