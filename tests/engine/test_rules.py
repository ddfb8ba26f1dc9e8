"""The default rules, where the worked cases leave off, and the ways such games tend to break."""

import pytest

from idiot import Game, IllegalMove, Rules, bots
from idiot.engine import call_game, read_position
from tests.positions import hand, legal, pile, play, position


@pytest.mark.parametrize(("players", "packs"), [(2, 1), (3, 1), (4, 2), (7, 3), (18, 6)])
def test_one_pack_for_every_three_players(players, packs):
    view = Game(players, seed=1).view(None)
    assert view.stock_count == 52 * packs - 9 * players
    assert {(s.hand_count, len(s.up), s.down_count) for s in view.seats} == {(3, 3, 3)}


@pytest.mark.parametrize("players", [1, 19, 0, -2, "3", 2.0, True])
def test_player_counts_outside_the_limits_are_refused(players):
    with pytest.raises(ValueError, match="2 to 18 players"):
        Game(players)


def test_everyone_swaps_at_once_and_in_sight():
    game = position("3C 4C AS / 5H 6H 7H", "8C 9C KS / 5D 6D 7D", phase="swap")
    game.play("swap KS 6D", seat=1)
    game.play("ready", seat=1)
    assert (game.turn, game.legal_moves(1)) == (0, [])
    assert game.view(0).seats[1].up == ("5D", "KS", "7D")
    assert game.view(0).seats[1].known == ("6D",)
    game.play("ready")
    assert (game.phase, game.turn, game.view(None).calling) == ("opening", 0, 3)


def test_the_calls_start_on_the_dealers_left():
    game = Game(4, seed=1, dealer=1)
    play(game, "ready", "ready", "ready", "ready")
    turns = [game.play("pass")[0].seat for _ in range(5)]
    assert turns == [2, 3, 0, 1, 2]
    assert game.view(None).calling == 4


def test_tens_are_called_in_their_place_and_twos_last():
    game = position("2", "10", phase="opening")
    calls = [event.rank for event in play(game, *["pass"] * 26) if event.type == "calling"]
    assert calls == [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 2, 3]


def test_an_opening_two_must_be_covered():
    game = position("2 K", "A", phase="opening", calling="2")
    game.play("2")
    assert (game.phase, legal(game)) == ("cover", ["K"])


def test_a_declined_match_cannot_be_added_later():
    game = position("7 7 7", "3 4", stock="7S 7H 9 7D 4", packs=2, run_to_burn=0)
    play(game, "7 7 7", "7S")
    assert [str(move) for move in game.legal_moves()] == ["7D", "pass"]
    with pytest.raises(IllegalMove) as refusal:
        game.play("7H")
    assert refusal.value.code == "not_drawn"


def test_a_drawn_match_that_empties_the_hand_takes_face_up_matches():
    game = position("7 / 7 K", "3 4", stock="7")
    game.play("7")
    assert legal(game) == ["7", "7 7", "pass"]
    game.play("7 7")
    assert (pile(game), ranks_up(game)) == ("7 7 7", ["K"])


def ranks_up(game):
    return [card[:-1] for card in game.view(None).seats[0].up]


def test_no_face_up_match_while_there_is_a_stock():
    assert legal(position("9 / 9 A", "3", stock="4")) == ["9"]


def test_face_down_cards_never_join():
    assert legal(position("/ 9 / 9", "3")) == ["9"]


def test_a_player_may_pick_up_instead_of_flipping():
    assert legal(position("/ / 4 5", "3", pile="K")) == ["flip 1", "flip 2", "pickup"]


def test_a_two_drawn_by_emptying_the_hand_is_a_cover_and_not_a_match():
    game = position("2", "3 4", pile="K", stock="2 5 9 J")
    game.play("2")
    assert (game.phase, legal(game)) == ("cover", ["2", "5", "9"])
    game.play("2")
    assert (game.phase, hand(game, 0)) == ("cover", "5 9")


def test_a_cover_can_draw_a_match():
    game = position("2 5 K", "3 4", stock="5 9")
    play(game, "2", "5")
    assert (game.phase, legal(game)) == ("add", ["5", "pass"])


def test_four_twos_burn_and_need_no_cover():
    game = position("2 2 2 2 5", "3 4", pile="K")
    game.play("2 2 2 2")
    assert (game.phase, game.turn, pile(game)) == ("play", 1, "")


@pytest.mark.parametrize("last", ["10", "7", "/ 7", "/ / 7"])
@pytest.mark.parametrize("after_burn", ["next", "same"])
def test_going_out_on_a_burn_passes_the_turn_to_the_next_seat(last, after_burn):
    game = position("3", last, "4", "5", turn=1, pile="7 7 7", after_burn=after_burn)
    events = game.play(game.legal_moves()[0])
    assert [event.type for event in events][1:] == ["burn", "out"]
    assert game.turn == 2


def test_five_of_a_rank_burn_with_two_packs():
    game = position("7H 7H 9", "3", pile="7S 7S 7C", packs=2)
    game.play("7H 7H")
    assert (pile(game), hand(game, 0)) == ("", "9")


def test_playing_one_twin_leaves_the_other():
    game = position("7H 7H / 7H", "3", packs=3)
    game.play("7H")
    assert game.view(0).hand == game.view(0).seats[0].up == ("7H",)


def test_twins_in_hand_and_face_up_go_together():
    game = position("9H / 9S 9H 9C", "3", packs=2)
    game.play("9H 9H")
    assert game.view(0).seats[0].up == ("9S", "9C")


def test_two_games_share_nothing():
    first, second = Game(seed=1), Game(seed=1)
    before = second.position()
    while first.idiot is None:
        first.play(bots.make("lowest", seed=1).choose(first.view(first.turn)))
    assert second.position() == before == Game(seed=1).position()


def test_the_game_is_called_at_the_move_limit():
    game = position("5 9 K", "3 / 4 / 7", "8", move_count=998, move_limit=1000)
    game.play("5")
    assert game.idiot is None
    events = game.play("pickup")
    assert (game.idiot, events[-1].how) == (1, "called")


@pytest.mark.parametrize(("turn", "direction", "idiot"), [(0, 1, 0), (1, 1, 2), (1, -1, 0)])
def test_a_tie_falls_on_the_first_from_the_player_to_move(turn, direction, idiot):
    tied = position("3 4", "5", "6 / 7", turn=turn, direction=direction).position()
    assert call_game(read_position(tied, Rules()))[0].idiot == idiot


def test_the_opening_does_not_count_towards_the_limit():
    game = position("4 9", "5 K", phase="opening")
    play(game, "pass", "pass", "4")
    assert game.view(None).move_count == 0
    game.play("5")
    assert game.view(None).move_count == 1
