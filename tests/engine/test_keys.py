"""`view.key()`."""

from dataclasses import fields, replace

from idiot import Game, Rules, View
from idiot.engine.state import Effects
from tests.positions import position


def key(*seats, **keys):
    return position(*seats, **keys).view(0).key()


def test_suits_the_move_count_and_hidden_cards_make_no_difference():
    first = key("7H KD / AS 2C / 4C", "3C / KH / 5C", pile="3H 5S", stock="9C")
    assert first == key(
        "KS 7D / 2H AD / 9H", "4D / KC / 3S", pile="3D 5H", stock="5D", move_count=9
    )


def test_a_key_is_the_same_in_every_release():
    assert Game(seed=1).view(0).key() == "ddf7fddc44800ef3da31"
    assert Game(3, Rules.preset("pub"), seed=1).view(None).key() == "63f0699dc749820ba87e"


def test_every_other_part_of_a_view_makes_a_difference():
    view = position("7 K / A / 4", "3 / Q / 5", pile="3 5", stock="9").view(0)
    mine, theirs = view.seats
    changes = {
        "seat": 1, "phase": "cover", "turn": 1, "hand": view.hand[:1], "rules": Rules(two="reset"),
        "dealer": 0, "direction": -1, "stock_count": 2, "pile": view.pile[::-1], "calling": 3,
        "burnt": view.burnt[1:], "forced": True, "declared": 3, "drawn": view.hand[:1],
        "turned": True, "effects": Effects(skips=1), "places": (0,), "hidden_up": (0, 3),
        "joker_ranks": (9,), "covering": True, "giving": True, "choosing": True,
        "seats": (theirs, mine),
    }  # fmt: skip
    assert {field.name for field in fields(View)} - set(changes) == {
        "moves",
        "move_count",
        "pickups",
    }
    views = [view, *(replace(view, **{name: value}) for name, value in changes.items())]
    others = {"hand_count": 2, "up": (), "down_count": 2, "known": view.hand[:1], "ready": True}
    views += [replace(view, seats=(mine, theirs._replace(**{n: v}))) for n, v in others.items()]
    assert len({each.key() for each in views}) == len(views)


def test_a_view_keeps_its_key_through_json():
    view = Game(3, Rules.preset("vandtia_stacking"), seed=1).view(1)
    assert View.from_dict(view.to_dict()).key() == view.key()
