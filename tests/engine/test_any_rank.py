"""The joker that stands for any rank, and the other rules that it meets."""

import pytest

from idiot import Game, Move, Rules
from idiot.engine import RulesError, call_game, read_position, warnings
from tests.positions import hand, legal, pile, play, position, refusal


def with_joker(*seats, powers=None, **keys):
    return position(*seats, jokers=2, powers={"X": "any_rank"} | (powers or {}), **keys)


def kinds(events):
    return [event.type for event in events]


def test_it_stands_for_each_rank_that_fits():
    game = with_joker("5 X", "3", pile="Q")
    assert legal(game) == ["X as 2", "X as 10", "X as Q", "X as K", "X as A", "pickup"]
    assert [refusal(game, move) for move in ("X as 5", "X")] == ["too_low", "joker_needs_rank"]


def test_it_is_that_rank_while_it_lies_on_the_pile():
    game = with_joker("X 3", "8 9", pile="4")
    [event] = game.play("X as 9")
    assert str(event) == "Seat 0 plays a joker as a 9."
    assert (pile(game), game.view(1).joker_ranks, game.view(1).to_beat.rank) == ("4 X", (9,), 9)
    assert legal(game) == ["9", "pickup"]


def test_picked_up_it_is_a_joker_again():
    game = with_joker("X 3 4", "8", pile="4")
    play(game, "X as A", "pickup", "3")
    assert (hand(game, 1), game.view(1).joker_ranks) == ("4 8 X", ())
    assert "X as 5" in legal(game)


def test_it_has_the_powers_of_its_rank():
    def after(rank):
        game = with_joker("X 4", "3 K", "5", pile="6", powers={"7": "lower", "8": "skip"})
        game.play(f"X as {rank}")
        return game

    assert (pile(after(10)), after(10).view(0).burnt.count("X")) == ("", 2)
    assert (after(2).phase, after(8).turn, legal(after(7))) == ("cover", 2, ["3", "pickup"])


def test_as_a_see_through_rank_it_is_seen_through():
    game = with_joker("X 4", "9 K", pile="Q", powers={"3": "wild see_through"})
    game.play("X as 3")
    assert legal(game) == ["K", "pickup"]


def test_as_a_give_card_it_leaves_the_game():
    game = with_joker("X 4", "3", "5", pile="X", joker_ranks="6", powers={"J": "give"})
    game.play("X as J")
    assert (hand(game, 1), game.view(0).burnt.count("X")) == ("3 X", 1)


def test_it_counts_in_its_run():
    game = with_joker("9 4", "3", pile="9 X 9", joker_ranks="9")
    assert game.view(0).run == 3
    assert str(game.play("9")[1]) == "A run of 9s burns the pile!"


@pytest.mark.parametrize("move", ["9 9 X", "X 9 9", "9 x 9s as 9"])
def test_it_can_be_laid_with_real_cards(move):
    game = with_joker("9H 9S X 4", "3", pile="9")
    assert {"9 X", "9 9 X"} < set(legal(game))
    events = game.play(move)
    assert str(events[0]) == "Seat 0 plays three 9s, one of them a joker."
    assert (pile(game), hand(game, 0)) == ("", "4")


def test_jokers_laid_together_take_one_rank():
    game = with_joker("X X 9 K", "3")
    assert [refusal(game, move) for move in ("9 K X", "9 X as K")] == ["mixed_ranks"] * 2
    game.play("X X as 5")
    assert game.view(1).joker_ranks == (5, 5)


@pytest.mark.parametrize("blind", ["flip 1", "try"])
def test_flipped_or_tried_it_fits_and_its_player_calls_a_rank_that_does(blind):
    cards = {"flip 1": ("/ / X 3", ""), "try": ("3", "X")}[blind]
    game = with_joker(cards[0], "Q A", pile="K", stock=cards[1], try_stock=True)
    assert game.play(blind)[0].how == "fits"
    assert (game.phase, legal(game)) == ("declare", ["call 2", "call 10", "call K", "call A"])
    assert refusal(game, "call 9") == "must_call_joker"
    assert str(game.play("call A")[0]) == "Seat 0 makes the joker an ace."
    assert (game.turn, legal(game)[0]) == (1, "A")


def test_a_last_card_that_is_flipped_takes_its_rank_before_its_player_is_out():
    game = with_joker("/ / X", "3", "4", pile="K")
    game.play("flip 1")
    game = Game.from_position(game.position(), game.rules)
    assert (game.turn, game.places) == (0, ())
    assert kinds(game.play("call 10")) == ["declare", "burn", "out"]


def test_a_game_that_is_called_meanwhile_finds_that_player_out():
    game = with_joker("/ / X", "3 5", "4", pile="K")
    game.play("flip 1")
    over, events = call_game(read_position(game.position(), game.rules))
    assert (kinds(events), over.places) == (["out", "over"], (0, 2, 1))


def test_flipped_as_a_cover_it_may_be_any_rank():
    game = with_joker("2 / / X 3", "4", pile="K", follows={"2": "5"})
    play(game, "2", "flip 1")
    assert len(legal(Game.from_position(game.position(), game.rules))) == 13


def test_a_called_rank_binds_it_and_as_a_two_it_calls_one():
    game = with_joker("/ / X 3", "4 9", pile="2", declared="K", two="declare")
    game.play("flip 1")
    assert legal(game) == ["call 2", "call 10", "call K", "call A"]
    game.play("call 2")
    assert legal(game) == [f"call {rank}" for rank in "3456789JQKA"]


def test_it_is_no_drawn_match():
    for played in "9", "X as 9":
        game = with_joker("9 X K", "3", stock="X 4")
        game.play(played)
        assert (game.phase, game.turn) == ("play", 1)


def test_a_real_card_of_its_rank_is_a_drawn_match():
    game = with_joker("X X K", "3", stock="9 4")
    game.play("X as 9")
    assert legal(game) == ["9", "pass"]


def test_it_cannot_jump_in_but_others_can_jump_in_on_it():
    game = with_joker("3", "X 4", "9 4", pile="9 9 X", joker_ranks="9", jump_in=True)
    assert (legal(game, 1), legal(game, 2)) == ([], ["9"])


@pytest.mark.parametrize(
    ("seat", "move", "left"), [("X / 9 K", "X 9", "K"), ("9 / X K", "9 X", "K")]
)
def test_it_makes_the_last_cards_match_from_the_hand_or_face_up(seat, move, left):
    game = with_joker(seat, "3")
    game.play(move)
    assert [card[0] for card in game.view(0).seats[0].up] == [left]


def test_face_up_it_waits_for_the_hand():
    assert refusal(with_joker("9 4 / X", "3"), "9 X") == "hand_first"


def test_it_may_go_with_the_opening_rank_but_does_not_answer_the_call():
    assert legal(with_joker("3 X", "4", phase="opening")) == ["3", "3 X", "pass"]
    assert legal(with_joker("5 X", "4", phase="opening")) == ["pass"]
    assert len(legal(with_joker("X", "X", phase="opening", calling="X", forced=True))) == 13


def test_it_does_not_make_up_a_set_that_does_not_fit():
    game = with_joker("5 5 5 X", "3", pile="K", set_on_anything=True)
    assert refusal(game, "5 5 5 X") == "too_low"


def test_follows_goes_by_its_rank():
    assert legal(with_joker("X", "3", pile="J", follows={"J": "4"})) == ["X as 4", "pickup"]
    game = with_joker("/ / X", "3", pile="J", follows={"J": "X"})
    assert game.play("flip 1")[0].how == "misses"


def test_its_holder_is_not_stuck():
    assert "pickup" not in legal(with_joker("3 X", "4", pile="A", pickup="stuck"))


def test_one_can_finish_on_it_as_a_plain_rank_and_is_warned_of_the_others():
    game = with_joker("X", "3", pile="X", joker_ranks="K", finish_on_power=False)
    assert list(warnings(game.view(0))) == ["X as 2", "X as 10"]
    assert kinds(game.copy().play("X as 10")) == ["play", "pickup"]
    assert "out" in kinds(game.play("X as A"))


def test_turned_from_the_stock_it_has_no_rank_and_anything_goes():
    game = with_joker("3 4", "5", phase="opening", opening="stock", stock="X 9")
    assert (pile(game), game.view(0).to_beat, legal(game)) == ("X", None, ["3", "4", "pickup"])


def test_a_position_keeps_the_rank_of_each_joker():
    game = with_joker("X 3", "X 4", pile="4")
    play(game, "X as 5", "X as Q")
    assert game.position()["joker_ranks"] == "5 Q"
    assert Game.from_position(game.position(), game.rules).view(0) == game.view(0)
    for ranks in "", "5 6":
        with pytest.raises(ValueError, match="joker_ranks"):
            with_joker("3", "4", pile="X", joker_ranks=ranks)


def test_only_a_joker_has_it_and_then_no_other_power():
    assert Rules(powers={"X": "wild any-rank"}).powers_of(15) == {"any_rank"}
    for powers, code in ({"9": "any_rank"}, "only_for_joker"), ({"X": "any_rank skip"}, "clash"):
        with pytest.raises(RulesError) as refused:
            Rules(powers=powers)
        assert refused.value.code.endswith(code)


def test_other_jokers_stand_for_nothing():
    assert refusal(position("X 9", "3", jokers=1), "X as 9") == "joker_stays_joker"


def test_as_is_still_the_ace_of_spades():
    assert [str(Move.parse(text)) for text in ("ah as ad", "x AS t")] == ["AH AS AD", "X as 10"]


def test_the_ace_of_spades_after_a_joker_is_never_written_as_the_word_as():
    game = with_joker("X AS AH 4", "5")
    game.play(Move.parse("X A♠ A"))
    assert hand(game, 0) == "4"
