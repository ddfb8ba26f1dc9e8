"""A hand goes only to the device that it was dealt to, or to one that this device chose."""

import pytest

from idiot.room import entries
from idiot.room.commands import AnswerClaim, ClaimSeat, Move, Start, TakeBackSeat, Undo, Unready
from idiot.room.refusal import Refusal
from tests.room.evening import Evening


def ben_asleep(players=("Ann", "Ben", "Cai"), **options):
    evening = Evening.at("4 7", "5 8", "6 9", players=players, **options)
    for person in evening.room.owned_by(evening["Ben"].device):
        evening.drop_out(person.name)
    return evening


def claim(evening, device="new phone", **options):
    evening.enter(entries.AskForSeat(evening["Ben"].id, **options), device)


@pytest.mark.parametrize("slow", [False, True])
def test_a_claim_brings_a_name_at_once_and_cards_at_the_next_deal(slow):
    evening = ben_asleep(settings={"slow": slow})
    claim(evening, "second tab")
    evening.answer("second tab", True)
    evening.come_back("Ben")
    assert (evening["Ben"].device, evening.room.seats_of("second tab")) == ("second tab", [])
    assert evening.refusal("second tab", Move, evening.room.step, "5", 1) == "not_your_seat"
    evening.play_to_the_hat()
    evening.do("Ann", Start)
    assert evening.room.seats_of("second tab") == [1]


def test_the_owner_gets_no_hand_by_bringing_a_player_to_their_own_device():
    evening = ben_asleep()
    evening.do("Ann", ClaimSeat, evening["Ben"].id)
    ann = evening["Ann"].device
    assert (evening["Ben"].device, evening.room.seats_of(ann)) == (ann, [0])


def test_the_serving_computer_has_to_ask_like_anyone_even_at_an_empty_table():
    evening = ben_asleep()
    evening.drop_out("Ann")
    evening.drop_out("Cai")
    claim(evening, "laptop", runs_server=True)
    assert evening.room.owned_by("laptop") == []


def test_the_hand_comes_too_where_no_other_person_is_in_the_game():
    evening = Evening("Ann", "Ben", bots=["lowest"])
    evening.drop_out("Ann")
    evening.do("Ann", Start)
    evening.come_back("Ann")
    evening.drop_out("Ben")
    claim(evening)
    evening.answer("new phone", True)
    assert evening.room.seats_of("new phone") == [1]


def test_the_device_that_was_dealt_the_hand_takes_it_back_but_not_a_later_one():
    evening = ben_asleep()
    claim(evening)
    evening.answer("new phone", True)
    evening.do("Ben", TakeBackSeat)
    assert evening.room.seats_of(evening.devices["Ben"]) == [1]

    claim(evening)
    evening.answer("new phone", True)
    evening.come_back("Ben")
    evening.do("Ann", Start, afresh=True)
    evening.do("Ben", TakeBackSeat)
    assert evening.room.seats_of(evening.devices["Ben"]) == []


def test_a_link_from_a_device_that_has_no_hand_gives_none():
    evening = ben_asleep()
    claim(evening, "second tab")
    evening.answer("second tab", True)
    evening.enter(entries.MakeLink("secret"), "second tab")
    evening.enter(entries.UseLink("secret"), "third tab")
    assert (evening["Ben"].device, evening.room.seats_of("third tab")) == ("third tab", [])


def test_a_player_whose_phone_has_died_carries_on_from_a_friends():
    evening = ben_asleep()
    evening.do("Cai", ClaimSeat, evening["Ben"].id)
    evening.answer("Cai", True)
    evening.come_back("Ben")
    evening.do("Ann", Start, afresh=True)
    assert evening.room.seats_of(evening.devices["Cai"]) == [1, 2]


def test_a_claim_moves_only_the_player_whom_it_names():
    evening = ben_asleep(["Ann", "Ben", "+Cai"])
    shared = evening["Cai"].device
    claim(evening)
    evening.answer("new phone", True)
    assert (evening["Cai"].device, evening.room.seats_of(shared)) == (shared, [2])


def test_a_shared_phone_takes_back_only_the_seat_that_it_names():
    evening = ben_asleep(["Ann", "Ben", "+Cai"])
    shared = evening["Cai"].device
    evening.enter(entries.MakeLink("secret"), shared)
    evening.enter(entries.UseLink("secret"), "tablet")
    evening.do(shared, TakeBackSeat, evening["Cai"].id)
    assert [evening.room.seats_of(device) for device in ("tablet", shared)] == [[1], [2]]


def test_a_claim_ends_when_the_player_wakes():
    evening = ben_asleep()
    claim(evening)
    [(_device, asked)] = evening.room.claims
    evening.come_back("Ben")
    assert evening.refusal("Ann", AnswerClaim, asked.id, True) == "not_absent"
    assert evening.next_duty() == (0, entries.DropClaim(asked.id))
    assert (evening.room.claims, evening.room.gone["new phone"]) == ((), "woke")


def test_a_claim_is_not_asked_again_after_its_device_has_gone():
    evening = Evening("Ann", "Ben")
    evening.drop_out("Ben")
    claim(evening)
    assert evening.due() == []
    evening.unplugged.add("new phone")
    evening.next_duty()
    assert (evening.room.claims, evening.room.gone["new phone"]) == ((), "expired")


def test_approving_a_claim_that_was_replaced_gives_nothing_away():
    evening = ben_asleep()
    claim(evening)
    [(_device, first)] = evening.room.claims
    claim(evening, "stranger")
    assert evening.refusal("Ann", AnswerClaim, first.id, True) == "no_claim"


def test_a_seat_that_is_in_use_cannot_be_claimed():
    with pytest.raises(Refusal, match="not_absent"):
        claim(Evening("Ann", "Ben"))


def test_a_chosen_pass_cannot_be_told_from_a_forced_one_by_taking_it_back():
    options = {"players": ["Ann", "Ben"], "phase": "opening", "settings": {"take_backs": True}}
    evening = Evening.at("3 K", "3 A", **options)
    evening.move("Ann", "pass")
    assert evening.room.undoable_by is None
    assert evening.refusal("Ann", Undo) == "cannot_undo"


@pytest.mark.parametrize(
    ("players", "undo"), [(["Ann", "Ben"], Unready), (["Ann", "bot:lowest"], Undo)]
)
def test_undoing_ready_forgets_the_rank_to_wait_for(players, undo):
    evening = Evening.at("3 6/K", "4 7/Q", players=players, phase="swap")
    evening.do("Ann", Move, evening.room.step, "ready", opens_with="6")
    evening.do("Ann", undo)
    evening.move("Ann", "ready")
    assert evening.room.game.opens_with == {}
