"""Only the owner moderates. While they are away, the others can deal and play, and no more."""

import pytest

from idiot.room import commands, entries
from idiot.room.commands import Configure, Leave, MakeHost, Pause, Resume, Start, TakeBackSeat
from idiot.room.refusal import Refusal
from tests.room.evening import Evening


def left_alone(evening):
    evening.drop_out("Ann")
    assert evening.next_duty() == (30, entries.Unattended(True))


def moderating(evening):
    ann, _ben, cai = ids = [player.id for player in evening.room.players]
    return [
        (commands.AddBot, "lowest"),
        (commands.Remove, cai),
        (commands.Remove, ann),
        (commands.LetBack, cai),
        (commands.Order, ids[::-1]),
        (commands.SetRules, {}),
        (commands.Configure,),
        (commands.MakeHost, ids[1]),
        (commands.AnswerClaim, "c1", True),
        (commands.PlayFor, evening.room.step, cai),
        (commands.Strike, 1),
        (commands.Pause,),
        (commands.CallGame,),
        (commands.Abandon,),
        (commands.Start, True),
    ]


@pytest.mark.parametrize("slow", [False, True])
def test_nobody_moderates_for_an_absent_owner(slow):
    evening = Evening("Ann", "Ben", "Cai")
    evening.do("Ann", Configure, slow=slow)
    evening.do("Ann", Start)
    left_alone(evening)
    evening.now += 3600
    assert {evening.refusal("Ben", *command) for command in moderating(evening)} == {"not_host"}
    cai = evening["Cai"].id
    assert evening.refusal("Ben", commands.Rename, cai, "Poo") == "not_your_player"
    assert evening.refusal("Ben", commands.SitOut, cai, True) == "not_your_player"
    assert evening.room.owner == evening["Ann"].id


def test_the_others_can_deal_once_the_owner_has_been_away_a_while_even_the_first_game():
    evening = Evening("Ann", "Ben", "Cai")
    assert evening.refusal("Ben", Start) == "not_host"
    evening.drop_out("Ann")
    assert evening.refusal("Ben", Start) == "not_host", "she may only be sending the link"
    evening.next_duty()
    evening.do("Ben", Start)
    assert [player.name for player in evening.room.seated] == ["Ben", "Cai"]
    evening.play_to_the_hat()
    evening.come_back("Ann")
    assert evening.refusal("Ben", Start) == "not_host"


def test_the_others_can_go_on_with_a_game_that_an_absent_owner_paused():
    evening = Evening.at("4 7", "5 8", "6 9", players=["Ann", "Ben", "Cai"])
    evening.do("Ann", Pause)
    assert evening.refusal("Ben", Resume) == "not_host"
    left_alone(evening)
    evening.do("Ben", Resume)
    evening.play_to_the_hat()


def test_an_owner_who_leaves_keeps_the_table_and_returns_only_by_their_own_device():
    evening = Evening("Ann", "Ben", "Cai")
    ann = evening["Ann"].id
    evening.do("Ann", Leave)
    evening.do("Ben", Start)
    assert evening.refusal("Ben", Configure, locked=True) == "not_host"

    evening.join("Ann", "pupil")
    assert (evening["Ann 2"].device, evening.room.owner) == ("pupil", ann)
    evening.enter(entries.Join("Anything", known_as="Ann"), "her new token")
    assert (evening["Ann"].id, evening.room.is_owners("her new token")) == (ann, True)


def test_an_owner_who_left_a_locked_table_is_let_in():
    evening = Evening("Ann", "Ben")
    evening.do("Ann", Configure, locked=True)
    evening.do("Ann", Leave)
    with pytest.raises(Refusal, match="locked"):
        evening.join("Ann", "pupil")
    evening.enter(entries.Join("Ann", known_as="Ann"), "her new token")
    assert evening.room.is_owners("her new token")


def test_the_owner_can_name_someone_else():
    evening = Evening("Ann", "Ben")
    evening.do("Ann", MakeHost, evening["Ben"].id)
    assert evening.refusal("Ann", Start) == "not_host"
    evening.do("Ben", Start)


@pytest.mark.parametrize("runs_server", [False, True])
def test_nobody_can_claim_the_owners_seat(runs_server):
    evening = Evening("Ann", "Ben")
    left_alone(evening)
    ann = evening["Ann"].id
    with pytest.raises(Refusal, match="owners_seat"):
        evening.enter(entries.AskForSeat(ann, runs_server=runs_server), "second tab")
    assert evening.refusal("Ben", commands.ClaimSeat, ann) == "owners_seat"


def test_the_serving_computer_gets_back_a_table_that_was_opened_on_it_but_not_the_hand():
    evening = Evening("Ann", "Ben", runs_server=True)
    evening.do("Ann", Start)
    evening.drop_out("Ann")
    evening.enter(entries.AskForSeat(evening["Ann"].id, runs_server=True), "new browser")
    assert evening.room.is_owners("new browser")
    assert evening.room.seats_of("new browser") == []


def test_the_operators_link_gives_the_table_back_once_and_the_lost_device_cannot_undo_it():
    evening = Evening("Ann", "Ben")
    evening.do("Ann", Start)
    evening.enter(entries.MakeOwnerLink("secret"))
    evening.enter(entries.UseLink("secret"), "new phone")
    assert evening.room.is_owners("new phone")
    assert evening.room.seats_of("new phone") == []
    assert evening.refusal("Ann", TakeBackSeat) == "nothing_to_take_back"
    with pytest.raises(Refusal, match="link_used"):
        evening.enter(entries.UseLink("secret"), "Ben")


def test_while_names_are_frozen_a_new_one_waits_for_the_owner():
    evening = Evening("Ann", "Ben")
    evening.do("Ann", Configure, names_frozen=True)
    evening.do("Ben", commands.AddPlayer, "Poo")
    evening.join("Cai")
    assert [player.name for player in evening.room.players] == ["Ann", "Ben"]
    evening.answer("Ben", False)
    evening.answer("Cai", True)
    assert [(p.name, p.device) for p in evening.room.players[2:]] == [("Cai", "Cai")]


def test_while_names_are_frozen_a_leaver_comes_back_freely_only_under_their_own():
    evening = Evening("Ann", "Ben")
    evening.do("Ann", Configure, names_frozen=True)
    evening.do("Ben", Leave)
    evening.enter(entries.Join("Poo", known_as="Ben"), "second try")
    evening.enter(entries.Join("ben", known_as="Ben"), "third try")
    assert [player.name for player in evening.room.players] == ["Ann", "Ben"]


def test_a_removed_device_that_asks_for_a_new_name_leaves_no_ghost_to_let_back():
    evening = Evening("Ann", "Ben")
    ben = evening["Ben"].id
    evening.do("Ann", Configure, names_frozen=True)
    evening.do("Ann", commands.Remove, ben)
    evening.enter(entries.Join("Ann", known_as="Ben"), "new token")
    assert [claim.name for _device, claim in evening.room.claims] == ["Ann 2"]
    assert evening.refusal("Ann", commands.LetBack, ben) == "no_player"


def test_a_struck_game_leaves_the_board_the_tally_and_the_hat_and_keeps_its_number():
    evening = Evening.at("4", "5 8", players=["Ann", "Ben"])
    evening.do("Ann", commands.CallGame)
    assert (evening["Ben"].losses, bool(evening["Ben"].hat)) == (1, True)
    evening.do("Ann", commands.Strike, 1)
    assert (evening["Ben"].losses, evening["Ben"].hat, evening.room.board) == (0, None, ())
    assert evening.room.stage == "lobby", "its idiot is no longer shown"
    assert evening.refusal("Ann", commands.Strike, 1) == "not_on_board"
    evening.do("Ann", Start)
    evening.do("Ann", commands.CallGame)
    assert [line.number for line in evening.room.board] == [2]
