"""Only people who are there are dealt in, and bots never finish an old game for the absent."""

from idiot.room import entries
from idiot.room.commands import Configure, PlayFor, Resume, Start
from tests.room.evening import Evening

DAY = 24 * 3600


def seated(evening):
    return [player.name for player in evening.room.seated]


def midweek(visitor):
    """Sunday's game was left unfinished, and one person opens the page on Wednesday."""
    players = ["Ann", "Ben", "Cai", "bot:lowest"]
    evening = Evening.at("4 7", "5 8", "6 9", "3 J", players=players, turn=3)
    for name in {"Ann", "Ben", "Cai"} - {visitor}:
        evening.drop_out(name)
    evening.now = evening.attended_since = evening.now + 3 * DAY
    while evening.due():
        evening.next_duty()
    return evening


def test_someone_absent_is_left_out_and_is_dealt_in_once_they_come():
    evening = Evening("Ann", "Ben", "Cai")
    evening.drop_out("Cai")
    evening.do("Ann", Start)
    evening.come_back("Cai")
    assert (seated(evening), evening.due()) == (["Ann", "Ben"], [])
    evening.play_to_the_hat()
    evening.do("Ann", Start)
    assert seated(evening) == ["Ann", "Ben", "Cai"]


def test_the_absent_do_not_make_up_the_numbers():
    evening = Evening("Ann", "Ben")
    evening.drop_out("Ben")
    assert evening.refusal("Ann", Start) == "too_few_players"


def test_a_slow_game_deals_to_everyone():
    evening = Evening("Ann", "Ben")
    evening.drop_out("Ben")
    evening.do("Ann", Configure, slow=True)
    evening.do("Ann", Start)
    assert seated(evening) == ["Ann", "Ben"]


def test_a_game_that_has_stood_for_hours_comes_back_paused():
    evening = midweek("Ben")
    assert (evening.state.move_count, evening.room.game.paused) == (0, True)
    assert evening.refusal("Ben", Resume) == "not_host", "bots would finish it for the others"
    assert evening.refusal("Ben", Start, afresh=True) == "not_host", "it is not only his"
    evening.come_back("Cai")
    evening.do("Ben", Start, afresh=True)
    assert (seated(evening)[:2], evening.room.board) == (["Ben", "Cai"], ())


def test_an_old_game_goes_on_if_the_owner_says_so():
    evening = midweek("Ann")
    evening.do("Ann", Resume)
    assert isinstance(evening.next_duty()[1], entries.AutoMove)


def test_a_visitor_does_not_set_bots_to_finish_the_old_game_of_one_absent_person():
    evening = Evening.at("4 7", "5 8", players=["Ann", "bot:lowest"])
    evening.drop_out("Ann")
    evening.now += 3 * DAY
    evening.join("Ben")
    assert evening.next_duty() == (0, entries.Lapse())


def test_neither_a_game_alone_nor_a_slow_one_is_paused_for_its_age():
    alone = Evening.at("4 7", "5 8", players=["Ann", "bot:lowest"])
    slow = Evening.at("4 7", "5 8", players=["Ann", "Ben"], settings={"slow": True})
    slow.drop_out("Ben")
    for evening in alone, slow:
        evening.now += 3 * DAY
        assert evening.due() == []


def test_a_move_that_a_bot_chose_for_someone_says_so():
    evening = Evening.at("4 7", "5 8", "6 9", players=["Ann", "Ben", "bot:lowest"], turn=1)
    evening.do("Ann", PlayFor, evening.room.step, evening["Ben"].id)
    marks = []
    for _ in range(2):
        evening.next_duty()
        marks.append(evening.log[-1][1].events[0].get("by_bot"))
    assert marks == [True, None]
