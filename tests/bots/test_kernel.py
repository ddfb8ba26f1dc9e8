"""The kernel is a second copy of the rules. These tests tie it to the engine."""

import ctypes
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from idiot import Game, Rules, bots, engine
from idiot.bots import searches
from idiot.bots.kernel import layout, packing, runtime, whole_games
from idiot.engine import OPTIONS, POWERS, PRESETS
from scripts import build_kernel
from tests.positions import position, random_rules

PILE_FIELDS = {"pile", "pile_size", "pile_ranks", "top", "runs", "floor", "joker_ranks"}


def ask(job, table, **fields):
    return runtime.run(packing.ask(job, table, **fields))


def differences(table, state):
    """The fields in which `table` is not `state`. What lies past a list's end means nothing."""
    ours, theirs = layout.Table.from_buffer_copy(table), packing.table_of(state)
    past = layout.MOST_CARDS - ours.stock_size
    ctypes.memset(ctypes.byref(ours.stock, ours.stock_size), 0, past)
    for down, count in zip(ours.down[: ours.players], ours.down_count, strict=False):
        down[count:] = [0] * (len(down) - count)
    ours, theirs = bytes(ours), bytes(theirs)
    if ours == theirs:
        return []
    fields = {name: getattr(layout.Table, name) for name, _ in layout.Table._fields_}
    spans = {name: slice(at.offset, at.offset + at.size) for name, at in fields.items()}
    return [name for name, span in spans.items() if ours[span] != theirs[span]]


def kernel_moves(table, seat):
    answer = ask(layout.LIST_MOVES, table, seat=seat)
    return answer.count, answer.moves[: answer.count]


def stepped(table, seat, move):
    return ask(layout.MAKE_MOVE, table, seat=seat, move=packing.code_of(move)).table


def chosen(table, seat, name, seed=0, playouts=0):
    policies = (layout.POLICIES[name],) * table.players
    fields = {"seat": seat, "policies": policies, "random": seed, "playouts": playouts}
    return ask(layout.CHOOSE, table, **fields).move


def redealt(table, seat, seed):
    return ask(layout.REDEAL, table, seat=seat, random=seed).table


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
    random, happened = Random(1), Counter()
    tried = list(tables(random, 70))
    for rules, players in tried:
        state = dealt(random, players, rules)
        table = packing.table_of(state)
        for before, seat, move in wander(state, random, random.choice([0.05, 0.3])):
            for anyone in {seat, before.turn, random.randrange(players)}:
                legal = [packing.code_of(move) for move in engine.legal_moves(before, anyone)]
                assert kernel_moves(table, anyone) == (len(legal), legal[: layout.MOST_MOVES]), (
                    before
                )
            after, events = engine.apply_legal(before, seat, move)
            answer = ask(layout.MAKE_MOVE, table, seat=seat, move=packing.code_of(move))
            table, remembered = answer.table, answer.pickups.keys[: answer.pickups.count]
            # A game that is called in the middle of a turn leaves its pile half laid.
            idle = PILE_FIELDS if events[-1].how == "called" else set()
            assert set(differences(table, after)) <= idle, (before, seat, move)
            if after.phase != "over":
                picked_up = any(event.type == "pickup" for event in events)
                assert remembered == [*after.pickups.keys[-1:]] * picked_up, (before, seat, move)
            happened.update((event.type, event.how) for event in events)
            happened.update(("joker", e.how) for e in events if e.type == "play" and e.rank)
    rare = {
        *(("play", "jump"), ("play", "match"), ("try", "fits"), ("try", "misses")),
        *(("pickup", "give"), ("pickup", "power"), ("burn", "run"), ("over", "called")),
        *(("swap", "private"), ("stack", "own"), ("stack", "other"), ("over", "first")),
        *(("aim", "give"), ("aim", "choose"), ("declare", "joker"), ("face_up_to_hand", None)),
        *(("joker", "play"), ("joker", "cover")),
        *((kind, None) for kind in ("declare", "reverse", "skip", "again", "turn_up", "lead")),
    }
    assert rare <= set(happened)
    assert {players for _, players in tried} == set(range(2, 19))
    for name in OPTIONS.keys() - {"move_limit"}:
        assert {getattr(rules, name) for rules, _ in tried} == set(OPTIONS[name].values)
    words = {word for rules, _ in tried for held in rules.powers.values() for word in held.split()}
    assert words == set(POWERS)
    assert any(rules.follows for rules, _ in tried)


def test_calls_go_round_and_become_forced_as_in_the_engine():
    state = dealt(Random(0), 3, Rules(swap=False, jokers=1))
    table = packing.table_of(state)
    while engine.legal_moves(state, state.turn)[-1].kind == "pass":
        table = stepped(table, state.turn, engine.Move("pass"))
        state = engine.apply(state, state.turn, "pass")[0]
        assert differences(table, state) == []
    assert state.forced


@pytest.mark.parametrize("name", ["lowest", "tactician"])
def test_a_bot_and_its_twin_in_the_kernel_make_the_same_move(name):
    random, bot, compared = Random(2), bots.make(name, seed=0), 0
    for rules, players in tables(random, 25):
        state = dealt(random, players, rules)
        table = packing.table_of(state)
        for before, seat, move in wander(state, random, 0.15):
            if before.move_count > 300:  # from here on, both throw dice
                break
            twin = chosen(table, seat, name)
            assert twin == packing.code_of(bot.choose(engine.view_of(before, seat))), before
            table = stepped(table, seat, move)
            compared += 1
    assert compared > 5000


@pytest.mark.parametrize("name", ["beginner", "random"])
def test_a_chancy_bot_and_its_twin_have_the_same_habits(name):
    game = position("4 4 9 K K K 2", "3 5", pile="3")
    view, table = game.view(0), packing.table_of(game._state)
    bot = bots.make(name, seed=0)
    ours = Counter(packing.code_of(bot.choose(view)) for _ in range(10_000))
    twins = Counter(chosen(table, 0, name, seed) for seed in range(10_000))
    assert set(ours) == set(twins)
    assert all(abs(ours[move] - twins[move]) < 250 for move in ours)


def cards_in(table):
    """A count by rank of every card still in play."""
    cards = Counter(table.stock[: table.stock_size])
    for down, count in zip(table.down, table.down_count, strict=True):
        cards.update(down[:count])
    for zone in (*table.hand, *table.up, table.pile):
        cards.update(dict(enumerate(zone)))
    return cards


def some_positions(random):
    for rules, players in tables(random, 10):
        for state, seat, _ in wander(dealt(random, players, rules), random, 0.3):
            if random.random() < (0.02 if state.phase in ("play", "cover") else 0.3):
                yield state, seat


def test_a_sampled_deal_agrees_with_the_view_and_owes_nothing_to_the_true_one():
    random, shuffled = Random(3), 0
    for state, _ in some_positions(random):
        seat = random.choice([seat for seat, held in enumerate(state.seats) if held.size])
        truth, seed = packing.table_of(state), random.getrandbits(32)
        sample = redealt(truth, seat, seed)
        from_view = redealt(packing.table_seen(engine.view_of(state, seat)), seat, seed)
        assert bytes(sample) == bytes(from_view)
        secret = {"hand", "hand_ranks", "down", "stock", "leader"}
        if state.phase == "swap" and state.rules.private_swap:
            secret |= {"up", "up_ranks", "hidden", "ready"}
        assert set(differences(sample, state)) <= secret | {"drawn"}
        assert sample.up[seat][:] == truth.up[seat][:]
        assert sample.hand[seat][:] == truth.hand[seat][:]
        for other, hand in enumerate(sample.hand):
            assert sum(hand) == truth.hand_count[other]
            assert all(held >= known for held, known in zip(hand, truth.known[other], strict=True))
            assert sample.hand_ranks[other] == sum(1 << r for r, held in enumerate(hand) if held)
        assert cards_in(sample) == cards_in(truth)
        shuffled += bool(differences(sample, state))
    assert shuffled > 200


def test_a_sampled_deal_keeps_to_what_a_lowest_opening_discloses():
    rules = Rules(opening="lowest")
    game = position(
        *("9 J", "6 K", "6 Q"), stock="3 4 5 6 A A", rules=rules,
        phase="opening", turn=1, dealer=2, calling="6", forced=True,
    )  # fmt: skip
    samples = [redealt(packing.table_of(game._state), 1, seed) for seed in range(200)]
    held = [{r for s in samples for r in range(3, 7) if s.hand[seat][r]} for seat in range(3)]
    assert held == [set(), {6}, {6}]


def test_the_expert_of_simulations_plays_legally_and_cannot_peek():
    for state, seat in some_positions(Random(4)):
        view = engine.view_of(state, seat)
        knowing = chosen(packing.table_of(state), seat, "expert", 7, playouts=48)
        assert knowing == chosen(packing.table_seen(view), seat, "expert", 7, playouts=48)
        assert knowing in map(packing.code_of, view.moves)


def test_the_shipped_kernels_were_built_from_this_source():
    assert build_kernel.SEARCH.is_up_to_date()
    assert build_kernel.BATCH.is_up_to_date()


def calls_of(search):
    """Each request of a search, with its answer."""
    calls, answer = [], None
    while True:
        try:
            request = search.send(answer)
        except StopIteration:
            return calls
        answer = runtime.call(request)
        calls.append((request, answer))


@pytest.fixture(scope="module")
def calls():
    return calls_of(searches.hint(Game(3, Rules(swap=False, opening="left"), seed=1).view(0), 0))


def test_an_answer_owes_nothing_to_earlier_calls_or_to_the_thread(calls):
    shuffled = Random(0).sample(calls, len(calls))
    assert len(shuffled) > 3
    with ThreadPoolExecutor(3) as threads:
        answers = threads.map(runtime.call, [request for request, _ in shuffled])
        assert list(answers) == [answer for _, answer in shuffled]


def test_a_search_that_pauses_finds_what_it_would_have_without():
    seated, rules = ["expert", *["lowest"] * 5], Rules(stacks=1)
    played = runtime.run(whole_games.play_games(seated, rules, 5, range(1), 1500))
    search = whole_games.recorded_game(seated, rules, whole_games.deal_seed(5, 0), 1500)
    answers = [
        layout.Request.from_buffer_copy(answer.ljust(layout.FULL_SIZE))
        for _, answer in calls_of(search)
    ]
    assert any(answer.unfinished for answer in answers)
    assert sum(answer.job == layout.MAKE_MOVE for answer in answers) == played.moves
    assert answers[-1].table.turn == played.idiots[0]


def test_games_dealt_in_the_kernel_are_the_engines_games():
    random = Random(5)
    for rules, players in [*tables(random, 0)][:16]:
        seated = [random.choice(["lowest", "tactician"]) for _ in range(players)]
        played = runtime.run(whole_games.play_games(seated, rules, 9, range(2)))
        game = runtime.run(whole_games.recorded_game(seated, rules, whole_games.deal_seed(9, 1), 0))
        assert (tuple(played.places[1]), played.lengths[1]) == (game.places, len(game.history))
        start, dealt_by_engine = next(game.replay()), Game(players, rules)
        sizes = [
            [(seat.hand_count, seat.down_count) for seat in each.view(None).seats]
            for each in (start, dealt_by_engine)
        ]
        assert sizes[0] == sizes[1]


def test_javascript_gets_the_same_answer(calls):
    program = """
    const { readFileSync } = require("fs");
    const kernel = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(process.argv[1])));
    const { memory, address, run } = kernel.exports, request = readFileSync(0);
    const shared = new Uint8Array(memory.buffer, address(), request.length);
    shared.set(request);
    run();
    process.stdout.write(shared.slice());
    """
    request, answer = calls[-1]
    command = ["node", "-e", program, build_kernel.SEARCH.file]
    assert subprocess.check_output(command, input=request) == answer


def test_a_request_for_another_kernel_is_refused(monkeypatch):
    with pytest.raises(ValueError, match="bytes, not 3"):
        runtime.call(b"odd")
    monkeypatch.setattr(packing, "LAYOUT", layout.LAYOUT ^ 1)
    with pytest.raises(ImportError, match="another version"):
        bots.hint(Game().view(0))


def test_a_position_too_large_for_the_kernel_is_refused():
    with pytest.raises(ValueError, match="cannot be searched"):
        bots.hint(position("3 4 / / 5 5 5 5 6 6 6 6", "7").view(0))
