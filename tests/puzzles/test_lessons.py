"""What each lesson teaches is the right move in its position, and saves hats in whole games."""

import pytest

from benchmarks.lessons import BAD_HABITS, HABITS, findings
from idiot import Game, Rules, bots, engine
from idiot.locales import LANGUAGES, Words
from idiot.puzzles.lessons import FACE_UP, FACE_UP_ANSWER, LESSONS
from scripts.make_puzzles import solved
from tests.positions import ranks


@pytest.mark.parametrize("lesson", [name for name in LESSONS if name != FACE_UP])
def test_the_habit_that_is_measured_is_the_only_way_to_win_the_lesson(lesson):
    start = engine.read_position(LESSONS[lesson], Rules())
    view = engine.view_of(start, 0)
    usual = bots.make("easy").choose(view)
    habit = HABITS[lesson](view, usual)
    outcomes = solved(start).outcomes(start)
    assert habit != usual
    assert [move for move in outcomes if outcomes[move].first_out == 0] == [
        usual if lesson in BAD_HABITS else habit
    ]


def test_the_coach_would_have_the_same_cards_face_up():
    layout = bots.hint(Game.from_position(LESSONS[FACE_UP]).view(0)).layout
    assert sorted(ranks(" ".join(layout)).split()) == sorted(FACE_UP_ANSWER.split())


def test_following_each_lesson_saves_hats_in_whole_games():
    """These are the benchmark's first deals. Only the whole of it rules chance out."""
    found = findings(1000, most_pairs=300)
    assert list(found) == list(LESSONS)
    assert [name for name, each in found.items() if each.following >= each.ignoring] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_is_worded(language):
    for lesson in LESSONS:
        parts = (f"learn-{lesson}{part}" for part in ("", ".text", ".wrong", ".why"))
        assert len({Words(language)(part, bot="Rufus") for part in parts}) == 4
