"""Teach the expert's network by play, and write its weights, for scripts/build_kernel.py.

    uv run --group dev python training/train_expert.py --minutes 15 [--start WEIGHTS] [--naming]

Actor-critic with generalised advantage estimation and Adam, wholly in compiled code. Each game
seats the learner among copies of itself or the simpler bots. Most games are under the default
rules, and the rest under the presets and random house rules. The network plays with the kernel's
whole numbers, which are rounded from exact weights after each step. It saves as it goes.

With `--naming` it teaches the second network, for rules in which players name a joker's rank or
another player, and begins from a copy of the first. The network that is not taught stays as it is.
The second one that is shipped took `--minutes 10 --rate 1e-3`.
"""

import argparse
import json
import math
import time
from dataclasses import replace
from pathlib import Path
from random import Random

import numba
import numpy as np

from idiot import Rules
from idiot.bots.kernel import layout, packing
from idiot.bots.kernel.layout import BEGINNER, LOWEST, NETWORK, OVER, RANKS, TACTICIAN
from idiot.bots.kernel.source import compiling, features, network
from idiot.bots.kernel.source.compiling import INPUTS, NETWORKS, ONE, OUTPUTS, STYLES, TRAITS, UNITS
from idiot.bots.kernel.source.dealing import deal, stock_stage
from idiot.bots.kernel.source.legal import legal_moves, mover
from idiot.bots.kernel.source.playouts import quick_move
from idiot.bots.kernel.source.policies import better_face_up, in_turn
from idiot.bots.kernel.source.table import move_of, next_in, random_below, random_fraction
from idiot.bots.kernel.source.transition import step
from idiot.engine import PRESETS

WEIGHTS = Path(compiling.__file__).with_name("weights.bin")
PUBLISHED = Path(__file__).parents[1] / "tests" / "engine" / "published-rules.json"
GAMES_A_STEP, LONGEST, LAMBDA, VALUE_WEIGHT, STYLE_WEIGHT = 128, 1500, 0.8, 0.25, 0.004
SEE_THROUGH_ROLE = 16
FIELD = np.repeat([BEGINNER, LOWEST, TACTICIAN, NETWORK], [1, 9, 3, 7])
RISK, RISK_AGAINST, THEIR_STYLE = (
    group[0] for group in (features.RISK, features.RISK_AGAINST, features.THEIR_STYLE)
)
# The weights before rounding, in the same order.
EXACT = np.dtype([(name, "f4", compiling.WEIGHTS[name].shape) for name in compiling.WEIGHTS.names])
# One decision of a learner, kept until its game is over.
DECISION = np.dtype(
    [
        ("units", "f4", UNITS),
        *((name, "i4") for name in ("seat", "set", "when", "row_count", "option_count", "chosen")),
        *((name, "i4") for name in ("weakest", "their_style")),
        ("risk", "f4"),
        ("odds", "f4", STYLES),
        ("rows", "i2", compiling.MOST_ROWS),
        ("chances", "f4", compiling.MOST_OPTIONS),
        ("traits", "i2", (compiling.MOST_OPTIONS, TRAITS)),
    ],
    align=True,
)
compiled = numba.njit(fastmath=True, error_model="numpy", _nrt=False)


@compiled
def decide(t, seat, n, net, scratch, decision):
    """Sample one of `n` options by the network's ratings, and note what `learn` needs."""
    decision.seat, decision.set, decision.option_count = seat, network.weight_set(t), n
    decision.when, decision.weakest = t.move_count, network.weakest_style(t, seat, scratch)
    decision.row_count = network.run_network(t, seat, net, scratch)
    decision.risk = network.risk(t, seat, net, scratch)
    # Learn the opponent's style from one decision in eight, as each is much like the next.
    decision.their_style = -1
    if random_below(scratch, 8) == 0:
        decision.their_style = scratch.policies[next_in(t, seat, t.direction)] - BEGINNER
        network.guess_style(t, net, scratch)
        for style in range(STYLES):
            decision.odds[style] = scratch.odds[style]
    for unit in range(UNITS):
        decision.units[unit] = scratch.units[unit] * np.float32(1 / ONE)
    for row in range(decision.row_count):
        decision.rows[row] = scratch.rows[row]
    best, total = scratch.ratings[network.rate_options(t, n, net, scratch)], 0.0
    for option in range(n):
        for trait in range(TRAITS):
            decision.traits[option, trait] = scratch.traits[option, trait]
        decision.chances[option] = network.exp(scratch.ratings[option] - best)
        total += decision.chances[option]
    lot = random_fraction(scratch)
    for option in range(n):
        decision.chances[option] /= total
        if lot >= 0:
            decision.chosen = option
        lot -= decision.chances[option]
    return scratch.options[decision.chosen]


@compiled
def push(row, slope, decision, exact, gradient, back):
    row, slope = np.uint64(OUTPUTS * decision.set + row), np.float32(slope)
    weights, change, units = exact.outputs[row], gradient.outputs[row], decision.units
    for unit in range(UNITS):
        change[unit] += slope * units[unit]
    for unit in range(UNITS):
        back[unit] += slope * weights[unit]


@compiled
def learn(decision, surprise, curiosity, exact, gradient, back):
    """`surprise` is how much worse things went than the network expected."""
    entropy = np.float32(0)
    back[:] = 0
    for option in range(decision.option_count):
        entropy -= decision.chances[option] * math.log(decision.chances[option])
    for option in range(decision.option_count):
        chance = decision.chances[option]
        if chance > 0.002 or option == decision.chosen:
            slope = surprise * ((option == decision.chosen) - chance)
            slope += curiosity * chance * (math.log(chance) + entropy)
            for trait in range(TRAITS):
                push(decision.traits[option, trait], slope, decision, exact, gradient, back)
    for row in (RISK, RISK_AGAINST + decision.weakest):
        push(row, -2 * VALUE_WEIGHT * surprise, decision, exact, gradient, back)
    for style in range(STYLES if decision.their_style >= 0 else 0):
        slope = STYLE_WEIGHT * (decision.odds[style] - (style == decision.their_style))
        push(THEIR_STYLE + style, slope, decision, exact, gradient, back)
    for unit in range(UNITS):
        back[unit] *= decision.units[unit] > 0
    for row in range(decision.row_count):
        change = gradient.inputs[np.uint64(INPUTS * decision.set + decision.rows[row])]
        for unit in range(UNITS):
            change[unit] += back[unit]


@compiled
def count_hoarding(t, seat, style, tally):
    """Tally the roles among a hand's unknown cards, and those that a random deal would give it."""
    unknown, hidden = t.hand_count[seat] - t.known_count[seat], 0
    for rank in range(RANKS):
        hidden += t.hidden[rank]
    stage = stock_stage(t)
    for rank in range(2, RANKS):
        held = t.hand[seat, rank] - t.known[seat, rank]
        expected = (t.hidden[rank] - held) * unknown / max(1, hidden - unknown)
        tally[0, style, stage, t.role[rank]] += held
        tally[1, style, stage, t.role[rank]] += expected


@compiled
def seat_players(t, scratch):
    """Seat opponents, mostly of one kind. Some take odd layouts, so the network learns to swap."""
    usual = FIELD[random_below(scratch, len(FIELD))]
    for seat in range(t.players):
        another = FIELD[random_below(scratch, len(FIELD))]
        scratch.policies[seat] = usual if random_below(scratch, 4) else another
        if t.phase == layout.SWAPPING and not t.stack_face_up and random_below(scratch, 4) == 0:
            while better_face_up(t, seat):
                step(t, seat, better_face_up(t, seat))
            step(t, seat, scratch.moves[random_below(scratch, legal_moves(t, seat, scratch) - 1)])
            step(t, seat, move_of(layout.READY, 0, 0))
    scratch.policies[random_below(scratch, t.players)] = NETWORK


@compiled
def practise(blanks, curiosity, net, exact, gradient, scratch, decisions, back, last_moved, tally):
    for _ in range(GAMES_A_STEP):
        scratch.game = blanks[random_below(scratch, len(blanks))]
        t = scratch.game
        t.move_limit = min(LONGEST - 300, 200 * t.players)
        deal(t, scratch)
        seat_players(t, scratch)
        made = 0
        while t.phase != OVER:
            seat = mover(t)
            policy = scratch.policies[seat]
            learning = policy == NETWORK and in_turn(t, seat) and made < LONGEST
            n = features.list_options(t, seat, scratch) if learning else 0
            if n > 1:
                move = decide(t, seat, n, net, scratch, decisions[made])
                made += 1
            else:
                move = quick_move(t, seat, policy, net, scratch)
            step(t, seat, move)
            last_moved[seat] = t.move_count
            if t.move_count and random_below(scratch, 32) == 0:
                count_hoarding(t, seat, policy - BEGINNER, tally)
        for seat in range(t.players):
            outlook, when = 1.0 * (t.turn == seat), last_moved[seat]
            for index in range(made - 1, -1, -1):
                decision = decisions[index]
                if decision.seat == seat:
                    outlook += network.time_cost(t, decision.when) - network.time_cost(t, when)
                    when = decision.when
                    learn(decision, outlook - decision.risk, curiosity, exact, gradient, back)
                    outlook = LAMBDA * outlook + (1 - LAMBDA) * decision.risk


@compiled
def adam(weights, rounded, gradient, mean, square, rate):
    for i in range(len(weights)):
        # The tiny terms keep unused weights' averages clear of slow subnormal numbers.
        mean[i] = np.float32(0.9) * mean[i] + np.float32(0.1) * gradient[i] + np.float32(1e-20)
        square[i] += np.float32(0.002) * (gradient[i] ** 2 - square[i]) + np.float32(1e-20)
        weights[i] -= rate * mean[i] / (np.sqrt(square[i]) + np.float32(1e-2))
        gradient[i] = 0
    for i in range(len(weights)):
        rounded[i] = np.int32(np.rint(weights[i] * np.float32(ONE)))


@compiled
def share_lost(blank, net, policy, rival, games, scratch):
    """The network's share of losses and mean game length, against `policy` with `rival` weights."""
    t, lost, moves = scratch.game, 0, 0
    for game in range(games):
        scratch.game, learner = blank, game % blank.players
        deal(t, scratch)
        while t.phase != OVER:
            seat = mover(t)
            if seat == learner:
                step(t, seat, quick_move(t, seat, NETWORK, net, scratch))
            else:
                step(t, seat, quick_move(t, seat, policy, rival, scratch))
        lost, moves = lost + (t.turn == learner), moves + t.move_count
    return lost / games, moves // games


def blank_tables(chosen: list[tuple[Rules, int]]) -> np.ndarray:
    packed = b"".join(bytes(packing.blank_table(*table)) for table in chosen)
    return np.frombuffer(bytearray(packed), compiling.TABLE)


def house_rules(random: Random) -> Rules:
    powers = {"2": "wild reset", "10": "wild burn"}
    extras = ["wild see_through", "wild mirror", "lower", "below", "skip", "again", "reverse"]
    for power in random.sample(extras, 2):
        powers[random.choice("3456789J")] = power
    return Rules(
        powers=powers | {"X": random.choice(["give", "see_through"])},
        jokers=random.choice([0, 2]),
        hand_size=random.choice([3, 3, 4, 5]),
        stacks=random.choice([0, 3, 3, 3, 4]),
        two=random.choice(["follow", "declare", "reset"]),
        after_burn=random.choice(["next", "same", "same_on_card"]),
        after_pickup=random.choice(["next", "next", "previous"]),
        pickup=random.choice(["any", "stuck"]),
        try_stock=random.choice([False, False, True, "always"]),
        ending=random.choice(["last", "last", "first"]),
    )


def usual_tables(random: Random) -> list[tuple[Rules, int]]:
    chosen = [(Rules(), n) for n in [2] * 30 + [3] * 32 + [4] * 32 + [5, 5, 6]]
    chosen += [(Rules.preset(name), n) for name in PRESETS for n in (2, 2, random.choice((3, 4)))]
    return chosen + [(house_rules(random), random.choice([2, 2, 3, 3, 4, 5, 8])) for _ in range(8)]


def with_naming(rules: Rules, random: Random) -> Rules:
    choosing = {random.choice("4569Q"): "choose"}
    added = random.choice([{"X": "any_rank"}, {"X": "give"}, {"X": "give again"}, choosing])
    jokers = rules.jokers if added is choosing else random.choice([1, 2, 2])
    return replace(rules, powers={**rules.powers, **added}, jokers=jokers, give_to="chosen")


def naming_tables(random: Random) -> list[tuple[Rules, int]]:
    """The published versions that have naming, and rules of every other kind with it added."""
    versions = json.loads(PUBLISHED.read_text(encoding="utf-8"))
    published = [Rules.from_dict(version["rules"]) for version in versions]
    chosen = [(rules, n) for rules in filter(packing.has_naming, published) for n in [2] * 30 + [3]]
    others = [Rules()] * 20 + random.sample(published, 12) + [house_rules(random) for _ in range(4)]
    sizes = [2, 2, 2, 3, 3, 3, 4, 4, 5]
    return chosen + [(with_naming(rules, random), random.choice(sizes)) for rules in others]


def copy_usual_network(exact: np.void) -> None:
    """A new output begins as the one that it replaces. If it began at random, its moves would be
    always or never chosen, and so never learnt."""
    for name in EXACT.names:
        usual, second = np.split(exact[name], NETWORKS)
        second[:] = usual
    see_through = features.ROLE_BY_COPIES[0] + 3 * SEE_THROUGH_ROLE
    no_answer = features.THEIR_ANSWER_BY_MINE[0] + 3 * compiling.ROLES
    for outputs in np.split(exact["outputs"], 2 * NETWORKS)[2:]:
        for (first, size), replaced in (
            (features.JOKER_AS_ROLE, see_through),
            (features.EMPTIES_HAND_WITH_JOKERS, see_through),
            (features.GOES_AGAIN_BY_MY_ANSWER, slice(no_answer, no_answer + 3)),
        ):
            outputs[first : first + size] = outputs[replaced]


def first_weights(start: Path | None, naming: bool, seed: int) -> np.ndarray:
    weights = np.fromfile(start or WEIGHTS, "<i2").astype(np.float32) / ONE
    exact, noise = weights.view(EXACT)[0], np.random.default_rng(seed)
    if naming and not start:
        copy_usual_network(exact)
    elif not start:
        for name in EXACT.names:
            usual = np.split(exact[name], NETWORKS)[0]
            usual[:] = noise.normal(0, 0.05, usual.shape)
    return weights


def aligned(count: int, kind: object) -> np.ndarray:
    """An array of zeros aligned to a cache line, where vector instructions are fastest."""
    size = count * np.dtype(kind).itemsize
    space = np.zeros(size + 64, np.uint8)
    return space[-space.ctypes.data % 64 :][:size].view(kind)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=15, help="of processor time")
    parser.add_argument("--rate", type=float, default=2e-3)
    parser.add_argument("--curiosity", type=float, default=0.01, help="the entropy bonus at first")
    parser.add_argument("--start", type=Path, help="go on from these weights")
    parser.add_argument("--naming", action="store_true", help="teach the second network")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()

    count = compiling.WEIGHTS.itemsize // 2
    weights, slopes, mean, square = (aligned(count, np.float32) for _ in range(4))
    weights[:], square[:] = first_weights(given.start, given.naming, given.seed), 1
    rounded = aligned(count, "<i2")
    rounded[:] = np.rint(weights * ONE)
    net, at_start = rounded.view(compiling.WEIGHTS)[0], rounded.copy().view(compiling.WEIGHTS)[0]
    exact, gradient = weights.view(EXACT)[0], slopes.view(EXACT)[0]
    scratch, random = aligned(1, compiling.SCRATCH)[0], Random(given.seed)
    scratch["random"] = given.seed
    spaces = aligned(LONGEST, DECISION), aligned(UNITS, np.float32), aligned(layout.SEATS, np.int64)
    hoarding = exact["hoarding"][int(given.naming)]
    tally = np.full((2, *hoarding.shape), 50.0)
    tables = naming_tables if given.naming else usual_tables
    shown_rules = tables(Random(0))[0][0]
    rivals = {f"{players - 1} lowest": (LOWEST, players) for players in (2, 3, 4)}
    rivals["its start"] = (NETWORK, 2)

    steps, saves, started, done = 0, 0, None, 0.0
    while saves < 10:
        if steps % 500 == 0:
            blanks = blank_tables(tables(random))
        curiosity = given.curiosity * (1 - 0.8 * done)
        practise(blanks, curiosity, net, exact, gradient, scratch, *spaces, tally)
        adam(weights, rounded, slopes, mean, square, np.float32(given.rate * (1 - done)))
        steps, started = steps + 1, started or time.process_time()
        done = min(1, (time.process_time() - started) / 60 / given.minutes)
        if done >= (saves + 1) / 10:
            saves += 1
            hoarding[:] = np.clip(tally[0] / tally[1], 0.05, 20)
            rounded[:] = np.rint(weights * ONE)
            rounded.tofile(given.out)
            print(f"{steps * GAMES_A_STEP:,} games. Lost", end="")
            for name, (policy, players) in rivals.items():
                blank = blank_tables([(shown_rules, players)])[0]
                share, moves = share_lost(blank, net, policy, at_start, 6000, scratch)
                print(f"; to {name} {share:.1%} in {moves} moves", end="")
            print(flush=True)


if __name__ == "__main__":
    main()
