"""Each house rule, from a set position."""

import pickle

import pytest

from idiot import Game, Rules
from idiot.engine import PRESETS
from tests.positions import hand, legal, pile, play, position


@pytest.mark.parametrize(
    ("options", "players", "stock"),
    [
        ({"packs": "fewest"}, 5, 52 - 45),
        ({"packs": "fewest"}, 6, 104 - 54),
        ({"packs": "fewest", "jokers": 2}, 6, 0),
        ({"packs": "fewest", "jokers": 2, "opening": "stock"}, 6, 108 - 54),
        ({"packs": 3, "jokers": 1}, 2, 159 - 18),
        ({"hand_size": 5, "stacks": 1}, 2, 52 - 14),
    ],
)
def test_the_size_of_the_deal(options, players, stock):
    assert Game(players, Rules(**options)).view(None).stock_count == stock


def test_too_few_cards_are_refused_before_dealing():
    with pytest.raises(ValueError, match="6 players needs 54 cards, and there are only 52"):
        Game(6, Rules(packs=1))


def test_hand_size_is_drawn_up_to():
    game = position("4 5 7", "3", stock="8 9 J Q", hand_size=5)
    game.play("4")
    assert hand(game, 0) == "5 7 8 9 J"


def test_without_a_swap_the_opening_comes_first():
    assert Game(rules=Rules(swap=False)).phase == "opening"


@pytest.mark.parametrize(("dealer", "opener"), [(2, 1), (1, 2)])
def test_the_lowest_card_in_calling_order_must_open(dealer, opener):
    game = position("2 5 / 3", "4 4 K", "4 A", phase="opening", dealer=dealer, opening="lowest")
    assert game.turn == opener
    assert set(legal(game)) <= {"4", "4 4"}


def test_the_dealers_left_leads_anything():
    game = position("3 K", "4 A", phase="swap", dealer=0, opening="left")
    play(game, "ready", "ready")
    assert (game.turn, legal(game)) == (1, ["4", "A"])


@pytest.mark.parametrize(
    ("turned", "moves"),
    [("9", ["9", "K"]), ("10", ["K"]), ("8", ["9", "K"]), ("7", ["3"]), ("2", ["3", "9", "K"])],
)
def test_a_card_turned_from_the_stock_only_sets_what_fits(turned, moves):
    powers = {"7": "lower", "8": "skip"}
    game = position("3 9 K", "4", phase="swap", stock=turned, opening="stock", powers=powers)
    play(game, "ready", "ready")
    assert (game.turn, pile(game), legal(game)) == (0, turned, [*moves, "pickup"])


def test_a_card_turned_from_the_stock_joins_no_run():
    game = position("6 6 K", "6 A", phase="opening", stock="6", opening="stock")
    game.play("6 6")
    assert pile(game) == "6 6 6"
    game.play("6")
    assert pile(game) == ""


def test_a_reset_leaves_the_pile_open_and_draws_a_match():
    game = position("2 5 9", "3 K", pile="A", stock="2 8", two="reset")
    game.play("2")
    assert game.phase == "add"
    game.play("2")
    assert (game.turn, legal(game)) == (1, ["3", "K", "pickup"])


def test_a_declared_rank_must_be_equalled_or_beaten():
    game = position("2 5", "3 9 10 K", pile="A", two="declare")
    game.play("2")
    assert legal(game) == [f"call {rank}" for rank in "3456789JQKA"]
    game.play("call 9")
    assert legal(game) == ["9", "10", "K", "pickup"]


def test_the_call_comes_after_the_drawn_match():
    game = position("2 5 7", "3", stock="2", two="declare")
    assert [(game.play(move), game.phase)[1] for move in ("2", "pass")] == ["add", "declare"]


def test_a_player_who_is_out_calls_nothing():
    game = position("2", "3", "4", pile="A", two="declare")
    game.play("2")
    assert (game.turn, legal(game)) == (1, ["3", "pickup"])


@pytest.mark.parametrize("burn", ["10", "7"])
def test_the_same_player_may_lead_after_a_burn(burn):
    game = position("10 7 4", "3", pile="7 7 7", after_burn="same")
    game.play(burn)
    assert (game.turn, pile(game)) == (0, "")


@pytest.mark.parametrize(
    ("run_to_burn", "sixes_to_burn", "rank", "needed"),
    [
        (3, 3, "7", 3),
        (5, 3, "7", 5),
        (0, 3, "7", None),
        (0, 3, "6", 3),
        (4, 0, "6", 4),
        (3, 5, "6", 5),
        (0, 0, "6", None),
        (8, 0, "7", 8),
    ],
)
def test_how_long_a_run_burns(run_to_burn, sixes_to_burn, rank, needed):
    for count in range(1, 9):
        options = {"run_to_burn": run_to_burn, "sixes_to_burn": sixes_to_burn, "packs": 2}
        game = position(f"{rank} K", "3", pile=f"{rank} " * (count - 1), **options)
        game.play(rank)
        assert (pile(game) == "") == (needed is not None and count >= needed)


@pytest.mark.parametrize(
    ("burn_on_lower", "top", "moves"),
    [(True, "7", ["2", "10"]), (False, "7", ["2"]), (False, "Q", ["2", "10"])],
)
def test_a_ten_on_a_lower_card(burn_on_lower, top, moves):
    game = position("2 10 A", "3", pile=top, powers={top: "lower"}, burn_on_lower=burn_on_lower)
    assert legal(game) == [*moves, "pickup"]


def test_without_drawn_matches_the_turn_ends():
    game = position("7 8 9", "3", stock="7", drawn_match=False)
    game.play("7")
    assert (game.phase, game.turn) == ("play", 1)


def test_without_the_last_cards_match_face_up_cards_wait():
    assert legal(position("9 / 9 9", "3", last_card_match=False)) == ["9"]


@pytest.mark.parametrize(
    ("seat", "moves"), [("5 K", ["K"]), ("5", ["pickup"]), ("/ 5", ["pickup"]), ("//5", ["flip 1"])]
)
def test_picking_up_only_when_stuck(seat, moves):
    assert legal(position(seat, "3", pile="9", pickup="stuck")) == moves


def test_picking_up_takes_all_face_up_cards_of_one_rank():
    game = position("/ 5 K 5 / 4", "3", pile="A", pickup_takes_face_up=True)
    assert legal(game) == ["pickup 5 5", "pickup K"]
    game.play("pickup 5 5")
    assert (hand(game, 0), len(game.view(1).seats[0].up)) == ("5 5 A", 1)


@pytest.mark.parametrize("seat", ["4 / 5", "/ / 5"])
def test_picking_up_takes_no_face_up_card_at_other_times(seat):
    assert legal(position(seat, "3", pile="A", pickup_takes_face_up=True))[-1] == "pickup"


def test_a_tried_card_that_fits_is_played_and_draws_as_usual():
    game = position("4 5", "3", pile="9", stock="K 7 8", try_stock=True)
    game.play("try")
    assert (game.turn, pile(game), hand(game, 0)) == (1, "9 K", "4 5 7")


def test_a_tried_card_that_misses_is_taken_with_the_pile():
    game = position("4 5", "3", pile="9", stock="7 8", try_stock=True)
    game.play("try")
    assert (game.turn, pile(game), hand(game, 0)) == (1, "", "4 5 7 9")


@pytest.mark.parametrize(
    "keys", [{"pile": "3"}, {"stock": "3"}, {"pile": "3", "stock": "3", "pickup": "stuck"}]
)
def test_trying_needs_a_stock_and_the_right_to_pick_up(keys):
    assert "try" not in legal(position("K", "4", try_stock=True, **keys))


@pytest.mark.parametrize(("seat", "move"), [("10", "10"), ("/ 2", "2"), ("/ / 10", "flip 1")])
def test_going_out_on_a_power_takes_the_pile_instead(seat, move):
    game = position(seat, "3", pile="K", finish_on_power=False)
    assert game.play(move)[-1].how == "power"
    assert (game.turn, game.view(1).seats[0].hand_count, pile(game)) == (1, 2, "")


@pytest.mark.parametrize(("last", "top"), [("10", ""), ("10", "2"), ("7", "7 7 7")])
def test_going_out_is_allowed_on_a_plain_card_or_a_pile_without_one(last, top):
    game = position(last, "3", pile=top, finish_on_power=False)
    game.play(last)
    assert game.idiot == 1


def test_jumping_in_completes_the_run_and_play_goes_on_from_there():
    game = position("K", "7 9", "7 7 4", "5", pile="7 7", stock="J Q", jump_in=True, packs=2)
    assert (legal(game, 1), legal(game, 2)) == ([], ["7 7"])
    assert game.play("7 7", seat=2)[0].how == "jump"
    assert (game.turn, pile(game), hand(game, 2)) == (3, "", "4 J Q")


@pytest.mark.parametrize(
    ("seat", "keys"),
    [
        ("7", {"pile": "7 7 7", "jump_in": False}),
        ("/ 7", {"pile": "7 7 7"}),
        ("7 7 7 7", {}),
        ("7 7 7 7", {"pile": "5"}),
        ("7", {"pile": "7 7 7", "run_to_burn": 0}),
        ("2", {"pile": "2 2 2", "phase": "cover"}),
    ],
)
def test_when_nobody_can_jump_in(seat, keys):
    assert legal(position("K", seat, **{"jump_in": True} | keys), 1) == []


def test_the_presets():
    shed = Rules.preset("shed")
    assert Rules.preset("idiot") == Rules()
    assert Rules.preset("Shithead") == shed
    assert repr(shed) == (
        "Rules(packs='fewest', opening='lowest', two='reset', after_burn='same', sixes_to_burn=0, "
        "drawn_match=False, last_card_match=False, pickup_takes_face_up=True)"
    )
    assert len({Rules.preset(name) for name in PRESETS}) == len(PRESETS)


@pytest.mark.parametrize("name", PRESETS)
def test_rules_survive_repr_pickle_and_json(name):
    rules = Rules.preset(name)
    assert eval(repr(rules)) == pickle.loads(pickle.dumps(rules)) == rules
    assert Rules.from_dict(rules.to_dict()) == rules


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"two": "rest"}, "Did you mean 'reset'"),
        ({"hand_size": 8}, "hand_size can't be 8. Use 2, 3, 4, 5, 6, 7"),
        ({"jokers": True}, "jokers can't be True"),
        ({"swap": 1}, "swap can't be 1"),
        ({"run_to_burn": 2}, "run_to_burn can't be 2"),
        ({"move_limit": 400}, "move_limit can't be 400. Use a whole number, 1000 or more."),
        ({"move_limit": "long"}, "Use a whole number, 1000 or more."),
        ({"move_limit": 2**53}, "Use a whole number, 9007199254740991 at most."),
        ({"powers": {"7": "lowr"}}, "Did you mean 'lower'"),
        ({"powers": {"1": "skip"}}, "'1' is not a rank"),
        ({"powers": {"7": "lower burn"}}, "7 can't be both burn and lower"),
        ({"powers": {"7": ["skip", "again"]}}, "both skip and again"),
        ({"powers": {"X": "lower"}}, "joker has no rank"),
        ({"powers": {"T": "burn", 10: "skip"}}, "'10' is given twice"),
        ({"powers": "wild"}, "powers can't be 'wild'"),
        ({"two": "declare", "powers": dict.fromkeys("23456789TJQKA", "wild")}, "not wild"),
    ],
)
def test_bad_rules_name_the_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**options)
