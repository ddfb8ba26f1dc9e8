import pytest

from idiot import Rules
from idiot.room.commands import Configure, Move, Pause, PlayFor, Resume, Start
from idiot.room.duties import Presence, Timing, duties
from idiot.room.entries import AutoMove, Return, StandIn, TimeOut
from tests.room.evening import Evening


def two_people(**options):
    return Evening.at("4 7 Q", "5 8 K", players=["Ann", "Ben"], **options)


def pauses(first_move, *seats, **options):
    """The waits that follow Ann's move, with different luck each time."""
    found = []
    for seed in range(30):
        evening = Evening.at(*seats, **options)
        evening.random.seed(seed)
        evening.move("Ann", first_move)
        found.append(evening.next_duty())
    return found


def test_someone_who_is_connected_is_never_hurried():
    assert two_people().due() == []


def test_a_bot_stands_in_after_a_minute_and_hands_the_seat_back():
    evening = two_people()
    ben = evening["Ben"].id
    evening.drop_out("Ben")
    evening.now += 500
    evening.move("Ann", "4")
    assert evening.next_duty() == (60, StandIn(ben))
    assert evening.next_duty()[1] == AutoMove(1, "5C")
    evening.move("Ann", "7")
    evening.come_back("Ben")
    assert evening.next_duty() == (0, Return(ben))
    assert evening.due() == []


def test_a_reload_after_long_thought_still_gets_the_whole_wait():
    evening = two_people(turn=1, settings={"stand_in_after": 20})
    evening.now += 500
    evening.drop_out("Ben")
    assert evening.next_duty()[0] == 20


def test_someone_absent_from_the_swap_is_waited_for_once_whatever_the_others_do():
    evening = Evening("Ann", "Ben", "Cai")
    evening.do("Ann", Start)
    evening.drop_out("Cai")
    evening.now += 45
    evening.move("Ben", "ready")
    assert evening.next_duty() == (15, StandIn(evening["Cai"].id))


def test_with_nobody_connected_the_game_waits_and_its_clocks_start_again():
    evening = Evening.at("4 7", "5 8", "6 9", players=["Ann", "Ben", "bot:lowest"], turn=1)
    evening.drop_out("Ann")
    evening.drop_out("Ben")
    assert evening.due() == []
    evening.come_back("Ann")
    morning = evening.now + 30_000
    [duty] = duties(evening.room, Presence(evening.away, morning), Timing(1, 30))
    assert duty.at == morning + 60


def test_a_turn_timer_has_a_bot_play_that_turn_only():
    evening = two_people(settings={"turn_timer": 20})
    assert evening.next_duty() == (20, TimeOut(evening["Ann"].id))
    assert evening.next_duty()[1] == AutoMove(0, "4C")
    evening.move("Ben", "5")
    assert evening.next_duty() == (20, TimeOut(evening["Ann"].id))


def test_setting_a_timer_or_resuming_starts_the_turn_afresh():
    evening = two_people()
    evening.now += 500
    evening.do("Ann", Configure, turn_timer=20)
    assert evening.due()[0].at == evening.now + 20
    evening.do("Ann", Pause)
    evening.now += 500
    evening.do("Ann", Resume)
    assert evening.due()[0].at == evening.now + 20


def test_the_turn_that_a_bot_plays_for_someone_includes_its_cover():
    evening = Evening.at("4 7", "2 3 5", players=["Ann", "Ben"], pile="A", turn=1)
    assert evening.refusal("Ann", PlayFor, evening.room.step, evening["Ann"].id) == "not_awaited"
    evening.do("Ann", PlayFor, evening.room.step, evening["Ben"].id)
    assert [evening.next_duty()[1].move for _ in range(2)] == ["2C", "3C"]
    evening.move("Ann", "4")
    assert evening.due() == []


def test_a_forced_pass_comes_after_a_varying_pause_at_any_speed():
    options = {"players": ["Ann", "Ben"], "phase": "opening", "settings": {"speed": "fast"}}
    found = pauses("pass", "3 K", "4 A", **options)
    assert {task for _wait, task in found} == {AutoMove(1, "pass")}
    waits = sorted(wait for wait, _task in found)
    assert 0.9 <= waits[0] < 1.3
    assert 2.4 < waits[-1] <= 2.8


def test_the_wait_for_an_absent_player_does_not_show_whether_they_hold_the_card():
    for hand in ("3 A", "4 A"):
        evening = Evening.at("3 K", hand, players=["Ann", "Ben"], phase="opening")
        evening.drop_out("Ben")
        evening.move("Ann", "pass")
        assert evening.next_duty() == (60, StandIn(evening["Ben"].id))


def test_bots_follow_the_speed_linger_over_a_burn_and_hurry_on_their_own():
    def wait(move="4", hand="4 10 K", speed="normal"):
        players = ["Ann", "bot:lowest", "bot:lowest"]
        return pauses(move, hand, "5 8", "6 9", players=players, settings={"speed": speed})[0][0]

    assert wait(speed="fast") < wait() < wait(speed="slow")
    assert wait("10") >= wait() + 0.9
    assert wait(hand="4") < wait() / 2


def test_a_person_has_time_to_jump_in_before_any_bot_and_a_bot_sometimes_does():
    players = ["Ann", "bot:lowest", "bot:lowest"]
    options = {"rules": Rules(jump_in=True), "settings": {"speed": "fast"}, "pile": "5 5"}
    found = pauses("5", "5 K", "8 9", "5 A", players=players, **options)
    assert min(wait for wait, _task in found) >= 1.5
    assert {task.seat for _wait, task in found} == {1, 2}


def test_people_who_share_a_phone_have_longer_to_jump_in_whatever_they_hold():
    def waits(ben, hand):
        options = {"players": ["Ann", "bot:lowest", ben], "rules": Rules(jump_in=True)}
        evening = Evening.at("5 K", "8 9", hand, **options)
        evening.move("Ann", "5", seat=0)
        return [round(at - evening.now, 3) for at, _task in evening.due()]

    [shared], [alone] = waits("+Ben", "5 5 5"), waits("Ben", "5 5 5")
    assert waits("+Ben", "4 6 7") == [shared]
    assert shared >= 3 > alone


def test_people_who_share_a_phone_each_get_the_whole_timer_in_the_swap():
    options = {"players": ["Ann", "+Ben"], "phase": "swap", "settings": {"turn_timer": 20}}
    evening = Evening.at("4/5", "6/7", **options)
    assert [task for _at, task in evening.due()] == [TimeOut(evening["Ann"].id)]
    evening.now += 19
    evening.move("Ann", "ready", seat=0)
    assert evening.next_duty() == (20, TimeOut(evening["Ben"].id))


def test_the_table_passes_for_someone_who_said_with_ready_that_they_would_hold_back():
    evening = Evening.at("3 6/K", "4 7/Q", players=["Ann", "+Ben"], phase="swap")
    assert evening.refusal("Ann", Move, 1, "ready", 0, opens_with="Z") == "malformed"
    evening.do("Ann", Move, 1, "ready", 0, opens_with="5")
    evening.do("Ann", Move, 1, "ready", 1, opens_with="7")
    while evening.due():
        assert evening.next_duty()[1].move == "pass"
    assert (evening.state.calling, evening.state.turn) == (5, 0)


@pytest.mark.parametrize("hand", ["3 6", "5 6"])
def test_on_a_shared_phone_everyone_is_asked_at_each_call_whatever_they_hold(hand):
    evening = Evening.at(hand, "4 7", players=["Ann", "+Ben"], phase="opening", turn=0)
    assert evening.due() == []


def test_in_a_slow_game_nobody_is_hurried_and_the_table_passes_for_the_absent():
    settings = {"slow": True, "turn_timer": 5}
    evening = Evening.at("5 6", "4 7", players=["Ann", "Ben"], phase="opening", settings=settings)
    evening.drop_out("Ann")
    evening.drop_out("Ben")
    while evening.due():
        assert evening.next_duty()[1].move == "pass"
    assert (evening.state.calling, evening.state.turn) == (4, 1)


def test_times_from_a_clock_that_was_ahead_hold_nothing_up():
    evening = Evening.at("4 7", "5 8", players=["Ann", "bot:lowest"], turn=1)
    an_hour_ago = evening.now - 3600
    [duty] = duties(evening.room, Presence({}, an_hour_ago, an_hour_ago), Timing(1, 30))
    assert duty.at < an_hour_ago + 2
