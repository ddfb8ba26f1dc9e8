"""The coach's reasons: each is given where a player would expect it, and its facts are true."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from idiot import Game, Rules, bots
from idiot.bots.coach import hints, reasons
from idiot.bots.coach.chances import Effort, Trial, Trials
from idiot.bots.coach.results import Reason, ReasonCode
from idiot.bots.kernel.runtime import run
from idiot.locales import LANGUAGES, Words
from tests.positions import NAMING, play, position, random_rules, ranks


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(hints, "EFFORT", hints.EFFORT._replace(moves=12_000))
    monkeypatch.setattr(hints, "PLAYOUTS", 48)


@pytest.mark.parametrize(
    ("seats", "pile", "move", "said"),
    [
        (("4 K", "/ 9"), "3", "K", "The next player’s face-up cards can’t go on a king."),
        (("A", "5 6"), "4", "A", "That leaves you with no cards, so you’re out."),
        (("4 5", "6"), "K", "pickup", "It’s your only choice."),
        (("4 5", "A"), "3", None, "Another choice would do about as well."),
    ],
)
def test_a_hint_says_why(seats, pile, move, said):
    hint = bots.hint(position(*seats, pile=pile).view(0))
    assert str(hint.reason) == said
    assert move in (None, ranks(hint.move))


def test_a_pile_is_picked_up_for_its_good_cards():
    stock = "3 3 4 4 5 5 6 6 8 8 9 9 J J"
    game = position("7 7 Q / K K A / 3 4 5", "6 8 9 / A A K / J 3 4", pile="2 2 7", stock=stock)
    hint = bots.hint(game.view(0))
    assert (str(hint.move), str(hint.reason)) == (
        "pickup",
        "While the stock lasts, it pays to collect good cards for later. This pile has two 2s.",
    )


def reason_for(game, advised, rival):
    """The reason for a move, as if it had played out far better than one other."""
    view = game.view(0)
    advised, rival = (next(m for m in view.moves if ranks(m) == each) for each in (advised, rival))
    good = Trial(100, 10, None, 0, 0, 0, None, False)
    trials = {advised: good, rival: good._replace(hats=90)}
    return reasons.for_move(view, advised, [rival], trials)


@pytest.mark.parametrize(
    ("seats", "moves", "advised", "rival", "reason"),
    [
        (("7 X 3", "4"), [], "7", "7 X", Reason("saves", 15)),
        (("X 3", "4"), [], "X as 10", "X as 7", Reason("burns", count=2)),
        (("/ / X 3", "4"), ["flip 1"], "call 10", "call 7", Reason("burns", count=2)),
        (("X 3", "K"), [], "X as A", "X as 7", Reason("did_better")),
        (("9", "3", "4"), [], "9", "pickup", Reason("goes_out")),
    ],
)
def test_reasons_for_jokers_and_aims(seats, moves, advised, rival, reason):
    game = position(*seats, pile="6", rules=NAMING)
    play(game, *moves)
    assert reason_for(game, advised, rival) == reason


def test_a_hint_aims_at_the_player_who_cannot_follow():
    game = position("9 3 3", "/ K", "/ 4", pile="6", powers={"9": "choose"}, ending="first")
    game.play("9")
    hint = bots.hint(game.view(0))
    assert (str(hint.move), hint.reason) == ("seat 2", Reason("face_up_cannot", 9))
    game.play("seat 1")
    [mistake] = bots.review(game, [0]).mistakes
    assert (mistake.number, str(mistake.better.move)) == (2, "seat 2")


def test_a_hand_with_more_moves_than_a_request_holds_gets_a_chance_for_each():
    held = " ".join([*"34567", "X", "X"] * 8)
    view = position(held, "K K", packs=8, jokers=2, powers={"X": "any_rank"}).view(0)
    assert len(bots.hint(view).choices) == len(view.moves) > 512


def test_far_ahead_of_a_beginner_a_hint_still_teaches():
    game, said = Game(2, seed=3), []
    beginner = bots.make("beginner", seed=1)
    while game.view(0).stock_count:
        view = game.view(game.turn)
        hint = None if game.turn else bots.hint(view, opponents="beginner")
        if hint and {choice.chance for choice in hint.choices[1:]} == {hint.choices[0].chance}:
            said.append(hint.reason.code)
        game.play(hint.move if hint else beginner.choose(view))
    assert said[0] in ("best_face_up", "keeps_one")
    assert said.count("close") < len(said) / 4


def test_a_card_is_not_said_to_be_saved_where_playing_it_is_as_good():
    view = position("2 2 7", "5 6 7", pile="5").view(0)
    seven, two, both = (next(m for m in view.moves if ranks(m) == r) for r in ("7", "2", "2 2"))
    good = Trial(100, 50, None, 0, 0, 0, None, False)
    trials = {seven: good, two: good, both: good._replace(hats=90)}
    assert reasons.for_move(view, seven, [two, both], trials) == Reason("saves", 2)
    assert reasons.for_move(view, seven, [both], trials).code != "saves"


def test_stopping_an_opponent_comes_before_saving_a_card():
    view = position("9 Q", "/ / 6", pile="3").view(0)
    nine, queen, _ = view.moves
    good = Trial(100, 20, None, 0.7, 0, 0, None, False)
    trials = {nine: good, queen: good._replace(hats=90, other_picks_up=0.1)}
    assert reasons.for_move(view, nine, [queen], trials) == Reason("other_picks_up", count=7)


def test_playing_one_ace_of_two_is_not_said_to_save_an_ace():
    game = position("A A 4", "5 6 7", pile="K")
    assert reason_for(game, "A", "A A") == Reason("holds_back", 14, 1)


@pytest.mark.parametrize(("hand", "saved"), [("J K", None), ("Q K", 12)])
def test_picking_up_saves_only_the_cheapest_card_that_fits(hand, saved):
    reason = reason_for(position(hand, "5 6 7", pile="9"), "pickup", "K")
    assert (reason.rank if reason.code == "saves" else None) == saved


def test_a_choice_between_two_plays_is_not_explained_by_the_pile():
    view = position("2 7 A", "5 6 7", pile="8 9").view(0)
    good = Trial(100, 10, None, 0, 0, 0, None, False)
    trials = {move: good._replace(hats=10 + 30 * n) for n, move in enumerate(view.moves)}
    two, *worse = view.moves
    assert [ranks(move) for move in view.moves] == ["2", "A", "pickup"]
    assert reasons.for_move(view, two, worse, trials) == Reason("did_better")


def test_the_card_to_beat_is_the_one_under_a_see_through_card():
    game = position("X A", "/ 9", pile="A", jokers=1, powers={"X": "wild see_through"})
    assert reason_for(game, "X", "pickup") == Reason("face_up_cannot", 14)


def test_jumping_in_is_never_called_the_only_choice():
    view = position("4 5", "9 9 K", pile="9 9", jump_in=True).view(1)
    assert bots.hint(view).reason == Reason("burns", count=4)


def test_a_mistake_says_why_the_other_move_was_better():
    game = position("4 K", "/ 9", pile="3")
    play(game, "4")
    [mistake] = bots.review(game).mistakes
    assert mistake.reason == Reason("face_up_cannot", 13)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_is_worded(language):
    for code in get_args(ReasonCode):
        assert Words(language)(f"reason-{code}", **Reason(code, 13, 2).args).endswith(".")


def is_true(hint, game, seat):
    """Checked on the real game, with the cards that the coach could not see."""
    view, after, (code, rank, count) = game.view(seat), game.copy(), facts(hint.reason)
    events = {event.type: event for event in after.play(hint.move, seat)}
    mine, played = view.hand or view.seats[seat].up, [card.rank for card in hint.move.cards]

    def wild(rank):
        return rank == 15 or "wild" in game.rules.powers_of(rank)

    def held(game):
        view = game.view(seat)
        return [card.rank for card in view.hand + view.seats[seat].up]

    def laid_out():
        for step in hint.steps[1:]:
            after.play(step, seat)
        return after.view(seat)

    if code in ("face_up_cannot", "hand_cannot", "shuts_out"):
        if after.phase == "add":
            after.play("pass")
        theirs = after.view(after.turn)
        if code == "shuts_out":
            has = [card.rank for card in theirs.hand or theirs.seats[after.turn].up]
            plays = [move.cards[0].rank for move in theirs.moves if move.kind == "play"]
            return after.turn != seat and rank in has and rank not in plays
        on_pile = [card.rank for card in theirs.ranked_pile]
        return (
            (after.turn != seat and rank in [*on_pile, theirs.declared])
            and bool(theirs.hand) == (code == "hand_cannot")
            and not any(move.kind in ("play", "flip") for move in theirs.moves)
        )
    checks = {
        "only_move": lambda: len(view.moves) == 1 or {m.kind for m in view.moves} == {"flip"},
        "goes_out": lambda: (seat in after.places or after.phase == "aim") and not held(after),
        "burns": lambda: events["burn"].count == count,
        "saves": lambda: rank in held(after) and (wild(rank) or rank >= 12),
        "holds_back": lambda: held(after).count(rank) >= count and played[0] == rank,
        "keeps_one": lambda: rank in [card.rank for card in laid_out().hand],
        "together": lambda: played == [rank] * count and count > 1,
        "lowest": lambda: played[0] == rank == min(c.rank for c in mine if not wild(c.rank)),
        "avoids_pile": lambda: count in {
            len(view.pile) + len(move.cards) for move in view.moves if move.kind == "pickup"
        },
        "pile_worth_having": lambda: (
            [card.rank for card in events["pickup"].cards[: len(view.pile)]].count(rank) == count
            and (wild(rank) or rank >= 12)
        ),
        "collects": lambda: view.stock_count and checks["pile_worth_having"](),
        "breaks_circle": lambda: bool(view.pickups.keys),
        "pile_matches": lambda: {c.rank for c in view.pile} <= {c.rank for c in view.hand},
        "already_best": lambda: bots.make("lowest").choose(view).kind != "swap",
        "best_face_up": lambda: (
            hint.steps[-1].kind == "stack" or bots.make("lowest").choose(laid_out()).kind != "swap"
        ),
        "stacks": lambda: events["stack"].cards[0].rank == rank,
        "did_better": lambda: hint.choices[0].chance < max(c.chance for c in hint.choices),
        "close": lambda: len(hint.choices) > 1,
    }  # fmt: skip
    return checks[code]()


def facts(reason):
    return reason.code, reason.rank, reason.count


def test_the_facts_of_every_reason_are_true_of_its_position():
    random, bot, given = Random(1), bots.make("tactician", seed=1), Counter()
    for number in range(15):
        players = random.choice([2, 2, 3])
        rules = random_rules(random, players) if number % 2 else Rules()
        if number == 14:
            players, rules = 3, NAMING
        game = Game(players, rules, seed=number)
        while game.idiot is None and len(game.history) < 150:
            view = game.view(game.turn)
            if random.random() < (0.1 if view.stock_count and view.phase != "swap" else 0.5):
                hint = bots.hint(view)
                given[hint.reason.code] += 1
                if hint.reason.code not in ("other_picks_up", "less_stuck"):
                    assert is_true(hint, game, game.turn), (hint, game)
            game.play(bot.choose(view))
    assert len(given) >= 14, given


def test_what_happened_in_the_playouts_is_what_would_happen():
    # The other player's last card is one of four, and only the ace goes on a king.
    game = position("4 K / / 5 7 A", "/ / 6", pile="3")
    assert bots.hint(game.view(0), opponents="lowest").reason.code == "other_picks_up"
    assert bots.hint(game.view(0), opponents="lowest").reason.count in (7, 8)
    # Whatever goes first, the answer is a queen: keep the king for it.
    view = position("9 K / / 3", "/ Q / 4 5", pile="8").view(0)
    moves = [move for move in view.moves if ranks(move) in ("9", "K")]
    nine, king = run(Trials(view, ["lowest"] * 2, 0).of(moves, Effort(50, 10_000)))
    assert (nine.other_picks_up, nine.stuck_next, king.other_picks_up) == (0, 0, 1)
    view = position("4 9 / / 3", "/ Q / 4 5", pile="3").view(0)
    [four] = run(Trials(view, ["lowest"] * 2, 0).of(view.moves[:1], Effort(50, 10_000)))
    assert four.stuck_next == 1
