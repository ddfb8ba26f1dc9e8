"""Reading moves, and refusing them with the reason."""

import pickle

import pytest

from idiot import Card, IllegalMove, Move
from idiot.locales import LANGUAGES, Words
from tests.positions import position


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("7h,7s", "7H 7S"),
        ("  th \t 10♠ ", "10H 10S"),
        ("Q♥\ufe0f q♢", "QH QD"),
        ("7 ♥ 7 s", "7H 7S"),
        ("x", "X"),
        ("PICKUP", "pickup"),
        ("Pick up 5h, 5", "pickup 5H 5"),
        ("Flip  2", "flip 2"),
        ("swap 5h,ks", "swap 5H KS"),
        ("call t", "call 10"),
        (" Try\n", "try"),
    ],
)
def test_moves_as_people_type_them(typed, meant):
    move = Move.parse(typed)
    assert str(move) == meant
    assert eval(repr(move)) == move


@pytest.mark.parametrize(
    "text",
    [
        "",
        " ",
        "1",
        "11H",
        "7Z",
        "XH",
        "flip",
        "flip -1",
        "flip ٣",
        "flip 1 2",
        "swap 5",
        "call",
        "pass 3",
        "ready steady",
        "7H7S",
        "7 " * 500,
        "pıckup?",
        "�",
        None,
        7,
        b"7",
        ["7"],
    ],
    ids=lambda text: ascii(text)[:20],
)
def test_unreadable_moves(text):
    with pytest.raises(IllegalMove) as refusal:
        position("7", "8").play(text)
    assert refusal.value.code == "unreadable"


def test_a_card_is_its_own_notation():
    card = Card("t♥")
    assert (card, card.rank, card.suit) == ("10H", 10, "H")
    assert pickle.loads(pickle.dumps(card)) is card


def test_any_suits_may_be_named_and_the_rest_are_filled_in():
    assert position("7C 7D 7H K", "3").play("7h 7")[0].cards == ("7H", "7C")


def test_hand_cards_go_before_face_up_ones():
    played = position("9C / 9S 9H", "3").play("9H 9")[0]
    assert (played.cards, played.face_up) == (("9C", "9H"), 1)


REFUSALS = [
    ("no_such_seat", position("5", "3"), "5", 2),
    ("game_over", position("5", "", phase="over"), "5", 0),
    ("already_out", position("5", "", "3"), "pickup", 1),
    ("not_your_turn", position("5", "3"), "3", 1),
    ("swap_or_ready", position("5", "3", phase="swap"), "5", 0),
    ("not_held", position("5 / 6", "3", phase="swap"), "swap 6 5", 0),
    ("swap_over", position("5", "3"), "ready", 0),
    ("not_called", position("5", "3", phase="opening"), "5", 0),
    ("must_open", position("3", "4", phase="opening", opening="lowest"), "pass", 0),
    ("must_cover", position("5", "3", pile="2", phase="cover"), "pickup", 0),
    ("add_or_pass", position("5 8", "3", pile="5", phase="add"), "8", 0),
    ("not_drawn", position("5C 5H", "3", pile="5S", phase="add", drawn="5H"), "5 5", 0),
    ("must_declare", position("5", "3", pile="2", phase="declare", two="declare"), "call 10", 0),
    ("nothing_to_declare", position("5", "3"), "call 5", 0),
    ("cannot_pass", position("5", "3"), "pass", 0),
    ("mixed_ranks", position("5 8", "3"), "5 8", 0),
    ("not_held", position("5H 5S", "3"), "5H 5H", 0),
    ("not_held", position("5H", "3"), "5 5", 0),
    ("not_held", position("9H 9C / 9H", "3", packs=2), "9H 9H", 0),
    ("hand_first", position("5 / 9", "3"), "9", 0),
    ("hand_first", position("5 9 / 9", "3"), "9 9", 0),
    ("face_up_first", position("/ 5 / 9", "3"), "flip 1", 0),
    ("no_such_flip", position("/ / 9", "3"), "flip 0", 0),
    ("too_low", position("5", "3", pile="9"), "5", 0),
    ("too_high", position("9", "3", pile="7", powers={"7": "lower"}), "9", 0),
    ("empty_pile", position("5", "3"), "pickup", 0),
    ("not_stuck", position("5", "3", pile="4", pickup="stuck"), "pickup", 0),
    ("take_face_up", position("/ 5 5", "3", pile="9", pickup_takes_face_up=True), "pickup 5", 0),
    ("face_up_stays", position("/ 5", "3", pile="9"), "pickup 5", 0),
    ("cannot_try", position("5", "3", pile="9", stock="4"), "try", 0),
]


@pytest.mark.parametrize(("code", "game", "move", "seat"), REFUSALS)
def test_a_refusal_names_its_cause_and_changes_nothing(code, game, move, seat):
    before = game.position()
    with pytest.raises(IllegalMove) as refusal:
        game.play(move, seat=seat)
    assert refusal.value.code == code
    assert game.position() == before
    assert pickle.loads(pickle.dumps(refusal.value)).details == refusal.value.details
    worded = {Words(each)(f"refused-{code}", **refusal.value.details) for each in LANGUAGES}
    assert len(worded) == len(LANGUAGES)


def test_the_view_says_why_each_card_cannot_go():
    refusals = position("5 K / A / 4", "3", pile="9").view(0).to_dict()["refusals"]
    assert {what: reason["code"] for what, reason in refusals.items()} == {
        "hand 5": "too_low",
        "up A": "hand_first",
        "flip": "hand_first",
    }
    assert Words("en")("refused-too_low", **refusals["hand 5"]["args"]) == (
        "You can't put a 5 on a 9. Play a 9 or higher, a wild card (2, 10), or pick up."
    )
