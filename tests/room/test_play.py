import pytest

from idiot import Rules, engine
from idiot.room import formats, history
from idiot.room.commands import (
    Abandon,
    CallGame,
    Configure,
    Leave,
    Move,
    Pause,
    Resume,
    SetRules,
    Skip,
    Start,
    Undo,
)
from idiot.room.hats import BOARD_LINES, HATS
from idiot.room.refusal import Refusal
from idiot.room.transition import apply, empty_room
from tests.room.evening import Evening


def lose(evening, name):
    """A whole game in which `name` ends up with most cards."""
    evening.do("Ann", Start)
    seats = list(evening.state.seats)
    [seat] = evening.room.seats_of(name)
    seats[seat] = seats[seat]._replace(hand=seats[seat].hand + evening.state.stock)
    evening.room.game.stored.state = evening.state._replace(seats=tuple(seats), stock=())
    evening.do("Ann", CallGame)


def test_a_move_names_its_step():
    evening = Evening.at("5 6 7", "8 9 J", players=["Ann", "Ben"])
    step = evening.room.step
    evening.move("Ann", "5")
    evening.move("Ben", "8")
    assert evening.refusal("Ann", Move, step, "pickup") == "stale"
    assert evening.refusal("Ann", Move, step + 3, "pickup") == "stale"


def test_in_the_swap_any_step_of_this_deal_will_do_but_none_of_the_last():
    evening = Evening("Ann", "Ben", "Cai")
    evening.do("Ann", Start)
    old = evening.room.step
    evening.do("Ann", Start, afresh=True)
    dealt = evening.room.step
    evening.do("Ann", Move, dealt, "ready")
    evening.do("Ben", Move, dealt, "ready")
    assert evening.refusal("Cai", Move, old, "ready") == "stale"


def test_a_second_tap_on_deal_does_not_deal_again():
    evening = Evening("Ann")
    assert evening.refusal("Ann", Start) == "too_few_players"
    evening.join("Ben")
    evening.do("Ann", Start)
    assert evening.refusal("Ann", Start) == "in_progress"


def test_the_hat_is_worn_through_the_next_game_and_then_passes_on():
    evening = Evening("Ann", "Ben")
    lose(evening, "Ben")
    hat = evening["Ben"].hat
    evening.do("Ann", Start)
    assert hat in HATS
    assert evening["Ben"].hat == hat
    evening.do("Ann", Abandon)
    lose(evening, "Ann")
    assert (evening["Ben"].hat, evening["Ben"].losses) == (None, 1)
    assert [(line.game, line.number) for line in evening.room.board] == [(1, 1), (3, 2)]


def test_hats_can_stay_all_night():
    evening = Evening("Ann", "Ben")
    evening.do("Ann", Configure, hat="stays")
    lose(evening, "Ben")
    lose(evening, "Ann")
    assert [evening["Ben"].hat, evening["Ann"].hat] == [line.hat for line in evening.room.board]


def test_every_hat_is_had_before_any_comes_again_and_the_board_is_bounded():
    evening = Evening("Ann", "Ben")
    for _ in range(BOARD_LINES + 5):
        lose(evening, "Ben")
    assert {line.hat for line in evening.room.board[-len(HATS) :]} == set(HATS)
    assert (len(evening.room.board), evening["Ben"].losses) == (BOARD_LINES, BOARD_LINES + 5)


def test_the_first_dealer_is_drawn_by_lot_and_then_the_idiot_deals():
    first = set()
    for seed in range(20):
        evening = Evening("Ann", "Ben", "Cai", seed=seed)
        lose(evening, "Ben")
        first.add(evening.state.dealer)
        evening.do("Ann", Start)
        assert evening.state.dealer == 1
    assert first == {0, 1, 2}


def test_new_rules_wait_for_the_next_deal():
    evening = Evening("Ann", "Ben")
    evening.do("Ann", Start)
    evening.do("Ann", SetRules, {"preset": "pub"})
    assert (evening.room.preset, evening.state.rules) == ("pub", Rules())
    evening.do("Ann", SetRules, {"preset": "pub", "jokers": 2})
    evening.do("Ann", Start, afresh=True)
    assert (evening.room.preset, evening.state.rules.jokers) == (None, 2)


def test_rules_that_cannot_be_played_are_refused_before_the_deal():
    evening = Evening("Ann", bots=["lowest"] * 6)
    assert evening.refusal("Ann", SetRules, {"packs": 1}) == "too_few_cards"
    assert evening.refusal("Ann", SetRules, {"jokerz": 1}) == "unknown_option"


def test_a_pause_stops_people_and_bots():
    evening = Evening.at("5 6 7", "8 9 J", players=["Ann", "bot:lowest"])
    evening.do("Ann", Pause)
    assert evening.refusal("Ann", Move, evening.room.step, "5") == "paused"
    evening.do("Ann", Resume)
    evening.move("Ann", "5")
    evening.do("Ann", Pause)
    assert evening.due() == []


def test_hints_are_for_one_person_unless_the_host_says_otherwise():
    evening = Evening("Ann", bots=["lowest"])
    assert evening.room.hints
    evening.join("Ben")
    assert not evening.room.hints
    evening.do("Ann", Configure, hints=True)
    assert evening.room.hints


def test_undo_goes_back_past_the_bots_one_choice_at_a_time():
    evening = Evening.at("4 7 Q K", "5 8 K A", players=["Ann", "bot:lowest"])
    before = []
    for card in ("4", "7"):
        before.append(evening.state)
        evening.move("Ann", card)
        evening.next_duty()
    for state in reversed(before):
        step = evening.room.step
        evening.do("Ann", Undo)
        assert (evening.state, evening.room.step) == (state, step + 1)
    assert evening.refusal("Ann", Undo) == "cannot_undo"


def test_undo_skips_forced_passes_and_leaves_them_out_of_the_record():
    evening = Evening.at("3 K", "4 A", players=["Ann", "bot:lowest"], phase="opening")
    start = evening.state
    evening.move("Ann", "pass")
    evening.next_duty()
    evening.move("Ann", "pass")
    evening.do("Ann", Undo)
    assert evening.state == start
    evening.move("Ann", "3")
    evening.play_to_the_hat()
    played = evening.history()
    assert played.moves[0] == (0, "3C")
    assert list(history.replay(played.start, played.moves))[-1][0] == evening.state


def test_there_is_no_undo_among_people_even_on_one_device_or_after_they_leave():
    for second in ("Ben", "+Ben"):
        evening = Evening.at("4 7", "5 8", "6 9", players=["Ann", second, "bot:lowest"])
        evening.move("Ann", "4", seat=0)
        assert evening.refusal("Ann", Undo) == "cannot_undo"
        evening.do("Ben", Leave, evening["Ben"].id)
        assert evening.refusal("Ann", Undo) == "cannot_undo"


def test_there_is_no_skipping_while_a_person_is_in():
    evening = Evening.at("4", "5 8", "6 9", players=["Ann", "Ben", "bot:lowest"])
    evening.move("Ann", "4")
    assert evening.refusal("Ann", Skip) == "cannot_skip"


@pytest.mark.parametrize("preset", engine.PRESETS)
def test_a_log_replays_to_its_snapshot_which_does_not_grow(preset):
    evening = Evening("Ann", "Ben", bots=["beginner", "lowest"], rules={"preset": preset})
    evening.do("Ann", Start)
    evening.drop_out("Ben")
    evening.play_to_the_hat()
    room, sizes = empty_room(evening.room.code), []
    for entry, outcome in evening.log:
        room, replayed = apply(room, formats.read_entry(formats.encode(entry)))
        assert replayed == formats.read_outcome(formats.encode(outcome))
        snapshot = formats.write_snapshot(room)
        pickups = room.game.state.pickups.keys if room.game else ()
        room = formats.read_snapshot(snapshot)
        assert not pickups or room.game.state.pickups.keys == pickups
        sizes.append(len(snapshot))
    assert room == evening.room
    assert max(sizes) < 1.3 * sizes[2]


def test_a_snapshot_from_a_newer_release_is_not_guessed_at():
    with pytest.raises(Refusal, match="room_newer"):
        formats.read_snapshot(b'{"format": 4, "room": {"anything": 1}}')
