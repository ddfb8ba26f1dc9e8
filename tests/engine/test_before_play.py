"""House rules for the deal, the swap and the opening, and where they meet."""

import json

import pytest

from idiot import Game, Rules
from tests.positions import hand, legal, play, position, ranks, refusal


def up(game, seat):
    return ranks(game.position()["seats"][seat]["up"])


def swapping(*seats, **keys):
    return position(*seats, phase="swap", **keys)


def test_a_private_swap_shows_only_your_own_face_up_cards_until_all_are_ready():
    game = swapping("3C AS / 5H 6H", "8C KS / 5D 6D", private_swap=True)
    swap = game.play("swap AS 5H")[0]
    game.play("ready")
    assert swap.seen_by(0).cards == ("AS", "5H")
    for viewer in 1, None:
        assert swap.seen_by(viewer).to_dict() == {"type": "rearrange", "seat": 0}
        sent = json.dumps([game.view(viewer).to_dict(), str(game.view(viewer))])
        assert not [card for card in ("3C", "AS", "5H", "6H") if card in sent]
    assert [seat.get("hidden_up") for seat in game.view(1).to_dict()["seats"]] == [2, None]
    assert [event.type for event in game.play("ready")][:2] == ["ready", "reveal"]
    assert (game.view(1).seats[0].up, game.view(1).seats[0].known) == (("AS", "6H"), ())


def test_a_private_stack_is_not_seen_either():
    game = swapping("5C / 5H", "8", stock="9 J Q K", private_swap=True, stack_face_up="own")
    game.play("stack 5")
    assert [(e.type, e.cards) for e in game.events(1)] == [("rearrange", ()), ("draw", ())]
    assert game.view(1).hidden_up == (2, 0)


def test_a_stack_goes_on_its_rank_and_its_player_draws_up():
    game = swapping("5 8 K / 5 6 7", "6 / 8", stock="9 J Q", stack_face_up="own")
    assert [move for move in legal(game) if "stack" in move] == ["stack 5"]
    assert [event.type for event in game.play("stack 5")] == ["stack", "draw"]
    assert (up(game, 0), hand(game, 0), game.phase) == ("5 5 6 7", "8 9 K", "swap")


def test_a_stack_may_go_on_a_player_who_is_ready():
    game = swapping("5C 8 K / 5H", "6 / 4", "3 / 5S", stock="9 J Q", stack_face_up="any")
    game.play("ready", seat=2)
    assert legal(game)[-3:] == ["stack 5", "stack 5 on 2", "ready"]
    assert game.play("Stack 5c on 2")[0].onto == 2
    assert (game.view(0).seats[2].up, game.view(0).seats[2].ready) == (("5S", "5C"), True)


def test_stacking_on_your_own_seat_by_number_is_the_same_move():
    game = swapping("5C / 5H", "6", stock="9 J", stack_face_up="own")
    game.play("stack 5 on 0")
    assert str(game.history[0][1]) == "stack 5C"


def test_a_stack_never_takes_the_last_card_of_the_stock():
    game = swapping("5 5 / 5", "6", stock="9 J", stack_face_up="own")
    game.play("stack 5")
    assert (hand(game, 0), game.view(0).stock_count) == ("5 9", 1)
    assert refusal(game, "stack 5") == "stack_needs_stock"


def test_a_known_card_that_is_stacked_is_no_longer_known():
    game = swapping("8 / 5 5 6", "6", stock="9 J Q K", stack_face_up="own")
    play(game, "swap 8 5", "stack 5")
    assert game.view(1).seats[0].known == ()


def test_with_a_stack_made_only_a_rank_shown_once_can_be_swapped():
    game = swapping("5 K K / 5 6 6", "3", stock="K 9", stack_face_up="own")
    assert "swap K 6" in legal(game)
    game.play("stack 5")
    assert (legal(game), refusal(game, "swap K 6")) == (["ready"], "swap_stacked")
    assert legal(swapping("K / 5 5 6 7", "3", stack_face_up="own")) == [
        *("swap K 6", "swap K 7", "ready")
    ]


def test_stacked_cards_are_played_singly_or_together():
    assert legal(position("/ 5 5 6 7", "3", stack_face_up="own"))[:2] == ["5", "5 5"]


@pytest.mark.parametrize(
    ("stacking", "move", "code"),
    [
        (False, "stack 5", "no_stacking"),
        ("own", "stack 8 on 1", "stack_own_only"),
        ("any", "stack 8", "stack_no_match"),
        ("any", "stack 5 on 1", "stack_no_match"),
        ("any", "stack 5 on 7", "no_such_seat"),
        ("any", "stack 6", "not_held"),
        ("any", "stack 5S", "not_held"),
        ("any", "stack 5 5", "unreadable"),
    ],
)
def test_a_refused_stack_says_why(stacking, move, code):
    game = swapping("5C 8 / 5H 6", "3 / 8", stock="9 J Q", stack_face_up=stacking)
    assert refusal(game, move) == code


def test_stacking_on_others_is_refused_with_a_private_swap():
    with pytest.raises(ValueError, match="private_swap"):
        Rules(stack_face_up="any", private_swap=True)


@pytest.mark.parametrize(
    ("seats", "keys", "leader"),
    [
        (("3 / 9", "9 / 3", "9 / 3"), {}, 1),
        (("3 / 9", "9 / 3", "9 / 3"), {"dealer": 1}, 2),
        (("9 / 4", "9 / 4", "3 / 9"), {}, 2),
        (("9 / 2", "A / K", "J / J"), {}, 0),
        (("K / 3", "K / 4"), {"powers": {"3": "wild"}}, 0),
        (("K / 3", "K / 4"), {"powers": {"3": "wild"}, "wild_opens": False}, 1),
    ],
)
def test_the_lowest_rank_leads_and_face_up_comes_before_in_hand(seats, keys, leader):
    keys = {"dealer": len(seats) - 1} | keys
    game = position(*seats, phase="opening", opening="face_up", **keys)
    assert (game.phase, game.turn) == ("play", leader)


@pytest.mark.parametrize(("private", "leader"), [(False, 1), (True, 0)])
def test_a_face_up_opening_goes_by_the_deal_unless_the_swap_is_private(private, leader):
    game = swapping("3 K / 9", "8 A / 3", opening="face_up", private_swap=private)
    play(game, "swap 3 9", "ready", "swap A 3")
    game = Game.from_position(game.position(), game.rules)
    assert game.play("ready")[-1].to_dict() == {"type": "lead", "seat": leader}
    assert len(legal(game)) == 2


def test_who_will_lead_is_in_no_view():
    first = swapping("KC / 9C", "AC / 9D", stock="3C", opening="face_up")
    second = swapping("KC / 9C", "3C / 9D", stock="AC", opening="face_up")
    assert (first.position()["leader"], second.position()["leader"]) == (0, 1)
    assert first.view(0) == second.view(0)


def test_wild_ranks_may_be_called_last():
    game = position("2", "2", phase="opening", wild_opens=False, powers={"3": "wild"})
    calls = [event.rank for event in play(game, *["pass"] * 26) if event.type == "calling"]
    assert calls == [5, 6, 7, 8, 9, 11, 12, 13, 14, 3, 10, 2, 4]
    assert game.view(0).forced


def test_wild_ranks_may_be_looked_for_last():
    game = position("10", "J", phase="opening", opening="lowest", wild_opens=False)
    assert (game.turn, legal(game)) == (1, ["J"])


def test_dealing_it_all_goes_one_at_a_time_from_the_dealers_left():
    usual = Game(3, seed=1, dealer=0).position()
    dealt = Game(3, Rules(deal_all=True), seed=1, dealer=0).position()
    rest = usual["stock"].split()
    assert dealt["stock"] == ""
    for place, seat in enumerate((1, 2, 0)):
        expected = usual["seats"][seat]["hand"].split() + rest[place::3]
        assert dealt["seats"][seat]["hand"].split() == expected


def test_with_no_stock_to_turn_a_card_from_the_dealers_left_leads():
    game = Game(4, Rules(deal_all=True, opening="stock", swap=False, packs=1, hand_size=7))
    assert (game.phase, game.turn, game.view(0).pile) == ("play", 0, ())


def test_with_no_stacks_there_is_no_swap():
    view = Game(2, Rules(stacks=0, hand_size=7)).view(0)
    assert (view.phase, view.seats[0]) == ("opening", (7, (), 0, (), False))


def test_six_stacks_and_a_hand_of_six():
    view = Game(2, Rules(stacks=6, hand_size=6)).view(0)
    assert (len(view.hand), len(view.seats[1].up), view.stock_count) == (6, 6, 16)
