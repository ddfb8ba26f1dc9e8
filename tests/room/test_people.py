from typing import get_args

import pytest

from idiot.room import cast, names
from idiot.room.commands import (
    AddBot,
    AddPlayer,
    Configure,
    Leave,
    MakeHost,
    Move,
    Order,
    Remove,
    Rename,
    SetBot,
    Start,
)
from idiot.room.refusal import Refusal
from idiot.room.types import Face
from tests.room.evening import Evening

WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "Siân",
        "李小龍",
        "مریم\u200cها",
        "प्रिया",
        "👩\u200d👩\u200d👧 Mam",
        WALES,
        "<b>[red]{$x}",
        "x" * 24,
    ],
)
def test_a_name_in_any_script_is_kept(name):
    assert names.tidy(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ann \t\n Marie ", "Ann Marie"),
        ("\x1b[2JAnn\x00", "[2JAnn"),
        ("\u202eAnn\u200b", "Ann"),
        ("Sia\u0302n", "Siân"),
        ("x" + "\u0336" * 100, "x" + "\u0336" * 8),
    ],
)
def test_what_could_disturb_a_screen_is_left_out(typed, kept):
    assert names.tidy(typed) == kept


@pytest.mark.parametrize(
    ("typed", "code"),
    [("", "name_empty"), (" \u3164\u200d ", "name_empty"), ("x" * 25, "name_too_long")],
)
def test_a_name_that_will_not_do_is_refused(typed, code):
    with pytest.raises(Refusal, match=code):
        names.tidy(typed)


def test_people_with_one_name_are_told_apart():
    evening = Evening("Ann")
    for device, name in enumerate(["ann", "Ａnn", "A\u200dnn", "Ben"]):
        evening.join(name, f"device {device}")
    evening.do("device 3", Rename, evening["Ben"].id, "Ann")
    assert [p.name[-1] for p in evening.room.players] == ["n", "2", "3", "4", "5"]
    assert len({p.colour for p in evening.room.players}) == 5


def test_a_bot_gives_up_its_name_to_a_person_who_takes_it():
    evening = Evening("Ann", bots=["beginner"])
    ann = evening["Ann"].id
    for name, bot in (("Rufus", "Rufus 2"), ("Ann", "Rufus")):
        evening.do("Ann", Rename, ann, name)
        assert [player.name for player in evening.room.players] == [name, bot]


def test_seventeen_bots_have_names_of_their_own_and_use_every_face():
    evening = Evening("Rufus", bots=["lowest"] * 17)
    players = evening.room.players
    assert len({p.name for p in players} & set(cast.FACES)) == 18
    assert {p.face for p in players[1:]} == set(get_args(Face))
    assert evening.refusal("Rufus", AddBot, "lowest") == "room_full"


def cast_of(evening):
    return [(p.name, p.face) for p in evening.room.staying if p.bot]


def test_one_bot_of_each_level_is_its_character_even_beside_a_person_of_that_name():
    evening = Evening("Dewi", bots=["expert", "lowest", "expert"])
    assert cast_of(evening) == [("Madog", "badger"), ("Dewi 2", "sheep"), ("Ffion", "frog")]
    evening.do("Dewi", SetBot, evening["Madog"].id, "burner")
    assert cast_of(evening) == [("Idris", "dragon"), ("Dewi 2", "sheep"), ("Madog", "badger")]


def test_a_character_who_is_sent_away_and_added_again_has_their_name_at_the_deal():
    evening = Evening("Ann", bots=["counter"])
    evening.do("Ann", Start)
    evening.do("Ann", Remove, evening["Olwen"].id)
    evening.do("Ann", AddBot, "counter")
    evening.do("Ann", Start, True)
    assert cast_of(evening) == [("Olwen", "owl")]


def test_a_late_arrival_gets_a_seat_at_the_next_deal():
    evening = Evening("Ann", bots=["lowest"])
    evening.do("Ann", Start)
    evening.join("Ben")
    assert evening.refusal("Ben", Move, evening.room.step, "ready") == "not_your_seat"
    evening.play_to_the_hat()
    evening.do("Ann", Start)
    assert evening.room.seats_of("Ben") == [2]


def test_a_bot_finishes_the_game_of_someone_who_leaves_in_the_swap():
    evening = Evening("Ann", "Ben", "Cai")
    evening.do("Ann", Start)
    evening.do("Ben", Leave)
    assert evening.refusal("Ben", Move, evening.room.step, "ready") == "watching"
    evening.play_to_the_hat()
    assert evening["Ben"].left
    evening.do("Ann", Start)
    assert [p.name for p in evening.room.players] == ["Ann", "Cai"]


def test_the_host_orders_the_seats_and_changes_bots():
    evening = Evening("Ann", "Ben", bots=["lowest"])
    ann, bot, ben = (player.id for player in evening.room.players)
    assert evening.refusal("Ann", Order, [ben, ann]) == "bad_order"
    assert evening.refusal("Ann", Order, [ben, ann, ann]) == "bad_order"
    assert evening.refusal("Ann", SetBot, ben, "random") == "not_a_bot"
    assert evening.refusal("Ann", MakeHost, bot) == "not_a_person"
    assert evening.refusal("Ann", Remove, "p99") == "no_player"
    evening.do("Ann", Order, [ben, bot, ann])
    evening.do("Ann", SetBot, bot, "beginner")
    evening.do("Ann", Start)
    assert [(p.id, p.bot) for p in evening.room.seated] == [
        (ben, None),
        (bot, "beginner"),
        (ann, None),
    ]


def test_nobody_renames_or_takes_away_another_devices_player():
    evening = Evening("Ann", "Ben")
    assert evening.refusal("Ben", Rename, evening["Ann"].id, "Poo") == "not_your_player"
    assert evening.refusal("Ben", Leave, evening["Ann"].id) == "not_your_player"


def test_a_lock_stops_guests_adding_players_but_not_the_host():
    evening = Evening("Ann", "Ben")
    evening.do("Ann", Configure, locked=True)
    assert evening.refusal("Ben", AddPlayer, "Cai") == "locked"
    assert evening.do("Ann", AddPlayer, "Cai").result == {"player": evening["Cai"].id}


def test_a_numbered_name_stays_within_the_limit():
    assert names.distinct("x" * 24, ["x" * 24]) == "x" * 22 + " 2"


def test_colours_stay_distinct_at_a_full_table_as_people_come_and_go():
    evening = Evening("Ann", *(f"Guest {n}" for n in range(17)))
    evening.do("Ann", Start)
    for n in (3, 4, 5):
        evening.do(f"Guest {n}", Leave)
    for name in ("Ben", "Cai", "Guest 3"):
        evening.join(name)
    assert sorted(player.colour for player in evening.room.staying) == list(range(18))
