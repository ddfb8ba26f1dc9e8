"""Each power, and each place where two of them meet."""

import pytest

from idiot import Rules
from tests.positions import hand, legal, pile, play, position

GLASS = {"3": "wild see_through"}


def four(first, **keys):
    return position(first, "4 J", "4 Q", "4 A", **keys)


def test_a_wild_card_goes_on_anything_and_then_counts_as_its_rank():
    game = position("5 K", "4 6", pile="A", powers={"5": "wild"})
    game.play("5")
    assert legal(game) == ["6", "pickup"]


def test_a_table_of_powers_replaces_the_default_and_ranks_run_from_two_to_ace():
    rules = Rules(powers={})
    assert legal(position("2 9 10 J", "4", pile="10", rules=rules)) == ["10", "J", "pickup"]
    assert legal(position("2 3", "4", pile="3", rules=rules)) == ["3", "pickup"]


def test_a_burn_card_that_is_not_wild_must_fit():
    assert legal(position("8", "4", pile="9", powers={"8": "burn"})) == ["pickup"]
    game = position("8 K", "4", pile="7", powers={"8": "burn"})
    game.play("8")
    assert pile(game) == ""


def test_lower_takes_its_rank_or_lower_or_wild_and_binds_for_one_card():
    game = position("2 4 7 8 10", "3 9", pile="7", powers={"7": "lower"})
    assert legal(game) == ["2", "4", "7", "10", "pickup"]
    game.play("4")
    assert legal(game) == ["9", "pickup"]


@pytest.mark.parametrize(
    ("cards", "moves"), [("9 3 3", ["K"]), ("3", ["4", "K"]), ("7 3", ["4"]), ("A 2 3", ["4", "K"])]
)
def test_the_card_beneath_a_see_through_one_decides(cards, moves):
    game = position("4 K", "5", pile=cards, powers=GLASS | {"7": "lower"})
    assert legal(game) == [*moves, "pickup"]


def test_a_called_rank_binds_through_a_see_through_card():
    game = position("2 5 K", "3 4", two="declare", powers=GLASS)
    play(game, "2", "call 9", "3")
    assert legal(game) == ["K", "pickup"]


def test_a_call_has_no_power_and_joins_no_run():
    game = position("2 5", "4 7 7 7 K", two="declare", powers={"7": "lower"})
    play(game, "2", "call 7")
    assert legal(game) == ["7", "7 7", "7 7 7", "K", "pickup"]
    game.play("7 7 7")
    assert pile(game) == "2 7 7 7"


def test_see_through_cards_break_a_run_and_make_their_own():
    broken = position("9 K", "4", pile="9 9 9 3", powers=GLASS)
    broken.play("9")
    own = position("3 K", "4", pile="9 3 3 3", powers=GLASS)
    own.play("3")
    assert (pile(broken), pile(own)) == ("9 9 9 3 9", "")


def test_see_through_cards_do_not_repeat_other_effects():
    game = four("3 K", pile="8", powers=GLASS | {"8": "skip reverse"})
    game.play("3")
    assert game.turn == 1


def test_a_joker_is_wild_and_see_through_unless_listed():
    game = position("X 5", "4 A", pile="K", jokers=1)
    game.play("X")
    assert legal(game) == ["A", "pickup"]


def test_anything_goes_on_a_joker_that_is_not_see_through():
    game = position("X 5", "4 A", pile="K", jokers=1, powers={"X": []})
    game.play("X")
    assert legal(game) == ["4", "A", "pickup"]


def test_jokers_are_called_last_whatever_the_powers():
    game = position("X", "X", phase="opening", calling="A", jokers=2, rules=None, powers=GLASS)
    calls = [event.rank for event in play(game, *["pass"] * 6) if event.type == "calling"]
    assert calls == [2, 15, 3]


def test_give_hands_the_pile_to_the_next_player_and_the_one_after_leads():
    game = four("X K 9", pile="5 7", stock="X", jokers=1, powers={"X": "give"})
    game.play("X")
    assert (game.phase, game.turn, pile(game), hand(game, 1)) == ("play", 2, "", "4 5 7 J")
    assert game.view(None).burnt.count("X") == 1
    assert len(game.view(None).seats[1].known) == 2


def test_with_two_players_the_giver_leads():
    game = position("9 K", "4", pile="5", powers={"9": "give"})
    game.play("9")
    assert game.turn == 0


@pytest.mark.parametrize(
    ("powers", "taker", "turn"), [("reverse", 3, 2), ("skip", 1, 3), ("again", 1, 0)]
)
def test_give_with_another_power(powers, taker, turn):
    game = four("9 K", pile="5", powers={"9": f"give {powers}"})
    assert [event.seat for event in game.play("9") if event.type == "pickup"] == [taker]
    assert game.turn == turn


@pytest.mark.parametrize(("count", "turn"), [(1, 2), (2, 3), (3, 0), (5, 0)])
def test_each_skip_passes_one_player_but_never_its_own(count, turn):
    game = four("8 8 8 8 8 K", powers={"8": "skip"}, run_to_burn=0)
    game.play("8 " * count)
    assert game.turn == turn


def test_a_skip_counts_only_players_who_are_in():
    game = position("8 K", "", "4", "5", powers={"8": "skip"})
    game.play("8")
    assert game.turn == 3


@pytest.mark.parametrize(("power", "cards"), [("again", "8"), ("skip", "8 8 8")])
def test_a_turn_that_would_come_to_a_player_who_is_out_goes_to_the_next(power, cards):
    game = four(cards, powers={"8": power})
    game.play(cards)
    assert game.turn == 1


def test_again_is_a_whole_turn():
    game = four("8 5 K", powers={"8": "again"})
    game.play("8")
    assert (game.turn, legal(game)) == (0, ["K", "pickup"])


@pytest.mark.parametrize(("cards", "turns"), [("9", [3, 2]), ("9 9", [1, 2])])
def test_each_reverse_turns_the_direction_round(cards, turns):
    game = four("9 9 K", powers={"9": "reverse"})
    assert [(game.play(move), game.turn)[1] for move in (cards, "pickup")] == turns


def test_a_reverse_comes_before_a_skip():
    game = position("9 K", "3", "4", "5", "7", powers={"9": "skip reverse"})
    game.play("9")
    assert game.turn == 3


@pytest.mark.parametrize("power", ["skip", "again", "reverse", "give", "reset"])
def test_a_burn_cancels_the_other_effects(power):
    game = four("9 K", pile="9 9 9", powers={"9": power})
    game.play("9")
    assert (game.phase, game.turn, game.view(None).direction) == ("play", 1, 1)
    assert hand(game, 1) == "4 J"


def test_a_drawn_match_that_burns_cancels_the_whole_play():
    game = four("9 K K", pile="9 9", stock="9", powers={"9": "skip reverse"})
    play(game, "9", "9")
    assert (game.turn, game.view(None).direction) == (1, 1)


@pytest.mark.parametrize(
    ("power", "move", "turn"),
    [("skip", "9", 3), ("skip", "pass", 2), ("reverse", "9", 1), ("reverse", "pass", 3)],
)
def test_drawn_matches_count_as_cards_of_the_play(power, move, turn):
    game = four("9 K K", stock="9", powers={"9": power})
    play(game, "9", move)
    assert game.turn == turn


@pytest.mark.parametrize(("cover", "turn"), [("K", 2), ("8", 3), ("9", 0), ("10", 1)])
def test_a_covered_cards_effects_add_to_its_covers(cover, turn):
    game = four("2 8 9 10 K", powers={"2": "wild reset skip", "8": "skip", "9": "again"})
    play(game, "2", cover)
    assert game.turn == turn
