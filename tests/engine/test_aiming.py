"""Naming a player: the power `choose`, and `give_to = "chosen"`."""

import pytest

from idiot import Game, Rules
from idiot.engine import RulesError
from tests.positions import hand, legal, pile, play, position, refusal

OTHERS = ("3", "4", "5")


def choosing(own, *others, powers=None, **keys):
    return position(own, *(others or OTHERS), powers={"J": "choose"} | (powers or {}), **keys)


def giving(own, *others, power="give", **keys):
    keys = {"pile": "9", "give_to": "chosen", "powers": {"Q": power}} | keys
    return position(own, *(others or OTHERS), **keys)


def test_its_player_names_who_plays_next_and_play_goes_on_from_there():
    game = choosing("J 6")
    game.play("J")
    assert (game.phase, game.turn, legal(game)) == ("aim", 0, ["seat 1", "seat 2", "seat 3"])
    assert [str(event) for event in game.play("seat 2")] == ["Seat 0 chooses seat 2 to play next."]
    assert game.turn == 2
    game.play("pickup")
    assert game.turn == 3


def test_only_another_player_who_is_still_in_can_be_named():
    game = choosing("J 6", "3", "", "5")
    assert refusal(game, "seat 1") == "nobody_to_aim_at"
    game.play("J")
    assert {refusal(game, move) for move in ("seat 0", "seat 2", "seat 9", "6")} == {"must_aim"}
    assert refusal(game, "3", seat=1) == "not_your_turn"


def test_there_is_no_aim_when_there_is_only_one_to_name():
    chooser, giver = choosing("J 6", "", "3"), giving("Q 6", "", "3")
    play(chooser, "J")
    play(giver, "Q")
    assert (chooser.phase, chooser.turn) == ("play", 2)
    assert (giver.phase, giver.turn, hand(giver, 2)) == ("play", 0, "3 9")


def test_it_comes_once_after_drawn_matches():
    game = choosing("J J 6", stock="J 7 8")
    play(game, "J J")
    assert game.phase == "add"
    play(game, "J", "seat 3")
    assert (game.phase, game.turn, hand(game, 0)) == ("play", 3, "6 7 8")


@pytest.mark.parametrize(("two", "then"), [("follow", "6"), ("declare", "call 9")])
def test_it_waits_for_a_cover_or_a_call(two, then):
    game = choosing("2 6 7", powers={"2": "wild reset choose"}, two=two)
    game.play("2")
    game = Game.from_position(game.position(), game.rules)
    game.play(then)
    assert Game.from_position(game.position(), game.rules).view(0).aim == "choose"


def test_a_burn_cancels_it():
    run, covered = choosing("J 6", pile="J J J"), choosing("2 10 6", powers={"2": "reset choose"})
    play(run, "J")
    play(covered, "2", "10")
    assert [(game.phase, game.turn) for game in (run, covered)] == [("play", 1)] * 2


def test_having_to_take_the_pile_cancels_it():
    game = choosing("J", pile="6", finish_on_power=False)
    game.play("J")
    assert (game.phase, game.turn, hand(game, 0)) == ("play", 1, "6 J")


def test_a_player_who_has_just_gone_out_still_aims():
    game = choosing("J")
    game.play("J")
    game = Game.from_position(game.position(), game.rules)
    assert [event.type for event in game.play("seat 3")] == ["aim", "out"]
    assert (game.turn, game.places) == (3, (0,))


def test_when_the_first_out_ends_the_game_only_a_taker_is_named():
    chooser, giver = choosing("J", ending="first"), giving("Q", ending="first")
    play(chooser, "J")
    play(giver, "Q", "seat 2")
    assert (chooser.phase, giver.idiot) == ("over", 2)


def test_an_extra_turn_overrides_choose_and_choose_overrides_skips():
    powers = {"2": "reset choose", "7": "again", "8": "skip"}
    again, skip = (choosing("2 7 8", powers=powers) for _ in range(2))
    play(again, "2", "7")
    play(skip, "2", "8", "seat 1")
    assert [(game.phase, game.turn) for game in (again, skip)] == [("play", 0), ("play", 1)]


def test_with_reverse_play_goes_on_the_new_way():
    game = choosing("J 6", powers={"J": "choose reverse"})
    play(game, "J", "seat 2", "pickup")
    assert game.turn == 1


def test_a_mirror_repeats_it():
    game = choosing("7 6", pile="J", powers={"7": "wild mirror"})
    game.play("7")
    assert game.phase == "aim"


def test_nobody_can_jump_in_during_an_aim():
    game = choosing("J 6", "J 3", "4", pile="J J", jump_in=True)
    game.play("J")
    assert legal(game, 1) == []
    game.play("seat 2")
    assert legal(game, 1) == ["J"]


@pytest.mark.parametrize("other", ["skip", "again"])
def test_a_rank_has_only_one_of_skip_again_and_choose(other):
    with pytest.raises(RulesError, match="both"):
        Rules(powers={"J": f"choose {other}"})


@pytest.mark.parametrize(
    ("power", "taker", "leader"),
    [
        ("give", 1, 2),
        ("give", 2, 3),
        ("give", 3, 0),
        ("give again", 1, 0),
        ("give reverse", 2, 1),
        ("give skip", 1, 3),
        ("give skip", 3, 0),
        ("give choose", 2, 3),
    ],
)
def test_the_chosen_player_takes_the_pile_and_the_one_beyond_leads(power, taker, leader):
    game = giving("Q 6", power=power)
    game.play("Q")
    assert (pile(game), game.view(1).aim) == ("9", "give")
    game = Game.from_position(game.position(), game.rules)
    game.play(f"seat {taker}")
    assert (game.phase, game.turn, pile(game)) == ("play", leader, "")
    assert hand(game, taker) == f"{OTHERS[taker - 1]} 9"


def test_a_giver_who_is_out_is_passed_over():
    game = giving("Q", power="give again")
    play(game, "Q", "seat 3")
    assert game.turn == 1


def test_with_no_pile_the_chosen_player_just_misses_a_turn():
    game = giving("Q 6", pile="")
    assert [event.type for event in play(game, "Q", "seat 2")] == ["play", "give", "aim", "skip"]
    assert game.turn == 3


def test_when_the_next_player_takes_the_pile_choose_names_who_leads():
    game = giving("Q 6", power="give choose", give_to="next")
    play(game, "Q", "seat 1")
    assert (hand(game, 1), game.turn) == ("3 9", 1)


def test_a_position_with_nobody_to_choose_between_is_refused():
    with pytest.raises(ValueError, match="two or more other seats"):
        choosing("6", "3", phase="aim", pile="J")
