"""`idiot simulate` and `idiot tournament`."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from math import comb
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from idiot.bots import NAMES, BotError
from idiot.bots.built_in import ALL_NAMES
from idiot.bots.finding import split_names
from idiot.bots.outside import TIMEOUT
from idiot.cli.completion import complete_bots, complete_rules
from idiot.cli.options import RULES_HELP, RulesOption, explain, fail, progress_bar, rules_from
from idiot.engine import MAX_PLAYERS, MIN_PLAYERS
from idiot.locales import Words

if TYPE_CHECKING:
    from idiot.lab import Results

app = typer.Typer()

_BOTS_HELP = f"{', '.join(ALL_NAMES)}, module:Class, ./file.py:Class or './file.py:Class(depth=2)'."
_ALL_BOTS = ",".join(NAMES)
_PLAYERS_HELP = "Fill this many seats by repeating the last bot."
_LOSSES_HELP = "Save a record of each game that the first bot loses."
_GAMES_HELP = "Save a record of every game."
_ORDER_HELP = "Keep the bots in this order round the table, so that each has the same neighbours."
_ANCHOR_HELP = "Hold the ladder's bots at fixed ratings, so that tournaments compare."
_SEVERAL_RULES_HELP = f"{RULES_HELP} Give several to compare them."

_Bots = Annotated[
    str, typer.Option(metavar="A,B,...", help=_BOTS_HELP, autocompletion=complete_bots)
]
_Seed = Annotated[int | None, typer.Option(help="The same seed gives the same result.")]
_Jobs = Annotated[int | None, typer.Option(min=1, help="Cores to use; all by default.")]
_Playouts = Annotated[int | None, typer.Option(help="For each decision of expert.")]
_Timeout = Annotated[float, typer.Option(help="Seconds for an outside bot's move.")]
_Json = Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")]
_Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a row for each game.")]
_Plot = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Also draw the result: .png, .svg or .pdf.")
]


@app.command()
def simulate(
    bots: _Bots = "tactician,lowest",
    games: Annotated[int, typer.Option(min=1, help="How many games.")] = 1000,
    players: Annotated[
        int | None, typer.Option(min=MIN_PLAYERS, max=MAX_PLAYERS, help=_PLAYERS_HELP)
    ] = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(
            "--rules", metavar="RULES", help=_SEVERAL_RULES_HELP, autocompletion=complete_rules
        ),
    ] = None,
    seed: _Seed = None,
    jobs: _Jobs = None,
    playouts: _Playouts = None,
    timeout: _Timeout = TIMEOUT,
    save_losses: Annotated[Path | None, typer.Option(metavar="DIR", help=_LOSSES_HELP)] = None,
    save_games: Annotated[Path | None, typer.Option(metavar="DIR", help=_GAMES_HELP)] = None,
    as_json: _Json = False,
    plot: _Plot = None,
    csv: _Csv = None,
    keep_order: Annotated[bool, typer.Option("--keep-order", help=_ORDER_HELP)] = False,
) -> None:
    """Play many games with a bot in each seat, and count who ends as the idiot."""
    from idiot import lab

    rule_sets = {name: rules_from(name, Words()) for name in _rule_names(rules or ["idiot"])}
    seated = _seated(bots, players)
    with _reporting_faults():
        _check_plot(plot)
        with progress_bar("Games", games * len(rule_sets)) as progress:
            found = lab.compare(
                seated, rule_sets, games, seed=seed, jobs=jobs, playouts=playouts, timeout=timeout,
                save_losses=save_losses, progress=progress, csv=csv, save_games=save_games,
                keep_order=keep_order,
            )  # fmt: skip
        if as_json:
            data = [
                asdict(each) | {"rules": rule_sets[name].to_dict()} for name, each in found.items()
            ]
            named = [{"name": name} | each for name, each in zip(found, data, strict=True)]
            print(json.dumps(named if len(data) > 1 else data[0]))
        else:
            print(_comparison(found) if len(found) > 1 else next(iter(found.values())))
        if plot is not None:
            lab.figure(found).savefig(plot)


@app.command()
def tournament(
    bots: _Bots = _ALL_BOTS,
    games: Annotated[int, typer.Option(min=1, help="How many games for each pair.")] = 1000,
    rules: RulesOption = "idiot",
    seed: _Seed = None,
    jobs: _Jobs = None,
    playouts: _Playouts = None,
    timeout: _Timeout = TIMEOUT,
    as_json: _Json = False,
    plot: _Plot = None,
    csv: _Csv = None,
    anchor: Annotated[bool, typer.Option("--anchor", help=_ANCHOR_HELP)] = False,
) -> None:
    """Play every pair of some bots on the same deals, and rate them."""
    from idiot import lab

    game_rules, entered = rules_from(rules, Words()), split_names(bots)
    # A file is passed by its name, for the rows to show. A pipe could not be read again.
    named_rules = rules if Path(rules).is_file() else game_rules
    with _reporting_faults():
        _check_plot(plot)
        with progress_bar("Games", games * comb(len(entered), 2)) as progress:
            found = lab.tournament(
                entered, games, rules=named_rules, seed=seed, jobs=jobs, playouts=playouts,
                timeout=timeout, progress=progress, csv=csv, anchor=anchor,
            )  # fmt: skip
        print(json.dumps(asdict(found) | {"rules": game_rules.to_dict()}) if as_json else found)
        if plot is not None:
            lab.figure(found).savefig(plot)


@contextmanager
def _reporting_faults() -> Iterator[None]:
    try:
        yield
    except (ValueError, OSError) as error:
        fail(explain(error, Words()))
    except (BotError, ImportError) as error:
        print(error, file=sys.stderr)
        raise typer.Exit(1) from None


def _rule_names(given: list[str]) -> list[str]:
    """Split the names at commas, except in the name of a file that exists."""
    split = ([each] if Path(each).is_file() else each.split(",") for each in given)
    return [name.strip() for names in split for name in names if name.strip()] or given


def _seated(bots: str, players: int | None) -> list[str]:
    names = split_names(bots)
    if players is not None and len(names) > players:
        fail(f"--bots names {len(names)} bots, but --players is {players}.")
    names += names[-1:] * ((players or 0) - len(names))
    if len(names) < MIN_PLAYERS:
        fail("Name a bot for each seat, as in --bots expert,lowest.")
    return names


def _check_plot(path: Path | None) -> None:
    if path is None:
        return
    try:
        from idiot.lab.plot import check_path
    except ModuleNotFoundError as missing:
        fail(f"--plot needs {missing.name}. Install Idiot with the extra 'lab'.")
    check_path(path)


def _comparison(found: "dict[str, Results]") -> str:
    """A printed table with a column for each rule set."""
    from idiot.lab.results import text_table

    first, each = next(iter(found.values())), found.values()
    rows = [["games lost", *found]]
    for kind, label in ("bots", "{}"), ("seats", "seat {}"):
        for standings in zip(*(getattr(results, kind) for results in each), strict=True):
            cells = (
                f"{s.share:.1%} ±{50 * (s.interval[1] - s.interval[0]):4.1f}" for s in standings
            )
            rows.append([label.format(standings[0].name), *cells])
        rows.append([""] * len(rows[0]))
    rows.append(["median moves", *(f"{results.lengths.median:,}" for results in each)])
    rows.append(["nine in ten", *(f"{r.lengths.short:,} to {r.lengths.long:,}" for r in each)])
    return (
        f"{text_table(rows)}\n\n{first.games:,} games each, with seed {first.seed} and 95% "
        f"intervals. An even share is {1 / len(first.bots):.1%}."
    )
