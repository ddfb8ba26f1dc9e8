"""Whether the hint, the review's line and its list of mistakes are one opinion.

    uv run python benchmarks/coach.py [--games 20] [--players 2 4] [--careless]

Seat 0 asks for a hint at every turn, against `expert`. It follows them, but while the stock lasts
it makes `lowest`'s move one time in five, so that there are mistakes to find. With `--careless`
it always does, to the end. The game is then reviewed afresh, in the parts that the page asks for.
Times are processor time.
"""

import argparse
import time
from collections import Counter
from random import Random
from statistics import median

from idiot import Game, View, bots
from idiot.bots import searches
from idiot.bots.coach.review import MISTAKES_A_SEAT, Part
from idiot.bots.kernel.runtime import run

TURNS_A_PART = 3


def hidden_cards(view: View) -> int:
    return view.stock_count + sum(s.hand_count - len(s.known) + s.down_count for s in view.seats)


def suitless(game: Game) -> str:
    view = game.view(game.turn)
    hands = [[card.rank for card in game.view(seat).hand] for seat in range(len(view.seats))]
    laid = [(len(seat.up), seat.down_count) for seat in view.seats]
    return str((hands, laid, [card.rank for card in view.pile], view.turn, view.phase))


def measure(
    players: int, seed: int, careless: bool, counts: Counter[str], times: dict[str, list[float]]
) -> None:
    game, random = Game(players, seed=seed), Random(seed)
    hard, easy = bots.make("expert", seed), bots.make("lowest", seed)
    chances, costs, met = {}, {}, Counter[str]()
    followed = None
    while game.idiot is None:
        view = game.view(game.turn)
        met[suitless(game)] += not view.stock_count
        if game.turn:
            game.play(hard.choose(view))
            continue
        started = time.process_time()
        hint = bots.hint(view)
        times["a hint"].append(time.process_time() - started)
        chance = chances[len(game.history)] = hint.choices[0].chance
        counts["turns"] += 1
        counts["advice that is not the lowest"] += chance > min(c.chance for c in hint.choices)
        if followed and followed[0] == hidden_cards(view) and view.phase != "swap":
            counts["turns after advice was followed and no card was revealed"] += 1
            for points in 10, 20:
                leapt = abs(chance - followed[1]) >= points / 100
                counts[f"  of those, where the chance moved {points} points"] += leapt
        slips = careless or (view.stock_count and view.phase != "swap" and random.random() < 0.2)
        move = easy.choose(view) if slips else hint.move
        followed = None if slips else (hidden_cards(view), chance)
        game.play(move)
        costs[len(game.history)] = next(c.chance for c in hint.choices if c.move == move) - chance
    counts["games that met a position a third time"] += max(met.values()) > 2

    line, mistakes, started = [], [], time.process_time()
    while len(line) <= len(game.history):
        part = run(searches.review(game, [0], part=Part(len(line), TURNS_A_PART)))
        if not line:
            times["a review's first part"].append(time.process_time() - started)
        line += [point.chances[0] for point in part.outlook]
        mistakes += part.mistakes
    times["a whole review"].append(time.process_time() - started)
    listed = {m.number for m in sorted(mistakes, key=lambda m: -m.cost)[:MISTAKES_A_SEAT]}
    costly = {number for number, cost in costs.items() if cost >= 0.1}
    apart = [abs(line[after] - chance) for after, chance in chances.items()]
    counts["turns where the line is not the hint"] += sum(gap > 0 for gap in apart)
    counts["  of those, by 10 points"] += sum(gap >= 0.1 for gap in apart)
    counts["moves that the hint rates 10 points worse"] += len(costly)
    room = len(listed) < MISTAKES_A_SEAT
    counts["  of those, missing from a list with room"] += len(costly - listed) * room


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--players", nargs="+", type=int, default=(2, 4))
    parser.add_argument("--careless", action="store_true")
    given = parser.parse_args()
    bots.warm_up()
    for players in given.players:
        counts = Counter[str]()
        times = {"a hint": [], "a review's first part": [], "a whole review": []}
        for seed in range(given.games):
            measure(players, seed, given.careless, counts, times)
        print(f"{given.games} games of {players} players")
        for what, count in counts.items():
            print(f"{count:7}  {what}")
        for what, seconds in times.items():
            print(f"{what}: median {median(seconds):.2f} s, most {max(seconds):.2f} s", flush=True)


if __name__ == "__main__":
    main()
