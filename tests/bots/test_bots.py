"""The built-in bots, each from set positions, and what holds for them all."""

from collections import Counter
from random import Random

import pytest

from idiot import Game, Rules, View, bots
from tests.positions import play, position, random_rules, ranks


def choice(name, game, seat=None, **options):
    view = game.view(game.turn if seat is None else seat)
    return ranks(bots.make(name, seed=0, **options).choose(view))


def swaps_made(name, game):
    made = []
    while (move := choice(name, game)) != "ready":
        made.append(move)
        game.play(move)
        assert len(made) <= game.rules.stacks + 2 * sum("stack" in each for each in made)
    return made


PUB = {"3": "wild see_through"}
LOWEST = {
    "every copy of the lowest that fits": (position("4 7 7 K 2 10", "3", pile="5"), "7 7"),
    "one 2 before a 10": (position("4 2 2 10", "3", pile="K"), "2"),
    "one 10 before picking up": (position("4 10 10", "3", pile="K"), "10"),
    "a see-through card before a 2": (position("2 3 3", "4", pile="K", powers=PUB), "3"),
    "picks up only when it must": (position("4 5", "3", pile="K"), "pickup"),
    "opens at once": (position("3 3 K", "4", phase="opening"), "3 3"),
    "adds a drawn match": (position("7 K", "4", pile="7", phase="add"), "7"),
    "brings face-up matches": (position("7 / 7 K", "4"), "7 7"),
    "flips its first card": (position("/ / 4 5", "3", pile="K"), "flip 1"),
    "tries the stock": (position("4", "3", pile="K", stock="5", try_stock=True), "try"),
    "calls low": (position("K", "4", pile="2", phase="declare", two="declare"), "call 3"),
    "takes its lowest face-up rank": (
        position("/ 9 5 5", "3", pile="K", pickup_takes_face_up=True),
        "pickup 5 5",
    ),
    "plays a set rather than pick up": (
        position("4 4 4 4", "3", pile="K", set_on_anything=True),
        "4 4 4 4",
    ),
    "tries the stock only when stuck": (position("4", "3", stock="5", try_stock="always"), "4"),
    "swaps before it stacks": (
        position("2 K A / A 10 10", "3 / K 2", phase="swap", stock="4 4", stack_face_up="any"),
        "swap 2 A",
    ),
    "stacks once no swap gains": (
        position("K A / A 10 10", "3 / K", phase="swap", stock="4 4", stack_face_up="any"),
        "stack A",
    ),
    "gives a poor card away": (
        position("5 / A", "3 / 5", phase="swap", stock="4 4", stack_face_up="any"),
        "stack 5 on 1",
    ),
}


@pytest.mark.parametrize("habit", LOWEST)
def test_the_baseline(habit):
    game, move = LOWEST[habit]
    assert choice("lowest", game) == move


@pytest.mark.parametrize("name", ["lowest", "tactician", "expert"])
def test_the_best_card_goes_face_up_first_in_place_of_the_worst(name):
    game = position("10 2 A / 4 3 5 / 6 7 8", "9 J Q / K K 9 / 6 7 8", phase="swap")
    first, second, *_ = swaps_made(name, game)
    assert first == "swap 10 3"
    # The expert may keep one good card in hand.
    assert second == "swap 2 4" or (name, second) == ("expert", "swap A 4")


@pytest.mark.parametrize("name", ["lowest", "tactician", "expert"])
def test_a_bot_that_goes_round_in_circles_turns_to_chance(name):
    def moves(*counts):
        games = (position("4 9 K", "3 5", move_count=count) for count in counts)
        bot = bots.make(name, seed=0, playouts=1)
        return Counter(bot.choose(game.view(0)) for game in games)

    assert len(moves(*range(100, 301))) == 1
    # One move in eight is random, and two in three of those differ from the usual one.
    assert 0.88 < max(moves(*range(301, 1301)).values()) / 1000 < 0.95


def test_the_baseline_puts_its_three_best_cards_face_up():
    game = position("A K 5 / Q 2 J", "3", phase="swap")
    assert swaps_made("lowest", game) == ["swap A J", "swap K Q"]


def test_the_beginner_always_plays_but_wastes_good_cards():
    view, bot = position("4 9 10", "3", pile="3").view(0), bots.make("beginner", seed=0)
    made = Counter(ranks(bot.choose(view)) for _ in range(1000))
    assert set(made) == {"4", "9", "10"}
    assert made["10"] > 300 and made["4"] > 400


@pytest.mark.parametrize("name", ["tactician", "expert"])
def test_a_thinking_bot_plays_what_the_next_players_last_card_cannot_beat(name):
    for pile in ("3 5 8 4", "3", ""):
        assert choice(name, position("4 K", "/ 9", pile=pile)) == "K"


@pytest.mark.parametrize("name", ["tactician", "expert"])
def test_a_thinking_bot_remembers_what_was_picked_up(name):
    def after_seeing(rank):
        seats = [{"hand": "5 9 K"}, {"hand": rank, "known": rank}]
        return choice(name, Game.from_position({"seats": seats, "pile": "3 3 4 4 5"}))

    assert after_seeing("Q") == "K"
    assert after_seeing("8") in ("9", "K")


def test_the_tactician_knows_what_may_follow_a_card():
    assert choice("tactician", position("4 K", "/ A", pile="3", follows={"K": "K"})) == "K"


def test_the_tactician_sheds_its_worst_card_when_nothing_stops_the_next_player():
    assert choice("tactician", position("4 K", "/ A", pile="3 5 8 4")) == "4"


def test_the_tactician_collects_a_good_pile_while_the_stock_lasts():
    stock = "3 4 5 6 7 8 9 J"
    assert choice("tactician", position("A 4 5", "3", pile="2 A 2 K", stock=stock)) == "pickup"
    assert choice("tactician", position("A 4 5", "3", pile="3 6 7 9", stock=stock)) == "A"


def test_the_expert_calls_a_rank_that_the_last_card_cannot_reach():
    game = position("2 3", "/ Q", pile="5", two="declare")
    play(game, "2")
    assert choice("expert", game) in ("call K", "call A")


@pytest.mark.parametrize(("power", "cards"), [("lower", "X K Q"), ("skip", "X / 9")])
def test_the_expert_gives_a_joker_the_power_that_stops_the_last_card(power, cards):
    powers = {"7": power, "X": "any_rank"}
    game = position(cards, "/ A", pile="5", two="reset", jokers=1, powers=powers)
    assert str(bots.make("expert", seed=0).choose(game.view(0))) == "X as 7"


def views_of_a_game(players, rules, seed):
    game, bot = Game(players, rules, seed), bots.make("beginner", seed)
    while game.idiot is None and len(game.history) < 150:
        yield from (view for view in map(game.view, range(players)) if view.moves)
        game.play(bot.choose(game.view(game.turn)))


@pytest.mark.parametrize("name", ["tactician", "expert"])
def test_the_same_view_and_seed_give_the_same_move_whatever_was_asked_before(name):
    views = list(views_of_a_game(3, Rules.preset("pub"), 1))
    views += [position("4 9 K", "3 5", move_count=count).view(0) for count in range(400, 440)]

    def answers(views, seed):
        bot = bots.make(name, seed, playouts=64)
        return [bot.choose(view) for view in views]

    sent = [View.from_dict(view.to_dict()) for view in reversed(views)]
    assert answers(views, 1) == answers(sent, 1)[::-1] != answers(views, 2)


@pytest.mark.parametrize("name", bots.NAMES)
def test_every_choice_is_legal_under_any_rules(name):
    random, bot = Random(name), bots.make(name, seed=0, playouts=48)
    for players in 2, 2, 3, 3, 4, 7, 18:
        for view in views_of_a_game(players, random_rules(random, players), players):
            assert bot.choose(view) in view.moves


def test_the_experts_swapping_comes_to_an_end_under_any_rules():
    random = Random(0)
    for seed in range(30):
        game = Game(3, random_rules(random, 3), seed)
        while game.phase == "swap":
            swaps_made("expert", game)
            game.play("ready")


@pytest.mark.parametrize("name", bots.NAMES)
def test_a_view_with_no_move_is_refused(name):
    with pytest.raises(ValueError, match="no legal move"):
        bots.make(name).choose(Game().view(None))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"name": "exprt"}, "Did you mean 'expert'"),
        ({"name": None}, "no bot called None"),
        ({"name": "expert", "playouts": 0}, "playouts must be from 1"),
        ({"name": "expert", "playouts": 1e3}, "not 1000.0"),
    ],
)
def test_a_bot_that_cannot_be_made_names_the_cause(given, cause):
    with pytest.raises(ValueError, match=cause):
        bots.make(**given)
