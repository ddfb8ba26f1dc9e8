"""Teach the expert's network by play, and write src/idiot/bots/expert.npy.

    uv run python benchmarks/train_expert.py --games 20000000

Actor-critic with generalised advantage estimation and Adam, wholly in compiled code. Each game
seats the learner among copies of itself and the simpler bots. Most games are under the default
rules, and the rest under the presets and random house rules.
"""

import argparse
import math
import time
from pathlib import Path
from random import Random

import numba
import numpy as np

from idiot import Rules
from idiot.bots import kernel as k
from idiot.bots import packing
from idiot.engine import PRESETS

WEIGHTS = Path(packing.__file__).with_name("expert.npy")
GAMES_A_STEP, LONGEST, LAMBDA, VALUE_WEIGHT = 128, 1500, 0.8, 0.25
FIELD = np.repeat([k.LOWEST, k.TACTICIAN, k.INSTINCT, k.BEGINNER], [8, 5, 6, 1])

# One decision of a learner, kept until its game is over.
DECISION = np.dtype(
    [
        *((name, "i4") for name in ("seat", "late", "when", "row_count", "option_count", "chosen")),
        ("risk", "f4"),
        ("units", "f4", k.UNITS),
        ("rows", "i4", k.MOST_ROWS),
        *((name, "i4", k.MOST_OPTIONS) for name in ("acts", "tags")),
        ("chances", "f4", k.MOST_OPTIONS),
    ],
    align=True,
)
compiled = numba.njit(fastmath=True, error_model="numpy", _nrt=False)


@compiled
def decide(t, seat, n, net, desk, decision):
    """Draw one of `n` options by the network's liking, and note all that learning needs."""
    decision.seat, decision.late, decision.option_count = seat, t.stock_size == 0, n
    decision.when = t.move_count
    decision.row_count = k.sense(t, seat, net, desk)
    decision.risk = k.risk(t, net, desk)
    for unit in range(k.UNITS):
        decision.units[unit] = desk.units[unit]
    for row in range(decision.row_count):
        decision.rows[row] = desk.rows[row]
    best, total = desk.liking[k.rate_options(t, n, net, desk)], 0.0
    for option in range(n):
        decision.acts[option], decision.tags[option] = desk.acts[option], desk.tags[option]
        decision.chances[option] = math.exp(max(desk.liking[option] - best, -30))
        total += decision.chances[option]
    lot = k.below(desk, 1 << 30) / (1 << 30)
    for option in range(n):
        decision.chances[option] /= total
        if lot >= 0:
            decision.chosen = option
        lot -= decision.chances[option]
    return desk.options[decision.chosen]


@compiled
def push(row, slope, decision, net, gradient, back):
    weights, change = net.outputs[row], gradient.outputs[row]
    for unit in range(k.UNITS):
        change[unit] += slope * decision.units[unit]
        back[unit] += slope * weights[unit]


@compiled
def learn(decision, surprise, curiosity, net, gradient, back):
    """`surprise` is how much worse things went than the network expected."""
    first, entropy = k.OUTPUTS * decision.late, 0.0
    back[:] = 0
    for option in range(decision.option_count):
        entropy -= decision.chances[option] * math.log(decision.chances[option])
    for option in range(decision.option_count):
        chance = decision.chances[option]
        slope = surprise * ((option == decision.chosen) - chance)
        slope += curiosity * chance * (math.log(chance) + entropy)
        push(first + decision.acts[option], np.float32(slope), decision, net, gradient, back)
        push(first + decision.tags[option], np.float32(slope), decision, net, gradient, back)
    push(first + k.RISK, np.float32(-2 * VALUE_WEIGHT * surprise), decision, net, gradient, back)
    for unit in range(k.UNITS):
        back[unit] *= decision.units[unit] > 0
    for row in range(decision.row_count):
        change = gradient.inputs[k.INPUTS * decision.late + decision.rows[row]]
        for unit in range(k.UNITS):
            change[unit] += back[unit]


@compiled
def count_hoarding(t, seat, tally):
    """Tally the roles in a hand's unknown cards, and those that chance alone would put there."""
    unknown, hidden = t.hand_count[seat] - t.known_count[seat], 0
    for rank in range(k.RANKS):
        hidden += t.hidden[rank]
    era = k.era(t)
    for rank in range(2, k.RANKS):
        held = t.hand[seat, rank] - t.known[seat, rank]
        tally[0, era, t.role[rank]] += held
        tally[1, era, t.role[rank]] += (t.hidden[rank] - held) * unknown / max(1, hidden - unknown)


@compiled
def practise(blanks, curiosity, net, gradient, desk, decisions, back, last_moved, tally):
    for _ in range(GAMES_A_STEP):
        desk.game = blanks[k.below(desk, len(blanks))]
        t = desk.game
        t.move_limit = min(LONGEST - 300, 200 * t.players)
        k.deal(t, desk)
        for seat in range(t.players):
            desk.policies[seat] = FIELD[k.below(desk, len(FIELD))]
            # Some odd layouts, so that the network can judge a swap.
            if t.swap and k.below(desk, 3) == 0:
                for _ in range(k.STACKS):
                    move = k.lowest_aside(t, seat, desk)
                    if k.kind_of(move) == k.SWAP:
                        k.step(t, seat, move)
                k.step(t, seat, desk.moves[k.below(desk, k.legal_moves(t, seat, desk) - 1)])
                k.step(t, seat, k.move_of(k.READY, 0, 0))
        desk.policies[k.below(desk, t.players)] = k.INSTINCT
        made = 0
        while t.phase != k.OVER:
            seat = k.mover(t)
            learning = desk.policies[seat] == k.INSTINCT and k.in_turn(t, seat) and made < LONGEST
            n = k.list_options(t, seat, desk) if learning else 0
            if n > 1:
                move = decide(t, seat, n, net, desk, decisions[made])
                made += 1
            else:
                move = k.quick_move(t, seat, desk.policies[seat], net, desk)
            k.step(t, seat, move)
            last_moved[seat] = t.move_count
            if t.move_count and k.below(desk, 16) == 0:
                count_hoarding(t, seat, tally)
        for seat in range(t.players):
            outlook, when = 1.0 * (t.turn == seat), last_moved[seat]
            for index in range(made - 1, -1, -1):
                decision = decisions[index]
                if decision.seat == seat:
                    outlook += k.delay(t, decision.when) - k.delay(t, when)
                    when = decision.when
                    learn(decision, outlook - decision.risk, curiosity, net, gradient, back)
                    outlook = LAMBDA * outlook + (1 - LAMBDA) * decision.risk


@compiled
def adam(weights, gradient, mean, square, rate):
    for i in range(len(weights)):
        # The tiny terms keep unused weights' averages clear of slow subnormal numbers.
        mean[i] = np.float32(0.9) * mean[i] + np.float32(0.1) * gradient[i] + np.float32(1e-20)
        square[i] += np.float32(0.002) * (gradient[i] ** 2 - square[i]) + np.float32(1e-20)
        weights[i] -= rate * mean[i] / (np.sqrt(square[i]) + np.float32(1e-2))
        gradient[i] = 0


def tables(random: Random) -> np.ndarray:
    chosen = [(Rules(), n) for n in [2] * 44 + [3] * 18 + [4] * 12 + [5, 6]]
    chosen += [(Rules.preset(name), n) for name in PRESETS if name != "idiot" for n in (2, 3, 4)]
    for _ in range(8):
        powers = {"2": "wild reset", "10": "wild burn"}
        for power in random.sample(["wild see_through", "lower", "skip", "again", "reverse"], 2):
            powers[random.choice("3456789J")] = power
        rules = Rules(
            powers=powers | {"X": random.choice(["give", "see_through"])},
            jokers=random.choice([0, 2]),
            two=random.choice(["follow", "declare", "reset"]),
            after_burn=random.choice(["next", "same"]),
            pickup=random.choice(["any", "stuck"]),
        )
        chosen.append((rules, random.choice([2, 2, 3, 3, 4, 5, 8])))
    return np.array([packing.blank_table(*table) for table in chosen], k.TABLE)


def share_lost(net, other: int, players: int, games: int) -> str:
    idiots, seats = np.zeros(games, np.int64), np.array([k.INSTINCT] + [other] * (players - 1))
    blank = packing.blank_table(Rules(), players)
    moves = k.play_games(blank, seats, np.arange(games), idiots, net, packing.new_desk(0))
    return f"{np.mean(idiots == 0):.1%} in {moves // games} moves"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000_000)
    parser.add_argument("--rate", type=float, default=2e-3)
    parser.add_argument("--curiosity", type=float, default=0.01, help="the entropy bonus at first")
    parser.add_argument("--start", type=Path, help="go on from these weights")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()

    weights, slopes, mean, square = (
        packing.aligned(k.NETWORK.itemsize).view(np.float32) for _ in range(4)
    )
    noise = np.random.default_rng(given.seed).normal(0, 0.05, len(weights))
    weights[:], square[:] = np.load(given.start) if given.start else noise, 1
    net, gradient = weights.view(k.NETWORK)[0], slopes.view(k.NETWORK)[0]
    net["inputs"][k.NO_INPUT :: k.INPUTS] = 0
    desk, random = packing.new_desk(given.seed), Random(given.seed)
    scratch = np.zeros(LONGEST, DECISION), packing.aligned(4 * k.UNITS).view(np.float32)
    tally = np.full((2, *net["hoarding"].shape), 50.0)
    steps = given.games // GAMES_A_STEP
    for step in range(steps):
        if step % 1000 == 0:
            blanks = tables(random)
        left = 1 - step / steps
        curiosity = given.curiosity * (0.2 + 0.8 * left)
        practise(
            blanks, curiosity, net, gradient, desk, *scratch, np.zeros(k.SEATS, np.int64), tally
        )
        adam(weights, slopes, mean, square, np.float32(given.rate * left))
        if (step + 1) % max(1, steps // 10) == 0 or step + 1 == steps:
            net["hoarding"] = tally[0] / tally[1]
            np.save(given.out, weights.astype(np.float16))
            rivals = ((k.LOWEST, 2), (k.LOWEST, 3), (k.LOWEST, 4), (k.TACTICIAN, 2))
            lost = ", ".join(share_lost(net, *rival, 4000) for rival in (*rivals, (k.INSTINCT, 2)))
            print(
                f"{(step + 1) * GAMES_A_STEP} games, {time.process_time():.0f} s: {lost}",
                flush=True,
            )


if __name__ == "__main__":
    main()
