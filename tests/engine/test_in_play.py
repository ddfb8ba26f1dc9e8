"""House rules for fitting, burning, picking up and ending, and where they meet."""

import pytest

from idiot import Game, ToBeat
from idiot.engine import call_game, read_position, warnings
from tests.positions import hand, legal, pile, play, position, refusal

GLASS = {"3": "wild see_through"}
BELOW = {"7": "below"}
JACKS = {"J": "J"}


def four(first, **keys):
    return position(first, "4 J", "4 Q", "4 A", **keys)


def test_places_are_in_the_order_of_going_out_and_end_with_the_idiot():
    game = position("5 K", "6 7 8", "4", "9", turn=2)
    play(game, "4", "9")
    assert game.places == game.view(None).places == (2, 3)
    play(game, "K", "pickup", "5")
    assert game.places == Game.from_position(game.position()).places == (2, 3, 0, 1)


def test_a_called_game_places_the_rest_by_cards_left():
    game = position("5 6", "", "7 8 9", "K")
    assert call_game(read_position(game.position(), game.rules))[0].places == (1, 3, 0, 2)


@pytest.mark.parametrize("out", [[0], [1, 1], [2, True], "1 2", [1, 2, 0]])
def test_a_position_must_list_exactly_those_who_are_out(out):
    with pytest.raises(ValueError, match=r"'out' must be the seats \[1, 2\]"):
        position("5", "", "", "6", out=out)


def test_the_first_one_out_ends_the_game_and_most_cards_is_the_idiot():
    game = position("5", "6 7", "8 / 9 / J", "K", ending="first")
    *_, out, over = game.play("5")
    assert (out.type, out.seat, over.how) == ("out", 0, "first")
    assert (game.idiot, game.places) == (2, (0, 3, 1, 2))


@pytest.mark.parametrize(("power", "idiot"), [("", 2), ("skip", 2), ("reverse", 0)])
def test_a_tie_for_most_cards_goes_to_the_first_in_the_order_of_play(power, idiot):
    game = position("6 7", "5", "8 9", turn=1, ending="first", powers={"5": power})
    game.play("5")
    assert game.idiot == idiot


def test_finishing_on_a_power_is_checked_before_the_first_one_is_out():
    game = position("10", "6", "7", pile="K", ending="first", finish_on_power=False)
    game.play("10")
    assert (game.idiot, hand(game, 0)) == (None, "10 K")


def test_the_pile_is_given_before_the_cards_are_counted():
    game = position("J", "6", "7 8", pile="4 5", ending="first", powers={"J": "give"})
    game.play("J")
    assert game.idiot == 1


@pytest.mark.parametrize(
    ("seat", "keys", "warned"),
    [
        ("10C", {}, ["10C"]),
        ("2C 2D", {}, ["2C 2D"]),
        ("/ 10C", {}, ["10C"]),
        ("10 / / 3", {}, []),
        ("10", {"stock": "3"}, []),
        ("10", {"pile": "2"}, []),
        ("10", {"finish_on_power": True}, []),
        ("A", {}, []),
    ],
)
def test_a_player_is_warned_of_a_finish_that_would_take_the_pile(seat, keys, warned):
    game = position(seat, "3", **{"pile": "K", "pickup": "stuck", "finish_on_power": False} | keys)
    assert (
        list(warnings(game.view(0))) == list(game.view(0).to_dict().get("warnings", [])) == warned
    )
    for move in game.legal_moves():
        assert any(e.how == "power" and e.type == "pickup" for e in game.copy().play(move)) == (
            str(move) in warned
        )


def test_exactly_one_face_up_card_goes_with_the_pile():
    game = position("/ 5 5 9", "3", pile="K", pickup_takes_face_up="one")
    assert legal(game) == ["pickup 5", "pickup 9"]
    assert refusal(game, "pickup 5 5") == refusal(game, "pickup") == "take_one_face_up"
    game.play("pickup 5")
    assert (hand(game, 0), len(game.view(0).seats[0].up)) == ("5 K", 2)


@pytest.mark.parametrize(
    ("seat", "move", "keys"),
    [
        ("4", "pickup", {}),
        ("/ / 4", "flip 1", {}),
        ("4", "try", {"stock": "5", "try_stock": True}),
        ("10", "10", {"finish_on_power": False}),
    ],
)
@pytest.mark.parametrize(("direction", "leader"), [(1, 3), (-1, 1)])
def test_the_player_before_the_taker_leads(seat, move, keys, direction, leader):
    game = position(
        seat, "6", "7", "8", "", pile="K", after_pickup="previous", direction=direction, **keys
    )
    game.play(move)
    assert (game.turn, game.view(0).direction) == (leader, direction)


def test_being_given_the_pile_is_not_a_pick_up_that_turns_back():
    game = four("9 K", pile="5", after_pickup="previous", powers={"9": "give"})
    game.play("9")
    assert game.turn == 2


@pytest.mark.parametrize(
    ("move", "under", "turn"), [("10", "5", 0), ("5", "5 5 5", 1), ("10 10 10 10", "", 0)]
)
def test_the_burner_leads_after_a_card_but_not_after_a_run(move, under, turn):
    game = position(f"{move} K", "3", pile=under, after_burn="same_on_card")
    game.play(move)
    assert (pile(game), game.turn) == ("", turn)


def test_a_set_that_burns_by_itself_goes_on_anything():
    game = position("4 4 4 4 5 5 5 6 6 6 A", "3", pile="K", set_on_anything=True)
    assert legal(game) == ["4 4 4 4", "6 6 6", "A", "pickup"]
    assert refusal(game, "4 4 4") == "too_low"
    game.play("6 6 6")
    assert pile(game) == ""


@pytest.mark.parametrize(
    ("seat", "keys", "moves"),
    [
        ("4 4 / 4 4", {}, ["4 4 4 4"]),
        ("/ 4 4 4 4", {}, ["4 4 4 4"]),
        ("4 4 4 4", {"pile": "J", "follows": JACKS}, ["4 4 4 4"]),
        ("4 4 4 4", {"run_to_burn": 0}, ["pickup"]),
    ],
)
def test_where_a_set_meets_other_rules(seat, keys, moves):
    keys = {"pile": "K", "set_on_anything": True, "pickup": "stuck"} | keys
    assert legal(position(seat, "3", **keys)) == moves


@pytest.mark.parametrize(
    ("under", "move", "through", "burns"),
    [
        ("9 9 3", "9 9", True, True),
        ("9 9 3", "9 9", False, False),
        ("9 9 3", "9", True, False),
        ("9 9 9", "3", True, False),
        ("3 X 3 3", "3", True, True),
        ("3 9 3 3", "3", True, False),
        ("9 9 5", "9 9", True, True),
    ],
)
def test_a_run_may_see_through(under, move, through, burns):
    powers = GLASS | {"5": "mirror"}
    game = position(f"{move} K", "4", pile=under, powers=powers, jokers=1, runs_see_through=through)
    game.play(move)
    assert (pile(game) == "") == burns


def test_a_turned_card_joins_no_run_that_sees_through():
    game = position("9 9 9 K", "4", pile="9 3", turned=True, powers=GLASS, runs_see_through=True)
    game.play("9 9 9")
    assert game.view(0).run == 3


def test_a_jump_completes_a_run_under_a_see_through_card():
    keys = {"pile": "9 9 3", "powers": GLASS, "jump_in": True}
    assert legal(position("K", "3 3 3 9 9", **keys), 1) == ["3 3 3"]
    assert legal(position("K", "3 3 3 9 9", runs_see_through=True, **keys), 1) == ["3 3 3", "9 9"]


def test_the_stock_may_always_be_tried():
    keys = {"try_stock": "always", "pickup": "stuck", "stock": "4 5"}
    assert legal(position("K", "3", **keys)) == legal(position("K", "3", pile="9", **keys))
    assert legal(position("K", "3", **keys)) == ["K", "try"]
    game = position("6 7 K", "3", **keys)
    game.play("try")
    assert (pile(game), hand(game, 0), game.turn) == ("4", "6 7 K", 1)


@pytest.mark.parametrize(
    "keys", [{"stock": ""}, {"phase": "cover", "pile": "2"}, {"phase": "opening"}]
)
def test_always_means_on_an_ordinary_turn_with_a_stock(keys):
    assert "try" not in legal(position("K", "3", **{"try_stock": "always", "stock": "4"} | keys))


@pytest.mark.parametrize(("seat", "jumps"), [("/ 7 9", ["7"]), ("K / 7", []), ("/ / 7", [])])
def test_face_up_cards_jump_in_only_once_they_are_being_played(seat, jumps):
    assert legal(position("K", seat, pile="7 7 7", jump_in="any"), 1) == jumps


@pytest.mark.parametrize(
    ("under", "powers"), [("J", {}), ("J 3", GLASS), ("J", {"J": "lower"}), ("J", {"J": "below"})]
)
def test_only_what_is_listed_follows(under, powers):
    game = position("2 3 4 10 J A", "5", pile=under, follows=JACKS, powers=powers)
    assert (legal(game), game.view(1).to_dict()["only"]) == (["J", "pickup"], ["J"])
    assert refusal(game, "2") == "cannot_follow"


def test_nothing_may_follow_and_a_see_through_card_binds_nothing():
    assert legal(position("2 J", "5", pile="J", follows={"J": []})) == ["pickup"]
    assert legal(position("K", "5", pile="3", follows={"3": "3"}, powers=GLASS)) == ["K", "pickup"]


@pytest.mark.parametrize(("seat", "move"), [("/ / A 4", "flip 1"), ("4", "try")])
def test_what_follows_binds_flips_and_tries(seat, move):
    game = position(seat, "5", pile="J", follows=JACKS, try_stock=True, stock="A" * (move == "try"))
    assert game.play(move)[0].how == "misses"


def test_what_follows_binds_neither_a_cover_nor_a_called_rank():
    follows = {"2": "2", "9": "9"}
    for seat, cover in ("2 5", "5"), ("2 / / 5 6", "flip 1"):
        game = position(seat, "K", follows=follows)
        play(game, "2", cover)
        assert pile(game) == "2 5"
    game = position("2 5", "K", follows=follows, two="declare")
    play(game, "2", "call 9")
    assert legal(game) == ["K", "pickup"]
    game = position("2 5", "K", follows=follows, two="reset")
    game.play("2")
    assert (legal(game), refusal(game, "K")) == (["pickup"], "cannot_follow")


@pytest.mark.parametrize("keys", [{"powers": BELOW}, {"follows": {"7": "K"}}])
def test_a_card_that_its_rank_cannot_follow_takes_a_drawn_match_but_no_jump(keys):
    game = position("7 8 9", "7 7", stock="7 K", jump_in=True, set_on_anything=True, **keys)
    play(game, "7", "7")
    assert pile(game) == "7 7"
    assert legal(position("K", "7 7", pile="7 7", jump_in=True, **keys), 1) == []


def test_below_takes_a_lower_rank_or_a_wild_card():
    game = position("2 6 7 8 10", "3", pile="7", powers=BELOW)
    assert (legal(game), game.view(0).to_beat) == (["2", "6", "10", "pickup"], ToBeat(6, True))
    assert refusal(game, "7") == "not_below"
    game = position("6 7 10", "4", pile="7 3", powers=BELOW | GLASS, burn_on_lower=False)
    assert legal(game) == ["6", "pickup"]


def test_only_a_wild_card_is_below_a_two():
    game = position("2 3 10", "4", pile="2", powers={"2": "below"})
    assert (legal(game), game.view(0).to_dict()["only"]) == (["10", "pickup"], ["10"])


@pytest.mark.parametrize("powers", [{"X": "below"}, {"7": "below lower"}, {"3": "mirror burn"}])
def test_below_and_mirror_keep_to_their_group(powers):
    with pytest.raises(ValueError, match="can't be"):
        position("4", "5", powers=powers)


@pytest.mark.parametrize(
    ("under", "move", "turn", "direction"),
    [
        ("8", "3", 2, 1),
        ("8", "3 3", 3, 1),
        ("8 3", "3", 2, 1),
        ("9", "3", 3, -1),
        ("9", "3 3", 1, 1),
        ("K", "3", 0, 1),
        ("5", "3", 1, 1),
        ("", "3", 1, 1),
        ("8 3 3 3", "3", 1, 1),
    ],
)
def test_each_mirror_repeats_the_card_that_it_shows(under, move, turn, direction):
    powers = {"3": "wild mirror", "8": "skip", "9": "reverse", "K": "again"}
    game = four(f"{move} 6", pile=under, powers=powers)
    game.play(move)
    assert (game.turn, game.view(0).direction) == (turn, direction)


def test_a_mirror_is_see_through_and_adds_its_own_effects():
    game = four("3 6", pile="Q", powers={"3": "wild mirror skip", "Q": "skip"})
    game.play("3")
    assert (game.turn, legal(game)) == (3, ["A", "pickup"])


@pytest.mark.parametrize("keys", [{"pile": "8", "turned": True}, {"pile": "2", "declared": "9"}])
def test_a_mirror_repeats_nothing_of_a_turned_card_or_a_called_rank(keys):
    powers = {"3": "wild mirror", "8": "skip", "2": "wild reset skip"}
    game = four("3 6", two="declare", powers=powers, **keys)
    game.play("3")
    assert (game.turn, legal(game)) == (1, ["J", "pickup"])
