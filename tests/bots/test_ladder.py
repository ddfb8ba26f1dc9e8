"""The characters of the ladder, from set positions. A benchmark measures their strength."""

from itertools import pairwise
from random import Random
from typing import get_args

import pytest

from idiot import Game, bots
from idiot.bots.ladder import CHARACTERS, plays_like
from idiot.engine import sample, view_of
from idiot.lab import simulate
from idiot.room import cast
from idiot.room.types import Level
from tests.positions import position, random_rules, ranks

STOCK = "3 4 5 6 7 8 9 J"
HABITS = {
    "burner": [position("4 5 10", "9 J Q", pile="3", stock=STOCK), "10", "lowest"],
    "hoarder": [position("2 4 5", "9 J Q", pile="K", stock=STOCK), "pickup", "lowest"],
    "dozer": [position("4 5 6", "9 J Q", pile="A A 2 2 3", stock=STOCK), "4", "counter"],
}


def choice(name, game):
    return ranks(bots.make(name, seed=0).choose(game.view(game.turn)))


def test_rooms_have_every_rung_in_its_order_with_a_name_and_a_face_of_its_own():
    assert get_args(Level) == ("random", *bots.LADDER) == ("random", *cast.CHARACTERS)
    for column in zip(*cast.CHARACTERS.values(), strict=True):
        assert len(set(column)) == len(bots.LADDER) >= 8
    assert [name for name in bots.LADDER if name not in CHARACTERS] == list(bots.NAMES[1:])


@pytest.mark.parametrize("name", HABITS)
def test_a_habit_shows_where_another_bot_would_know_better(name):
    game, habit, other = HABITS[name]
    assert choice(name, game) == habit != choice(other, game)


def test_the_burner_takes_the_best_cards_into_the_hand():
    game = position("3 4 5 / 10 A 2 / 6 6 6", "7 8 9 / J Q K / 7 7 7", phase="swap")
    while (move := choice("burner", game)) != "ready":
        game.play(move)
    assert sorted(card.rank for card in game.view(0).hand) == [2, 10, 14]


def test_the_hoarder_spends_a_two_when_the_hand_has_nothing_else():
    assert choice("hoarder", position("2 / 4 5", "9 J Q", pile="K")) == "2"


def test_the_dozer_plays_as_the_counter_does_when_the_stock_has_gone():
    game = position("A K J", "/ 10 10 Q")
    assert choice("dozer", game) == choice("counter", game) != choice("lowest", game)


@pytest.mark.parametrize("name", CHARACTERS)
def test_a_character_plays_by_any_rules_and_no_hidden_card_changes_its_move(name):
    random, bot = Random(name), bots.make(name, seed=0)
    for players in 2, 3, 5:
        game = Game(players, random_rules(random, players), seed=players)
        while game.idiot is None and len(game.history) < 200:
            for view in (view for view in map(game.view, range(players)) if view.moves):
                assert bot.choose(view) in view.moves
            view = game.view(game.turn)
            assert bot.choose(view_of(sample(view, random), game.turn)) == bot.choose(view)
            game.play(bot.choose(view))
        assert game.phase != "swap"


def test_the_lab_plays_the_characters_and_the_lower_rungs_are_in_order():
    for lower, upper in pairwise(bots.LADDER[:3]):
        assert simulate([lower, upper], 100, seed=1, jobs=1).bots[0].share > 0.55
    assert simulate(["Olwen", "Mali"], 2, seed=1, jobs=1).bots[0].name == "Olwen"


def test_the_coach_takes_a_character_for_the_level_that_it_is_like():
    view = position("4 9 K", "3 5 / Q / 7", pile="3").view(0)
    assert {plays_like(name) for name in bots.LADDER} == set(bots.NAMES[1:])
    assert bots.hint(view, opponents="burner") == bots.hint(view, opponents="lowest")
