"""Who leads after a pick-up, how face-up cards reach the hand, and see-through cards alone."""

import pytest

from tests.positions import hand, legal, play, position, refusal

CLEAR = {"8": "wild see_through", "J": "wild see_through"}


@pytest.mark.parametrize(
    ("seat", "move", "options"),
    [
        ("3", "pickup", {}),
        ("/ / 3", "flip 1", {}),
        ("3", "try", {"try_stock": True, "stock": "4"}),
        ("10", "10", {"finish_on_power": False}),
    ],
)
def test_whoever_picks_up_can_start_the_new_pile(seat, move, options):
    game = position(seat, "5", "6", pile="K", after_pickup="same", **options)
    assert [event.type for event in game.play(move)][-2:] == ["pickup", "again"]
    assert (game.turn, game.view(0).pile) == (0, ())


def test_being_given_the_pile_is_no_pick_up():
    game = position("Q 3", "5", "6", pile="9", after_pickup="same", powers={"Q": "give"})
    game.play("Q")
    assert game.turn == 2


def test_a_pick_up_can_take_the_face_up_card_that_is_earliest_in_calling_order():
    game = position("/ 2 5 5 9", "3", pile="K", pickup_takes_face_up="lowest")
    assert legal(game) == ["2", "pickup 5"]
    assert {refusal(game, move) for move in ("pickup", "pickup 9")} == {"take_lowest_face_up"}
    game.play("pickup 5")
    assert hand(game, 0) == "5 K"


def test_that_order_puts_wild_cards_last_if_they_do_not_open():
    game = position("/ 10 Q", "3", pile="K", pickup_takes_face_up="lowest", wild_opens=False)
    assert legal(game)[-1] == "pickup Q"


def test_face_up_cards_go_into_an_empty_hand_and_are_known():
    game = position("5 / 9H KH / 3", "4", face_up_to_hand=True)
    assert [event.type for event in game.play("5")] == ["play", "face_up_to_hand"]
    assert game.view(1).seats[0][:4] == (2, (), 1, ("9H", "KH"))


def test_they_wait_for_the_stock_and_for_the_last_card_drawn():
    game = position("5 / 9 K", "4", stock="6", face_up_to_hand=True)
    game.play("5")
    assert hand(game, 0) == "6"


def test_they_go_after_the_last_cards_match_and_are_no_drawn_match():
    game = position("9 / 9 9 K", "4", face_up_to_hand=True)
    game.play("9 9")
    assert (hand(game, 0), game.turn) == ("9 K", 1)


def test_they_go_before_a_cover_that_is_owed():
    game = position("2 / 9 K", "4", face_up_to_hand=True)
    game.play("2")
    assert (game.phase, hand(game, 0)) == ("cover", "9 K")


@pytest.mark.parametrize("last", ["10", "Q"])
def test_they_go_after_a_burn_or_a_gift_too(last):
    game = position(f"{last} / 9", "4", pile="5", face_up_to_hand=True, powers={"Q": "give"})
    game.play(last)
    assert hand(game, 0) == "9"


def test_a_position_that_still_shows_them_has_them_taken():
    assert hand(position("/ 9 K", "4", face_up_to_hand=True), 0) == "9 K"


@pytest.mark.parametrize(
    ("pile", "fitting"),
    [("8", "9 Q"), ("8 J", "9 Q"), ("J 8", "Q"), ("X J", "Q"), ("X", "4 9 Q"), ("3 J", "4 9 Q")],
)
def test_the_bottom_card_is_the_one_to_beat_when_all_are_see_through(pile, fitting):
    game = position("4 9 Q", "3", pile=pile, jokers=1, powers=CLEAR, lone_see_through="own_rank")
    assert legal(game) == [*fitting.split(), "pickup"]


def test_a_joker_that_stands_for_a_see_through_rank_is_not_passed_over():
    powers = CLEAR | {"X": "any_rank"}
    game = position("X 3", "4 9", jokers=1, powers=powers, lone_see_through="own_rank")
    game.play("X as 8")
    assert legal(game) == ["9", "pickup"]


def test_follows_binds_on_a_lone_card():
    rules = {"powers": CLEAR, "lone_see_through": "own_rank", "follows": {"8": "4"}}
    assert legal(position("4 9", "3", pile="8 J", **rules)) == ["4", "pickup"]


def test_a_mirror_repeats_nothing_from_a_lone_card():
    powers = {"7": "wild mirror", "8": "see_through skip"}
    game = position("7 3", "4", "5", pile="8", powers=powers, lone_see_through="own_rank")
    play(game, "7")
    assert game.turn == 1
