"""Many games among bots, and how they ended for each bot and each seat."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from math import ceil
from os import PathLike
from pathlib import Path

from idiot.bots import warm_up
from idiot.bots.expert import checked_playouts, usual_playouts
from idiot.bots.finding import Entrant, name_of
from idiot.bots.outside import TIMEOUT
from idiot.engine import Rules
from idiot.engine.rules import DEFAULT_RULES, check_players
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
from idiot.lab.results import Results, lengths_of, standing
from idiot.lab.seatings import Seatings, as_listed, varied
from idiot.lab.workers import jobs_for, play_batches

__all__ = ["Progress", "compare", "counting", "play_match", "simulate"]

Progress = Callable[[int], object]
OnBatch = Callable[[list[Outcomes]], object]


def simulate(
    bots: BotsGiven,
    games: int = 1000,
    *,
    rules: RulesGiven = DEFAULT_RULES,
    seed: int | None = None,
    jobs: int | None = None,
    playouts: int | None = None,
    timeout: float = TIMEOUT,
    save_losses: str | PathLike[str] | None = None,
    progress: Progress | None = None,
    csv: str | PathLike[str] | None = None,
    save_games: str | PathLike[str] | None = None,
    keep_order: bool = False,
) -> Results:
    """Play `games` with one seat for each of `bots`, which take every seat of each deal.

    A bot is a name, an object with `choose(view)`, or a class or function that makes one; a dict
    gives them names. Their order round the table varies from deal to deal, unless `keep_order`.
    The same seed gives the same result for any number of `jobs`. Every game is saved as a record
    in the folder `save_games`, and those that the first bot loses in `save_losses`. The file `csv`
    gets a row for each game, and `progress` is told how many games have been played. Raises
    `BotError` for an outside bot that fails, and `ValueError` for anything that cannot be played.

    Up to six players go through every order, and more draw orders by lot. The last seat deals. A
    seat's interval counts deals and not games, because like bots play a deal alike in every
    seating. Games among built-in bots run in the kernel, which shuffles in its own way.
    """
    [results] = compare(
        bots, [rules], games, seed=seed, jobs=jobs, playouts=playouts, timeout=timeout,
        save_losses=save_losses, progress=progress, csv=csv, save_games=save_games,
        keep_order=keep_order,
    ).values()  # fmt: skip
    return results


def compare(
    bots: BotsGiven,
    rules: Iterable[RulesGiven] | Mapping[str, RulesGiven],
    games: int = 1000,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    playouts: int | None = None,
    timeout: float = TIMEOUT,
    save_losses: str | PathLike[str] | None = None,
    progress: Progress | None = None,
    csv: str | PathLike[str] | None = None,
    save_games: str | PathLike[str] | None = None,
    keep_order: bool = False,
) -> dict[str, Results]:
    """`simulate` under each of several `rules`, with one seed. Gives the results by name.

    Each rule set's saved games go in a folder of their own.
    """
    entered, rule_sets = named_bots(bots), _named_rules(rules)
    names, entrants = tuple(name for name, _ in entered), tuple(bot for _, bot in entered)
    games, seed, playouts = count_from("games", games), seed_from(seed), checked_playouts(playouts)
    players, matches = check_players(len(entered)), dict[str, Match]()
    seatings = as_listed(players) if keep_order else _varied(entered, seed)
    for label, each in rule_sets.items():
        inner = f"{len(matches) + 1}-{Path(label).stem}" if len(rule_sets) > 1 else ""
        losses, kept = (None if f is None else Path(f, inner) for f in (save_losses, save_games))
        effort = playouts or usual_playouts(each)
        matches[label] = Match(names, entrants, each, seed, effort, timeout, seatings, losses, kept)
        matches[label].check()
    jobs, results, count = jobs_for(matches[label], jobs), {}, counting(progress)
    with game_rows(csv, len(names)) as write_rows:

        def on_batch(batch: list[Outcomes]) -> None:
            write_rows(label, matches[label], batch)
            count(batch)

        for label in matches:
            results[label] = play_match(matches[label], games, jobs, on_batch)
    return results


def counting(progress: Progress | None) -> OnBatch:
    """Tells `progress` the games played so far, over any number of matches."""
    played = 0

    def count(batch: list[Outcomes]) -> None:
        nonlocal played
        played += sum(len(outcomes.numbers) for outcomes in batch)
        if progress is not None:
            progress(played)

    return count


def play_match(match: Match, games: int, jobs: int, on_batch: OnBatch) -> Results:
    if match.in_kernel:
        warm_up()
    for folder in match.folders:
        folder.mkdir(parents=True, exist_ok=True)
    players, started = len(match.bots), time.perf_counter()
    by_bot = [[0] * players for _ in range(players)]
    by_seat = [[0] * players for _ in range(players)]
    lengths: Counter[int] = Counter()
    for batch in play_batches(match, games, jobs):
        for outcomes in batch:
            lengths.update(outcomes.lengths)
            for place in range(players):
                seats = outcomes.seats_by_place[place::players]
                for seat in set(seats):
                    count = seats.count(seat)
                    by_seat[seat][place] += count
                    by_bot[outcomes.seating[seat]][place] += count
        on_batch(batch)
    # Identical bots play a deal alike in every seating, so a seat's sample size is the deals.
    deals = ceil(games / players)
    return Results(
        games=games,
        moves=sum(length * count for length, count in lengths.items()),
        seconds=time.perf_counter() - started,
        seed=match.seed,
        bots=tuple(standing(*each, games) for each in zip(match.names, by_bot, strict=True)),
        seats=tuple(standing(_seat_name(n, players), p, deals) for n, p in enumerate(by_seat)),
        lengths=lengths_of(lengths),
    )


def _varied(entered: list[tuple[str, Entrant]], seed: int) -> Seatings:
    labels = [name_of(bot) if isinstance(bot, str) else name for name, bot in entered]
    kinds = [name_of(bot) if isinstance(bot, str) else id(bot) for _, bot in entered]
    return varied(labels, kinds, seed)


def _seat_name(seat: int, players: int) -> str:
    return f"{seat} (dealer)" if seat == players - 1 else f"{seat}" if seat else "0 (dealer's left)"


def _named_rules(given: Iterable[RulesGiven] | Mapping[str, RulesGiven]) -> dict[str, Rules]:
    if isinstance(given, str | Rules) or not (listed := list(given)):
        raise ValueError("rules must be a list of one or more rule sets.")
    if isinstance(given, Mapping):
        return {str(name): rules_from(rules) for name, rules in given.items()}
    named: dict[str, Rules] = {}
    for number, each in enumerate(listed, start=1):
        name = rules_name(each, f"rules {number}")
        named[f"{name} ({number})" if name in named else name] = rules_from(each)
    return named
