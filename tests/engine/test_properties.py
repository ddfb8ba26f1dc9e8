"""What must hold at every step of whole games, for 2 to 18 players and any house rules."""

import itertools
import json
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from idiot import Game, IllegalMove, Rules, View, bots
from idiot.engine import RANK_NAMES, apply, legal_moves, new_pack, read_position, view_of, views_of
from idiot.engine import write_position as write
from tests.positions import random_rules, ranks

GAMES = [(players, None) for players in range(2, 19)]
GAMES += [(2 + seed % 17 if seed < 17 else 2 + seed % 4, seed) for seed in range(60)]
NAMES = list(RANK_NAMES.values())
EVERY_MOVE = [
    *("pickup", "pass", "ready", "try"),
    *(f"flip {place}" for place in range(7)),
    *(f"stack {rank}" for rank in NAMES),
    *(f"call {rank}" for rank in NAMES),
    *(f"seat {seat}" for seat in range(4)),
    *(f"{jokers} as {rank}" for jokers in ("X", "X X") for rank in NAMES[:-1]),
    *(f"{rank} {more}X" for rank in NAMES[:-1] for more in ("", f"{rank} ", "X ")),
    *(f"swap {held} {shown}" for held in NAMES for shown in NAMES),
    *(
        f"{how}{' '.join([rank] * n)}"
        for how in ("", "pickup ")
        for rank in NAMES
        for n in (1, 2, 3)
    ),
]


def steps(players, seed):
    """Each state of a game, with its events. `seed` draws the house rules; None is the default."""
    random = Random(f"{players} {seed}")
    rules = Rules() if seed is None else random_rules(random, players)
    state = read_position(Game(players, rules, seed=random.getrandbits(32)).position(), rules)
    lowest = bots.make("lowest", seed=1)
    yield state, []
    while state.phase != "over":
        seat = state.turn
        if random.random() < 0.3:
            seat = random.choice([each for each in range(players) if legal_moves(state, each)])
        view = view_of(state, seat)
        move = random.choice(view.moves) if random.random() < 0.15 else lowest.choose(view)
        state, events = apply(state, seat, move)
        yield state, events


def pytest_generate_tests(metafunc):
    games = GAMES[::3] if metafunc.config.getoption("quick") else GAMES
    ids = [f"{players}-players-rules-{seed}" for players, seed in games]
    metafunc.parametrize("game", games, indirect=True, ids=ids, scope="module")


@pytest.fixture(scope="module")
def game(request):
    return list(steps(*request.param))


def some(game, most):
    """A few states of each phase."""
    random, states = Random(0), [state for state, _ in game]
    by_phase = [
        [s for s in states if s.phase == phase] for phase in sorted({s.phase for s in states})
    ]
    return [state for found in by_phase for state in random.sample(found, min(most, len(found)))]


def spelt(move):
    """A move with no suits, and with any jokers last, as `EVERY_MOVE` has it."""
    return ranks(replace(move, cards=tuple(sorted(move.cards))) if move.kind == "play" else move)


def test_no_card_is_made_or_lost(game):
    pack = sorted(new_pack(game[0][0].rules, len(game[0][0].seats)))
    for state, _ in game:
        held = [card for seat in state.seats for card in seat.hand + seat.up + seat.down]
        assert sorted([*held, *state.stock, *state.pile, *state.burnt]) == pack


def test_there_is_always_a_move_until_the_game_ends(game):
    *playing, (last, events) = game
    assert all(legal_moves(state, state.turn) for state, _ in playing)
    assert not any(legal_moves(last, seat) for seat in range(len(last.seats)))
    if events[-1].how == "called":
        assert last.move_count == last.rules.move_limit
    elif last.rules.ending == "first":
        sizes = [last.seats[seat].size for seat in last.places]
        assert sizes == sorted(sizes) and sizes.count(0) == 1
    else:
        assert [number for number, seat in enumerate(last.seats) if seat.size] == [last.idiot]


def test_places_follow_the_order_of_going_out(game):
    gone = []
    for state, events in game:
        gone += [event.seat for event in events if event.type == "out"]
        assert list(state.places[: len(gone)]) == gone
        assert state.phase == "over" or len(state.places) == len(gone)
    assert sorted(state.places) == list(range(len(state.seats)))
    assert state.places[-1] == state.idiot


def test_listed_moves_are_accepted_and_nothing_else_is(game):
    for state in some(game, 1):
        start = Game.from_position(write(state), state.rules)
        for seat in state.turn, (state.turn + 1) % len(state.seats):
            listed = [spelt(move) for move in start.legal_moves(seat)]
            assert len(set(listed)) == len(listed)
            accepted, trial = set(), start.copy()
            others = [other for other in range(len(state.seats) + 1) if other != seat][:3]
            stacks = [f"stack {rank} on {other}" for rank in NAMES for other in others]
            # A hand with many jokers has thousands of plays.
            listed = [m for n, m in enumerate(listed) if n < 40 or m in (*EVERY_MOVE, *stacks)]
            for move in {*EVERY_MOVE, *stacks, *listed}:
                try:
                    trial.play(move, seat)
                except IllegalMove:
                    continue
                accepted.add(move)
                trial = start.copy()
            assert accepted == set(listed)


def test_a_refusal_changes_nothing(game):
    for state in some(game, 1):
        trial = Game.from_position(write(state), state.rules)
        before, listed = trial.position(), {spelt(move) for move in trial.legal_moves()}
        for move in Random(0).sample(sorted(set(EVERY_MOVE) - listed), 25):
            with pytest.raises(IllegalMove):
                trial.play(move)
        assert (trial.position(), trial.history) == (before, ())


def test_positions_and_views_survive_json_in_every_phase(game):
    for state in some(game, 8):
        assert read_position(json.loads(json.dumps(write(state))), state.rules) == state
        for seat in state.turn, None:
            view = view_of(state, seat)
            assert View.from_dict(json.loads(json.dumps(view.to_dict()))) == view


def test_views_built_together_are_the_same_as_those_built_alone(game):
    for state in some(game, 4):
        together = views_of(state)
        for seat in *range(len(state.seats)), None:
            assert together(seat) == view_of(state, seat).to_dict()


def shuffle_unseen(state, viewer, random):
    """Written apart from the engine's sampling, which starts from a view."""
    secret = [
        Counter() if number == viewer else Counter(seat.hand) - Counter(seat.known)
        for number, seat in enumerate(state.seats)
    ]
    cards = [*state.stock, *(card for seat in state.seats for card in seat.down)]
    cards += [card for hand in secret for card in hand.elements()]
    private = state.phase == "swap" and state.rules.private_swap
    unseen_up = [private and number != viewer for number in range(len(state.seats))]
    cards += [
        card for number, seat in enumerate(state.seats) if unseen_up[number] for card in seat.up
    ]
    random.shuffle(cards)

    def take(count):
        return tuple(cards.pop() for _ in range(count))

    seats = tuple(
        seat._replace(
            down=take(len(seat.down)),
            up=take(len(seat.up)) if unseen_up[number] else seat.up,
            hand=seat.hand if number == viewer else seat.known + take(secret[number].total()),
        )
        for number, seat in enumerate(state.seats)
    )
    drawn = state.drawn if viewer == state.turn else seats[state.turn].hand[:1]
    return state._replace(seats=seats, stock=tuple(cards), drawn=drawn, leader=None)


def test_shuffling_unseen_cards_changes_no_view(game):
    random = Random(0)
    for state in some(game, 4):
        for viewer in state.turn, random.randrange(len(state.seats)), None:
            other = shuffle_unseen(state, viewer, random)
            seen = [json.dumps(view_of(each, viewer).to_dict()) for each in (state, other)]
            assert seen[0] == seen[1]


def test_no_event_shows_a_card_that_no_view_shows(game):
    for (before, _), (after, events) in itertools.pairwise(game[:60]):
        for viewer in 0, None:
            in_sight = set()
            for view in view_of(before, viewer), view_of(after, viewer):
                in_sight |= {*view.hand, *view.pile, *view.burnt}
                in_sight |= {card for seat in view.seats for card in seat.up + seat.known}
            assert {card for event in events for card in event.seen_by(viewer).cards} <= in_sight


def test_every_event_and_table_can_be_printed(game):
    kinds = {(e.type, e.how): e for _, events in game for e in events}.values()
    for event in *kinds, *(event.seen_by(None) for event in kinds):
        assert re.fullmatch(r"[A-Z][^{}]+[.!?]", str(event)) and "None" not in str(event)
    for state in some(game, 1):
        view = view_of(state, 0)
        seen = {*view.hand, *view.pile, *(c for seat in view.seats for c in seat.up + seat.known)}
        assert set(re.findall(r"\b(?:10|[2-9JQKA])[CDHS]\b", str(view))) <= seen


def test_what_is_known_of_a_hand_is_in_it(game):
    for state, _ in game[::5]:
        assert all(Counter(seat.known) <= Counter(seat.hand) for seat in state.seats)


def test_a_game_dealt_from_a_view_agrees_with_it(game):
    for state in some(game, 3):
        for viewer in state.turn, (state.turn + 1) % len(state.seats), None:
            view = view_of(state, viewer)
            dealt = Game.from_view(view, seed=1)
            assert dealt.view(viewer) == view
            assert Game.from_position(dealt.position(), state.rules).view(viewer) == view
            assert dealt.legal_moves() or dealt.phase == "over"
