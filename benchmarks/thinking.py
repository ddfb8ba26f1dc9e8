"""How long `expert` thinks at its default effort, and how long a hint takes, on one core.

    uv run python benchmarks/thinking.py

Times are processor time for the whole call, from the view to the answer. Forced moves are left out.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from statistics import median

from idiot import Game, View, bots
from idiot.bots import searches
from idiot.bots.kernel import runtime
from idiot.engine import new_pack


def played(players: int, seed: int, first: str = "lowest") -> Game:
    game = Game(players, seed=seed)
    seated = [bots.make(name, seed) for name in [first] + ["lowest"] * (players - 1)]
    while game.idiot is None:
        game.play(seated[game.turn].choose(game.view(game.turn)))
    return game


def decisions(players: int, games: int, first: str = "expert") -> Iterator[View]:
    """Each choice that the first seat had."""
    for seed in range(games):
        for game in played(players, seed, first).replay():
            if game.turn == 0 and len(game.legal_moves()) > 1:
                yield game.view(0)


def big_hands(players: int, count: int) -> Iterator[View]:
    """Forty cards in hand and an empty pile, so that every one of them can go."""
    for seed in range(count):
        cards = new_pack(Game().rules, players)
        Random(seed).shuffle(cards)
        sizes = [(40, 1, 1), *[(3, 3, 3)] * (players - 1)]
        seats = [
            {
                zone: [cards.pop() for _ in range(size)]
                for zone, size in zip(("hand", "up", "down"), seat, strict=True)
            }
            for seat in sizes
        ]
        yield Game.from_position({"seats": seats, "stock": cards}).view(0)


def report(what: str, calls: list[Callable[[], object]]) -> None:
    times = []
    for call in calls:
        started = time.process_time()
        call()
        times.append(1000 * (time.process_time() - started))
    print(f"{what:<34} median {median(times):5.0f} ms, most {max(times):5.0f} ms of {len(times)}")


def kernel_calls(search: searches.Search[object]) -> Iterator[Callable[[], object]]:
    """Each call that a search makes, which is how long a more urgent one may have to wait."""
    answer = None
    with suppress(StopIteration):
        while True:
            request = search.send(answer)
            answer = runtime.call(request)
            yield partial(runtime.call, request)


def main() -> None:
    bots.warm_up()
    expert = bots.make("expert", seed=1)
    cases = {
        "2 players": list(decisions(2, 4)),
        "4 players": list(decisions(4, 4)),
        "18 players": list(decisions(18, 2)),
        "40 cards, 2 players": list(big_hands(2, 20)),
        "40 cards, 18 players": list(big_hands(18, 20)),
    }
    for name, views in cases.items():
        report(f"expert, {name}", [partial(expert.choose, view) for view in views])
    for name in "4 players", "40 cards, 18 players":
        report(f"hint, {name}", [partial(bots.hint, view) for view in cases[name][:10]])
        report("  one call of the kernel", list(kernel_calls(searches.hint(cases[name][5]))))


if __name__ == "__main__":
    main()
