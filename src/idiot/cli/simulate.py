"""`idiot simulate`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from idiot.bots import NAMES, BotError
from idiot.bots.outside import TIMEOUT
from idiot.cli.options import Language, RulesOption, explain, fail, rules_from, words_for
from idiot.engine import MAX_PLAYERS, MIN_PLAYERS

if TYPE_CHECKING:
    from idiot.lab import Results

app = typer.Typer()

_BOTS_HELP = f"One for each seat: {', '.join(NAMES)}, module:Class or ./file.py:Class."
_PLAYERS_HELP = "Fill this many seats by repeating the last bot."
_LOSSES_HELP = "Save a record of each game that the first bot loses."


@app.command()
def simulate(
    bots: Annotated[str, typer.Option(metavar="A,B,...", help=_BOTS_HELP)] = "tactician,lowest",
    games: Annotated[int, typer.Option(min=1, help="How many games.")] = 1000,
    players: Annotated[
        int | None, typer.Option(min=MIN_PLAYERS, max=MAX_PLAYERS, help=_PLAYERS_HELP)
    ] = None,
    rules: RulesOption = "idiot",
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same result.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Cores to use; all by default.")] = None,
    playouts: Annotated[int | None, typer.Option(help="For each decision of expert.")] = None,
    timeout: Annotated[float, typer.Option(help="Seconds for an outside bot's move.")] = TIMEOUT,
    save_losses: Annotated[Path | None, typer.Option(metavar="DIR", help=_LOSSES_HELP)] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also draw the result: .png, .svg or .pdf.")
    ] = None,
) -> None:
    """Play many games among bots, and count who ends as the idiot."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from idiot import lab

    words = words_for(Language.en)
    table_rules, seated = rules_from(rules, words), _seated(bots, players)
    errors = Console(stderr=True)
    bar = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=errors,
        transient=True,
        disable=not errors.is_terminal,
    )
    try:
        if plot is not None:
            _check_plot(plot)
        with bar:
            task = bar.add_task("Getting ready", total=None)
            results = lab.simulate(
                seated,
                games,
                rules=table_rules,
                seed=seed,
                jobs=jobs,
                playouts=playouts,
                timeout=timeout,
                save_losses=save_losses,
                progress=lambda n: bar.update(task, description="Games", total=games, completed=n),
            )
        if as_json:
            print(json.dumps(asdict(results) | {"rules": table_rules.to_dict()}))
        else:
            _print_table(results)
        if plot is not None:
            from idiot.lab.plot import save_plot

            save_plot(results, plot)
    except (ValueError, OSError) as error:
        fail(explain(error, words))
    except (BotError, ImportError) as error:
        print(error, file=sys.stderr)
        raise typer.Exit(1) from None


def _seated(bots: str, players: int | None) -> list[str]:
    # Built-in names in any letter case; an outside bot's path and class are left as they are.
    given = [name.strip() for name in bots.split(",") if name.strip()]
    names = [name.lower() if name.lower() in NAMES else name for name in given]
    if players is not None and len(names) > players:
        fail(f"--bots names {len(names)} bots, but --players is {players}.")
    names += names[-1:] * ((players or 0) - len(names))
    if len(names) < MIN_PLAYERS:
        fail("Name a bot for each seat, as in --bots expert,lowest.")
    return names


def _check_plot(path: Path) -> None:
    try:
        from idiot.lab.plot import check_path
    except ModuleNotFoundError as missing:
        fail(f"--plot needs {missing.name}. Install Idiot with the extra 'lab'.")
    check_path(path)


def _print_table(results: "Results") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    figures = (Column(title, justify="right") for title in ("losses", "share", "95% interval"))
    table = Table(Column("bot", overflow="fold"), *figures, box=None, pad_edge=False)
    for bot in results.bots:
        low, high = bot.interval
        table.add_row(bot.name, f"{bot.losses:,}", f"{bot.share:.1%}", f"{low:.1%} to {high:.1%}")
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(table)
    console.print(
        f"\n{results.games:,} games and {results.moves:,} moves in {results.seconds:.2f} s, "
        f"with seed {results.seed}.\nAn even share is {1 / len(results.bots):.1%}."
    )
