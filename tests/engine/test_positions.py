"""Positions written by hand."""

import pytest

from idiot import Game, Rules

EXAMPLE = {
    "phase": "play",
    "turn": 0,
    "stock": "9C 4D",
    "pile": "3H 5S",
    "seats": [
        {"hand": "7H 7S KD", "up": "AS 2C 10H", "down": "4C 8D JH"},
        {"hand": "3C 6D QS", "up": "KH KS 9H", "down": "5C 5D 8S"},
    ],
}
TWO = [{"hand": "5"}, {"hand": "8"}]


def test_a_position_comes_back_as_it_was_written():
    game = Game.from_position(EXAMPLE)
    assert game.position() == EXAMPLE
    assert eval(repr(game), {"Game": Game, "Rules": Rules}).position() == EXAMPLE


def test_cards_not_listed_are_burnt_and_nothing_is_known():
    view = Game.from_position(EXAMPLE).view(None)
    assert len(view.burnt) == 52 - 22
    assert [seat.known for seat in view.seats] == [(), ()]


def test_suits_left_out_never_repeat_a_card_that_is_named():
    game = Game.from_position({"stock": "7 7 7", "seats": [{"hand": "7C"}, {"hand": "8"}]})
    assert game.position()["stock"] == "7D 7H 7S"


def test_in_an_opening_the_turn_is_on_the_dealers_left():
    game = Game.from_position({"phase": "opening", "turn": 1, "seats": [*TWO, {"hand": "9"}]})
    assert [game.play("pass")[0].seat for _ in range(4)] == [1, 2, 0, 1]
    assert game.view(None).calling == 4


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ([], "must be a mapping"),
        ({}, "needs 'seats'"),
        ({"seats": TWO[:1]}, "2 to 18 players"),
        ({"seats": [*TWO, "5"]}, "Seat 2 must be a mapping"),
        ({"seats": TWO, "stok": ""}, "Did you mean 'stock'"),
        ({"seats": TWO, "pile": "7H 1Z"}, "In 'pile', '1Z' is not a card"),
        ({"seats": TWO, "pile": 7}, "'pile' must be cards"),
        ({"seats": TWO, "pile": "7H 7H"}, "Too many of 7H"),
        ({"seats": TWO, "pile": "5 5 5 5"}, "Too many of 5"),
        ({"seats": TWO, "pile": "X"}, "Too many of X"),
        ({"seats": TWO, "turn": 2}, "'turn' can't be 2"),
        ({"seats": TWO, "turn": True}, "'turn' can't be True"),
        ({"seats": TWO, "phase": "deal"}, "'phase' can't be 'deal'"),
        ({"seats": [{}, *TWO]}, "seat 0, which has no cards"),
        ({"seats": [TWO[0], {}]}, "Two or more seats"),
        ({"seats": TWO, "phase": "cover", "pile": "9"}, "needs a reset card"),
        ({"seats": TWO, "phase": "add", "pile": "9"}, "must have drawn a match"),
        ({"seats": TWO, "phase": "add"}, "needs a pile"),
        ({"seats": TWO, "phase": "opening", "pile": "9"}, "no pile yet"),
        ({"seats": [{"hand": "5H", "known": "5S"}, TWO[1]]}, "5S, which is not in that hand"),
        ({"seats": TWO, "move_count": -1}, "'move_count' must be a whole number"),
    ],
)
def test_a_bad_position_names_the_cause(position, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_position(position)
