"""The kernel is a second copy of the rules. These tests tie it to the engine."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from idiot import Rules, bots, engine
from idiot.bots import kernel, packing
from idiot.engine import OPTIONS, POWERS, PRESETS
from tests.positions import position, random_rules


def differences(table, state):
    """The fields in which `table` is not `state`. What lies past a list's end means nothing."""
    expected, table = packing.table_of(state), packing.copy_of(table)
    table["stock"][table["stock_size"] :] = 0
    table["down"][np.arange(kernel.STACKS) >= table["down_count"][:, None]] = 0
    if bytes(table.data) == bytes(expected.data):
        return []
    return [name for name in kernel.TABLE.names if np.any(table[name] != expected[name])]


def kernel_moves(table, seat, desk):
    return desk["moves"][: kernel.legal_moves(table, seat, desk)].tolist()


def dealt(random, players, rules):
    pack = engine.new_pack(rules, players)
    random.shuffle(pack)
    return engine.deal(pack, players, rules, random.randrange(players))[0]


def wander(state, random, wildness):
    """Each state of a game with the seat and move that follow it; any seat may act."""
    sensible = bots.make("lowest", seed=0)
    while state.phase != "over":
        seats = [seat for seat in range(len(state.seats)) if engine.legal_moves(state, seat)]
        view = engine.view_of(state, random.choice(seats))
        move = random.choice(view.moves) if random.random() < wildness else sensible.choose(view)
        yield state, view.seat, move
        state = engine.apply_legal(state, view.seat, move)[0]


def tables(random, count):
    """The presets, and then random house rules for every number of players in turn."""
    yield from ((Rules.preset(name), random.randint(2, 4)) for name in PRESETS)
    for players in [*range(2, 19), *(random.randint(2, 4) for _ in range(count))]:
        yield random_rules(random, players), players


def test_kernel_and_engine_agree_at_every_step():
    random, desk, happened = Random(1), packing.new_desk(0), Counter()
    tried = list(tables(random, 70))
    for rules, players in tried:
        state = dealt(random, players, rules)
        table = packing.table_of(state)
        for before, seat, move in wander(state, random, random.choice([0.05, 0.3])):
            for anyone in range(players):
                legal = [packing.code_of(move) for move in engine.legal_moves(before, anyone)]
                assert kernel_moves(table, anyone, desk) == legal, (before, anyone)
            after, events = engine.apply_legal(before, seat, move)
            kernel.step(table, seat, packing.code_of(move))
            assert differences(table, after) == [], (before, seat, move)
            happened.update((event.type, event.how) for event in events)
    rare = {
        *(("play", "jump"), ("play", "match"), ("try", "fits"), ("try", "misses")),
        *(("pickup", "give"), ("pickup", "power"), ("burn", "run"), ("over", "called")),
        *((kind, None) for kind in ("declare", "reverse", "skip", "again", "turn_up")),
    }
    assert rare <= set(happened)
    assert {players for _, players in tried} == set(range(2, 19))
    for name in OPTIONS.keys() - {"move_limit"}:
        assert {getattr(rules, name) for rules, _ in tried} == set(OPTIONS[name].values)
    words = {word for rules, _ in tried for held in rules.powers.values() for word in held.split()}
    assert words == set(POWERS)


def test_calls_go_round_and_become_forced_as_in_the_engine():
    state = dealt(Random(0), 3, Rules(swap=False, jokers=1))
    table = packing.table_of(state)
    while engine.legal_moves(state, state.turn)[-1].kind == "pass":
        kernel.step(table, state.turn, packing.code_of(engine.Move("pass")))
        state = engine.apply(state, state.turn, "pass")[0]
        assert differences(table, state) == []
    assert state.forced


@pytest.mark.parametrize("name", ["lowest", "tactician"])
def test_a_bot_and_its_twin_in_the_kernel_make_the_same_move(name):
    random, bot, compared = Random(2), bots.make(name, seed=0), 0
    net, desk = packing.network(), packing.new_desk(0)
    for rules, players in tables(random, 25):
        state = dealt(random, players, rules)
        table = packing.table_of(state)
        for before, seat, move in wander(state, random, 0.15):
            if before.move_count > 300:  # from here on, both throw dice
                break
            twin = kernel.quick_move(table, seat, packing.POLICIES[name], net, desk)
            assert twin == packing.code_of(bot.choose(engine.view_of(before, seat))), before
            kernel.step(table, seat, packing.code_of(move))
            compared += 1
    assert compared > 5000


@pytest.mark.parametrize("name", ["beginner", "random"])
def test_a_chancy_bot_and_its_twin_have_the_same_habits(name):
    game = position("4 4 9 K K K 2", "3 5", pile="3")
    view, table = game.view(0), packing.table_of(game._state)
    bot, net, desk = bots.make(name, seed=0), packing.network(), packing.new_desk(0)
    ours = Counter(packing.code_of(bot.choose(view)) for _ in range(10_000))
    policy = packing.POLICIES[name]
    twins = Counter(kernel.quick_move(table, 0, policy, net, desk) for _ in range(10_000))
    assert set(ours) == set(twins)
    assert all(abs(ours[move] - twins[move]) < 250 for move in ours)


def cards_in(table):
    """A count by rank of every card still in play."""
    downs = table["down"][np.arange(kernel.STACKS) < table["down_count"][:, None]]
    listed = np.concatenate([downs, table["stock"][: table["stock_size"]]])
    counted = table["hand"].sum(axis=0) + table["up"].sum(axis=0) + table["pile"]
    return (np.bincount(listed, minlength=kernel.RANKS) + counted).tolist()


def some_positions(random):
    for rules, players in tables(random, 10):
        for state, seat, _ in wander(dealt(random, players, rules), random, 0.3):
            if random.random() < (0.3 if state.phase == "opening" else 0.02):
                yield state, seat


def test_a_sampled_deal_agrees_with_the_view_and_owes_nothing_to_the_true_one():
    random, net, shuffled = Random(3), packing.network(), 0
    for state, seat in some_positions(random):
        truth, seed = packing.table_of(state), random.getrandbits(32)
        sample, from_view = packing.copy_of(truth), packing.table_seen(engine.view_of(state, seat))
        kernel.redeal(sample, seat, net, packing.new_desk(seed))
        kernel.redeal(from_view, seat, net, packing.new_desk(seed))
        assert bytes(sample.data) == bytes(from_view.data)
        assert set(differences(sample, state)) <= {"hand", "hand_ranks", "down", "stock"}
        assert sample["hand"][seat].tolist() == truth["hand"][seat].tolist()
        assert sample["hand"].sum(axis=1).tolist() == truth["hand_count"].tolist()
        assert np.all(sample["hand"] >= truth["known"])
        assert ((sample["hand"] > 0) @ (1 << np.arange(16)) == sample["hand_ranks"]).all()
        assert cards_in(sample) == cards_in(truth)
        shuffled += bool(differences(sample, state))
    assert shuffled > 200


def test_a_sampled_deal_keeps_to_what_a_lowest_opening_discloses():
    rules = Rules(opening="lowest")
    game = position(
        *("9 J", "6 K", "6 Q"), stock="3 4 5 6 A A", rules=rules,
        phase="opening", turn=1, dealer=2, calling="6", forced=True,
    )  # fmt: skip
    table, desk, held = packing.table_of(game._state), packing.new_desk(0), 0
    for _ in range(200):
        kernel.redeal(table, 1, packing.network(), desk)
        held += table["hand"].astype(int)
    assert not held[:, 3:6].any()
    assert held[0, 6] == 0 < held[2, 6]


def test_the_expert_of_simulations_plays_legally_and_cannot_peek():
    random, net = Random(4), packing.network()
    for state, seat in some_positions(random):
        view = engine.view_of(state, seat)
        knowing = kernel.expert(packing.table_of(state), seat, net, packing.new_desk(7, 48))
        seeing = kernel.expert(packing.table_seen(view), seat, net, packing.new_desk(7, 48))
        assert knowing == seeing
        assert knowing in map(packing.code_of, view.moves)
