"""Every pair of some bots, on the same deals, and a rating for each."""

import time
from dataclasses import dataclass
from itertools import combinations
from os import PathLike

from idiot.bots.expert import checked_playouts, usual_playouts
from idiot.bots.outside import TIMEOUT
from idiot.engine.rules import DEFAULT_RULES
from idiot.lab.anchors import anchors_among
from idiot.lab.arguments import (
    BotsGiven,
    RulesGiven,
    count_from,
    named_bots,
    rules_from,
    rules_name,
    seed_from,
)
from idiot.lab.game_rows import game_rows
from idiot.lab.matches import Match, Outcomes
from idiot.lab.ratings import rate
from idiot.lab.results import text_table
from idiot.lab.seatings import as_listed
from idiot.lab.simulation import Progress, counting, play_match
from idiot.lab.workers import jobs_for

MOST_BOTS = 64


@dataclass(frozen=True, slots=True)
class Rating:
    name: str
    rating: float
    """A lead of 400 points is odds of ten to one."""
    interval: tuple[float, float]
    """The rating's 95% interval."""


@dataclass(frozen=True, slots=True)
class Pair:
    bots: tuple[str, str]
    """The two bots, the better rated first."""
    losses: tuple[int, int]
    share: float
    """The share of the games that the first bot lost, from 0 to 1."""
    interval: tuple[float, float]
    """The share's 95% interval."""


@dataclass(frozen=True, slots=True)
class Tournament:
    bots: tuple[Rating, ...]
    """The bots' ratings, the best first."""
    pairs: tuple[Pair, ...]
    games: int
    """The number of games that each pair played."""
    seconds: float
    seed: int
    anchors: tuple[str, ...] = ()
    """The bots whose ratings were held at the ladder's."""

    def share_lost(self, bot: str, to: str) -> float:
        """The share of their games that the bot named `bot` lost to the one named `to`."""
        for pair in self.pairs:
            if pair.bots in ((bot, to), (to, bot)):
                return pair.losses[pair.bots.index(bot)] / self.games
        raise ValueError(f"{bot!r} did not play {to!r} in this tournament.")

    def __str__(self) -> str:
        ratings = [["", "rating", "95% interval"]]
        shares = [["", *(str(number) for number in range(1, len(self.bots) + 1))]]
        for number, bot in enumerate(self.bots, start=1):
            label, (low, high) = f"{number:>{len(str(len(self.bots)))}} {bot.name}", bot.interval
            reach = "anchor" if bot.name in self.anchors else f"{low:.0f} to {high:.0f}"
            ratings.append([label, f"{bot.rating:.0f}", reach])
            lost = (
                f"{self.share_lost(bot.name, o.name):.1%}" if o is not bot else "-"
                for o in self.bots
            )
            shares.append([label, *lost])
        return (
            f"{text_table(ratings)}\n\nGames that each row lost to each column:\n"
            f"{text_table(shares)}\n\n{self.games:,} games for each pair in {self.seconds:.2f} s, "
            f"with seed {self.seed}.\nA lead of 400 points is odds of ten to one."
        )


def tournament(
    bots: BotsGiven,
    games: int = 1000,
    *,
    rules: RulesGiven = DEFAULT_RULES,
    seed: int | None = None,
    jobs: int | None = None,
    playouts: int | None = None,
    timeout: float = TIMEOUT,
    progress: Progress | None = None,
    csv: str | PathLike[str] | None = None,
    anchor: bool = False,
) -> Tournament:
    """Play `games` two-player games between every pair of `bots`, and rate them.

    All pairs get the same deals, each from both seats. With `anchor`, the ladder's bots keep
    fixed ratings, so that tournaments compare. The other arguments are as for `simulate`.

    Each pair is also given half a loss each way, so a bot that never wins has a rating, which
    falls as more games are played. Without anchors, 1500 is the average, weighted by how well
    each rating is known. `expert` is an anchor only with its usual `playouts`.
    """
    entered, game_rules = named_bots(bots), rules_from(rules)
    if not 2 <= len(entered) <= MOST_BOTS:
        raise ValueError(f"A tournament is for 2 to {MOST_BOTS} bots, not {len(entered)}.")
    games, seed = count_from("games", games), seed_from(seed)
    playouts = checked_playouts(playouts) or usual_playouts(game_rules)
    names = _distinct([name for name, _ in entered])
    matches = {
        (a, b): Match(
            (names[a], names[b]), (entered[a][1], entered[b][1]), game_rules, seed, playouts,
            timeout, as_listed(2), kernel_deals=True,
        )
        for a, b in combinations(range(len(names)), 2)
    }  # fmt: skip
    for other in range(1, len(names)):
        matches[0, other].check()
    anchors = anchors_among([bot for _, bot in entered], game_rules, playouts) if anchor else {}
    jobs_by_pair = {pair: jobs_for(match, jobs) for pair, match in matches.items()}
    started, count, standings = time.perf_counter(), counting(progress), {}
    label = rules_name(rules, "rules 1")
    with game_rows(csv, 2) as write_rows:

        def on_batch(batch: list[Outcomes]) -> None:
            write_rows(label, match, batch)
            count(batch)

        for (a, b), match in matches.items():
            results = play_match(match, games, jobs_by_pair[a, b], on_batch)
            standings[a, b], standings[b, a] = results.bots
    rated = rate(len(names), {pair: each.losses for pair, each in standings.items()}, anchors)
    order = sorted(range(len(names)), key=lambda bot: -rated[bot][0])
    ratings = (Rating(names[n], r, (r - e, r + e)) for n in order for r, e in [rated[n]])
    pairs = (
        Pair(
            (names[a], names[b]), (first.losses, games - first.losses), first.share, first.interval
        )
        for a, b in combinations(order, 2)
        for first in [standings[a, b]]
    )
    seconds, held = time.perf_counter() - started, tuple(names[n] for n in order if n in anchors)
    return Tournament(tuple(ratings), tuple(pairs), games, seconds, seed, held)


def _distinct(names: list[str]) -> list[str]:
    return [f"{name} #{n + 1}" if names.count(name) > 1 else name for n, name in enumerate(names)]
