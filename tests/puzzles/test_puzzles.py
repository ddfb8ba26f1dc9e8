"""Every puzzle is proved against the engine, by a search that shares nothing with the solver."""

from collections import Counter
from datetime import date, timedelta

import pytest

from idiot import Game, Rules, bots, engine, puzzles
from idiot.puzzles.collection import open_position
from idiot.puzzles.endings import ENDINGS
from idiot.puzzles.lessons import FACE_UP, LESSONS
from idiot.puzzles.solver import TooLarge, solve
from scripts import make_puzzles

ENDING_LESSONS = {name: LESSONS[name] for name in LESSONS if name != FACE_UP}


def after(state, move):
    return engine.apply_legal(state, state.turn, move)[0]


def gets_out(state, seat, moves):
    """Whether `seat` can be out first within so many moves of their own, whatever the replies."""
    if state.phase == "over":
        return state.out == (seat,)
    own = state.seats[seat]
    if len({card.rank for card in own.hand + own.up}) > moves:
        return False
    following = (after(state, move) for move in engine.legal_moves(state, state.turn))
    if state.turn == seat:
        return any(gets_out(later, seat, moves - 1) for later in following)
    return all(gets_out(later, seat, moves) for later in following)


def start_of(position):
    return engine.read_position(position, Rules())


def test_there_are_sixty_of_each_grade_from_one_move_to_eight():
    assert Counter(puzzle.grade for puzzle in puzzles.ALL) == {1: 60, 2: 60, 3: 60, 4: 60}
    assert {puzzle.moves for puzzle in puzzles.ALL} == set(range(1, 9))
    assert len({puzzle.id for puzzle in puzzles.ALL}) == 240


def test_each_needs_exactly_its_moves_and_shows_every_card():
    for puzzle in puzzles.ALL:
        start, view = start_of(puzzle.position), Game.from_position(puzzle.position).view(0)
        assert gets_out(start, 0, puzzle.moves), puzzle
        assert not gets_out(start, 0, puzzle.moves - 1), puzzle
        assert (view.turn, view.stock_count) == (0, 0)
        assert all(len(s.known) == s.hand_count and not s.down_count for s in view.seats)


def test_every_first_move_but_one_loses_and_easy_misses_it_beyond_the_first_grade():
    for puzzle in puzzles.ALL:
        start = start_of(puzzle.position)
        moves = engine.legal_moves(start, 0)
        [right] = [m for m in moves if not gets_out(after(start, m), 1, 7)]
        assert len(moves) >= 3
        assert puzzle.grade == 1 or bots.make("easy").choose(engine.view_of(start, 0)) != right


@pytest.mark.parametrize(
    "position", [*(puzzle.position for puzzle in puzzles.ALL[::24]), *ENDING_LESSONS.values()]
)
def test_the_solver_agrees_with_the_search_and_every_wrong_move_can_be_shown_failing(position):
    start = start_of(position)
    solution = make_puzzles.solved(start)
    assert make_puzzles.has_no_draw(start, solution)
    for key, (seat, moves) in list(solution.table.items())[::5]:
        if key.phase == "play" and moves <= 5:
            state = make_puzzles.state_of(key)
            assert gets_out(state, seat, moves) and not gets_out(state, seat, moves - 1), key


def test_a_large_ending_is_refused():
    with pytest.raises(TooLarge):
        list(solve(start_of(open_position("| 3 4 5 7 8 9 / | 3 4 J Q K A /"))))


def test_each_day_has_a_puzzle_and_none_comes_again_for_240_days():
    days = [puzzles.for_day(date(2027, 1, 1) + timedelta(days)) for days in range(240)]
    assert len({puzzle.id for puzzle in days}) == 240
    assert {puzzle.grade for puzzle in days[:4]} == {1, 2, 3, 4}


def test_the_command_makes_the_puzzles_that_are_shipped():
    """Only its first few are made here, as all of them take minutes."""
    making = make_puzzles.endings()
    assert {next(making) for _ in range(8)} < set(ENDINGS)
