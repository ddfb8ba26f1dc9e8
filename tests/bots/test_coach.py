"""Hints and reviews. Where a test needs a true chance, the position is small enough to work out."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from idiot import Game, IllegalMove, Move, Rules, bots
from idiot.bots import searches
from idiot.bots.coach import hints
from idiot.bots.coach.review import Part
from idiot.bots.kernel.runtime import run
from idiot.engine.repeats import Pickups
from idiot.game import game_of, record_of, write_record
from tests.positions import play, position, random_rules, ranks

QUICK = hints.EFFORT._replace(moves=40_000)
GAMES = Path(__file__).with_name("games")


def chances(hint):
    return {ranks(choice.move): choice.chance for choice in hint.choices}


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(hints, "EFFORT", QUICK)


@pytest.fixture(scope="module")
def finished():
    game = Game(2, seed=4)
    seated = [bots.make(name, seed=1) for name in ("beginner", "lowest")]
    while game.idiot is None:
        game.play(seated[game.turn].choose(game.view(game.turn)))
    return game


@pytest.fixture(scope="module")
def review(finished):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hints, "EFFORT", QUICK)
        return bots.review(finished)


def test_a_hint_lists_every_move_with_the_suggestion_first():
    view = position("4 K", "/ 9", pile="3 4").view(0)
    hint = bots.hint(view)
    assert ranks(hint.move) == ranks(hint.choices[0].move) == "K"
    assert {choice.move for choice in hint.choices} == set(view.moves)
    assert chances(hint)["4"] == chances(hint)["pickup"] == 1
    assert all(choice.error > 0 for choice in hint.choices)
    assert hint == bots.hint(view)


def test_a_hint_goes_by_the_cards_that_might_be_there_and_not_by_those_that_are():
    # Of the three unseen cards, two would take the other player out on a queen, and all on a 4.
    one, other = (
        bots.hint(position(f"4 Q / / {mine}", f"/ / {theirs}", pile="3").view(0))
        for mine, theirs in [("K 5", "A"), ("A K", "5")]
    )
    assert one == other
    assert ranks(one.move) == "Q"
    assert chances(one)["4"] == 1
    assert 2 / 3 - one.choices[0].error < chances(one)["Q"] < 1


def test_the_interval_holds_an_exact_chance():
    # Whoever has the ace goes out with it, and the 3 fits on nothing.
    hint = bots.hint(position("/ / A", "/ / 3", pile="K").view(0))
    assert chances(hint)["pickup"] == 1
    flip = next(choice for choice in hint.choices if choice.move.kind == "flip")
    assert abs(flip.chance - 1 / 2) < 1.5 * flip.error < 0.03


def test_cards_that_cannot_be_told_apart_have_one_chance():
    found = chances(bots.hint(position("/ / 3 9 A", "5 K", pile="7").view(0)))
    assert found["flip 1"] == found["flip 2"] == found["flip 3"]


def test_there_is_a_hint_in_every_phase_of_any_rules(monkeypatch):
    monkeypatch.setattr(hints, "EFFORT", hints.EFFORT._replace(moves=5000))
    monkeypatch.setattr(hints, "PLAYOUTS", 50)
    random, bot, hinted = Random(1), bots.make("beginner", seed=1), set()
    for players in [2, 3, 4] * 5 + [18]:
        game, seen = Game(players, random_rules(random, players), seed=players), set()
        while game.idiot is None:
            for view in map(game.view, range(players)):
                moment = view.phase, view.seat == view.turn
                if view.moves and moment not in seen:
                    hint = bots.hint(view)
                    assert hint.move in view.moves and len(hint.choices) == len(view.moves)
                    assert all(0 <= choice.chance <= 1 for choice in hint.choices)
                    seen.add(moment)
            game.play(bot.choose(game.view(game.turn)))
        hinted |= seen
    assert hinted >= {("play", False), ("declare", True), ("cover", True), ("swap", False)}


def opening_views(count, **rules):
    return [Game(2, Rules(**rules), seed=seed).view(0) for seed in range(count)]


def test_a_chance_is_against_the_opponents_named_and_otherwise_against_equals(quick):
    [view] = opening_views(1, swap=False, opening="left")
    found = [bots.hint(view, opponents=name).choices[0].chance for name in ("lowest", "expert")]
    assert found[0] < 0.2 < 0.3 < found[1]
    assert bots.hint(view) == bots.hint(view, opponents="Hard") == bots.hint(view, 0, [None, None])
    assert bots.hint(view, opponents=["random", "lowest"]) == bots.hint(view, opponents="lowest")


@pytest.mark.parametrize(
    ("opponents", "said"),
    [("expret", "Did you mean 'expert'"), (["lowest"], "each of the 2 seats"), (3, "not 3")],
)
def test_opponents_that_cannot_be_are_refused(opponents, said):
    with pytest.raises(ValueError, match=said):
        bots.hint(Game().view(0), opponents=opponents)


@pytest.mark.parametrize("rules", [{}, {"private_swap": True}, {"stack_face_up": "any"}])
def test_swap_advice_is_a_whole_layout_with_the_lowest_chance(quick, rules):
    changed = 0
    for seed in range(6):
        game = Game(2, Rules(**rules), seed=seed)
        hint = bots.hint(game.view(0))
        assert hint.choices[0].chance == min(choice.chance for choice in hint.choices)
        assert hint.move == (*hint.steps, Move("ready"))[0]
        for step in hint.steps:
            assert step.kind == "stack" or step.cards[0].rank != step.cards[1].rank
            game.play(step, 0)
        assert game.view(0).seats[0].up == hint.layout
        if "stack_face_up" not in rules and hint.steps:
            assert bots.hint(game.view(0)).move == Move("ready")
        changed += len(hint.steps) > 1
    assert changed


@pytest.mark.parametrize("stack_face_up", [False, "own"])
def test_where_every_layout_is_safe_the_best_cards_still_go_face_up(quick, stack_face_up):
    seats = ["9 10 A / 5 6 Q / 3 3 3", "3 " + "4 5 6 7 8 " * 3 + "/ 4 7 8 / 9 9 9"]
    game = position(*seats, phase="swap", stack_face_up=stack_face_up)
    hint = bots.hint(game.view(0), opponents="random")
    assert all(choice.chance < 0.015 for choice in hint.choices)
    assert not {"5", "6"} <= {card.rank for card in hint.layout}


def test_a_hint_in_a_private_swap_owes_nothing_to_the_others_face_up_cards(quick):
    one, other = (
        position("4 K 2 / 5 9 A / 3 3 3", theirs, stock="8 8", phase="swap", private_swap=True)
        for theirs in ("6 6 7 / 10 10 A / Q Q Q", "10 10 A / 6 6 7 / Q Q Q")
    )
    assert bots.hint(one.view(0)) == bots.hint(other.view(0))
    for game in one, other:
        game.play("ready", 0)
    assert bots.review(one, [0]).mistakes == bots.review(other, [0]).mistakes


def test_a_view_with_no_move_has_no_hint():
    with pytest.raises(ValueError, match="no legal move"):
        bots.hint(position("4", "5").view(1))


def test_the_outlook_runs_from_the_deal_to_the_hat(finished, review):
    assert [point.after for point in review.outlook] == list(range(len(finished.history) + 1))
    assert 0.9 < mean(sum(point.chances) for point in review.outlook) < 1.1
    assert 0.2 < review.outlook[0].chances[0] < 0.8
    assert review.outlook[-1].chances[finished.idiot] == 1


def test_mistakes_are_moves_that_were_made_costliest_first_and_beyond_the_noise(finished, review):
    assert [mistake.seat for mistake in review.mistakes].count(0) == 3
    costs = [mistake.cost for mistake in review.mistakes]
    assert costs == sorted(costs, reverse=True)
    before = list(finished.replay())
    for mistake in review.mistakes:
        assert finished.history[mistake.number - 1] == (mistake.seat, mistake.played.move)
        assert mistake.better.move in before[mistake.number - 1].legal_moves(mistake.seat)
        assert mistake.cost == pytest.approx(mistake.played.chance - mistake.better.chance)
        assert mistake.cost > 1.3 * mistake.error
        assert mistake.choices[0] == mistake.better and mistake.played in mistake.choices


def line(review, seat):
    return [point.chances[seat] for point in review.outlook]


def test_the_line_the_list_and_the_hints_are_one_opinion(finished, review, quick):
    costs, ties = {}, 0
    for after, (then, (seat, move)) in enumerate(
        zip(finished.replay(), finished.history, strict=False)
    ):
        if seat == 0:
            hint = bots.hint(then.view(0))
            hinted = {choice.move: choice.chance for choice in hint.choices}
            assert line(review, 0)[after] == hinted[hint.move] == min(hinted.values())
            costs[after + 1] = hinted[move] - hinted[hint.move]
            ties += len(set(hinted.values())) == 1 < len(set(map(ranks, hinted)))
    listed = {mistake.number: mistake.cost for mistake in review.mistakes if mistake.seat == 0}
    assert listed == dict(Counter(costs).most_common(3))
    assert ties


def test_the_line_is_the_hint_at_each_step_of_the_swap(quick):
    game, easy = Game(2, seed=3), bots.make("lowest")
    for seat in 1, 0:
        while (move := easy.choose(game.view(seat))).kind == "swap":
            hint = bots.hint(game.view(seat))
            game.play(move, seat)
    assert game.history[-1][0] == 0 != game.history[0][0]
    found = bots.review(game, [0])
    assert (line(found, 0)[-2], found.mistakes) == (hint.choices[0].chance, ())


def test_a_review_in_parts_is_the_whole_review(finished, review, quick):
    found, mistakes = [], set()
    while len(found) <= len(finished.history):
        part = run(searches.review(finished, [0], part=Part(len(found), turns=7)))
        assert 7 <= len(part.outlook) < 30 or part.outlook[-1].after == len(finished.history)
        found += line(part, 0)
        mistakes |= set(part.mistakes)
    assert found == line(review, 0)
    assert mistakes >= {mistake for mistake in review.mistakes if mistake.seat == 0}


def test_a_move_that_the_hint_rates_far_worse_is_listed():
    game = Game.load(GAMES / "spent-a-ten.json")
    hinted = chances(bots.hint(list(game.replay())[70].view(0)))
    [mistake] = run(searches.review(game, [0], part=Part(70, turns=1))).mistakes
    assert (mistake.number, ranks(mistake.played.move), str(mistake.better.move)) == (
        71,
        "10",
        "pickup",
    )
    assert mistake.cost == hinted["10"] - hinted["pickup"] > 0.1


def circling(after):
    """A game whose players, an earlier coach and Hard, went round one circle of eight moves."""
    return list(Game.load(GAMES / "circle.json").replay())[after].copy()


def most_often_met(game, choose):
    met = Counter()
    while game.idiot is None:
        seats = [sorted(ranks(game.view(seat).hand).split()) for seat in (0, 1)]
        view = game.view(game.turn)
        met[
            str((seats, ranks(view.pile), view.turn, view.phase, [s[1:3] for s in view.seats]))
        ] += 1
        game.play(choose(view))
    return max(met.values())


def forgetful(view):
    return replace(view, pickups=Pickups())


def test_hard_does_not_pick_up_a_pile_that_would_close_a_circle():
    view, hard = circling(187).view(1), bots.make("expert", seed=1)
    assert (hard.choose(forgetful(view)).kind, hard.choose(view).kind) == ("pickup", "play")


@pytest.mark.parametrize(("after", "round_again"), [(184, "pickup"), (186, "Q Q")])
def test_a_hint_leaves_a_circle_and_does_not_show_going_round_as_better(quick, after, round_again):
    hint = bots.hint(circling(after).view(0))
    assert ranks(hint.move) != round_again
    assert hint.choices[0].chance <= chances(hint)[round_again]


def test_following_the_hints_meets_no_position_a_third_time_even_if_the_others_would(quick):
    def choose(view):
        return (
            bots.hint(view).move if view.seat == 0 else run(searches.best_move(forgetful(view), 0))
        )

    assert most_often_met(circling(180), choose) <= 2


def test_an_ending_that_is_lost_is_not_called_safe_every_few_moves():
    # When `expert` plays both seats from here, seat 0 loses about nine games in ten.
    game = Game.load(GAMES / "circle.json")
    found = line(run(searches.review(game, [0], part=Part(180, turns=5))), 0)
    assert found[0] == bots.hint(circling(180).view(0)).choices[0].chance
    assert min(found) > 0.6
    assert max(abs(one - other) for one, other in pairwise(found)) < 0.25


def test_a_review_goes_by_the_opponents_named():
    game = Game(2, seed=1)
    [equals], [easy] = (bots.review(game, opponents=o).outlook for o in (None, [None, "lowest"]))
    assert easy.chances[0] < 0.2 < equals.chances[0]
    assert easy.chances[1] == equals.chances[1]


def test_a_review_of_one_seat_says_the_same_of_it():
    finished = position("4 Q / / 5 6", "7 K / / A", pile="3")
    play(finished, "pickup", "K", "pickup", "7")
    review = bots.review(finished)
    own = tuple(mistake for mistake in review.mistakes if mistake.seat == 0)
    assert own
    alone = bots.review(finished, seats=[0])
    assert (alone.mistakes, line(alone, 0)) == (own, line(review, 0))
    with pytest.raises(IllegalMove, match="no seat 2"):
        bots.review(finished, seats=[2])


@pytest.mark.parametrize("card", ["4C", "4D"])
def test_a_move_is_judged_alike_whichever_suit_was_played(card):
    game = position("4C 4D K", "/ 9", pile="3")
    play(game, card)
    [mistake] = bots.review(game, [0]).mistakes
    assert (str(mistake.played.move), mistake.played.chance) == (card, 1)


def test_swaps_and_pick_ups_of_any_suit_can_be_reviewed(quick):
    game = position("KC KD 3 / 4C 4D 9", "5 6 7 / 8 8 8", phase="swap")
    play(game, "swap KD 4D")
    taking = position("/ 4C 4D", "5 6", pile="K", pickup_takes_face_up="one")
    play(taking, "pickup 4D")
    assert [len(bots.review(each, [0]).outlook) for each in (game, taking)] == [2, 2]


def test_a_sound_move_that_met_bad_luck_is_no_mistake():
    game = position("4 Q / / 5 6", "/ / A", pile="3")
    play(game, "Q", "flip 1")
    assert game.idiot == 0
    assert bots.review(game, seats=[0]).mistakes == ()


def test_a_move_is_judged_alike_wherever_the_unseen_cards_were():
    def judged(mine, theirs):
        game = position(f"4 Q / / {mine}", f"/ / {theirs}", pile="3")
        play(game, "4")
        return bots.review(game).mistakes

    assert judged("5 6", "A") == judged("A 5", "6") != ()


def test_a_difference_within_the_noise_of_few_deals_is_no_mistake(monkeypatch):
    game = position("4 Q / / 5 6", "/ / A", pile="3")
    play(game, "4")
    assert [ranks(mistake.better.move) for mistake in bots.review(game).mistakes] == ["Q"]
    monkeypatch.setattr(hints, "EFFORT", hints.EFFORT._replace(deals=6))
    assert bots.review(game).mistakes == ()
    found = chances(bots.hint(next(game.replay()).view(0)))
    assert found["4"] == found["Q"]


def test_a_game_that_was_called_or_has_no_moves_can_be_reviewed():
    game = position("4 5 6", "7 8")
    assert [point.after for point in bots.review(game).outlook] == [0]
    play(game, "4", "7")
    called = game_of(write_record(record_of(game)._replace(called=True)))
    last = bots.review(called).outlook[-1]
    assert (last.after, last.chances) == (2, (1, 0))
