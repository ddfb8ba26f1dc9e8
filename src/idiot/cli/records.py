"""`idiot games`, `idiot replay` and `idiot review`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from idiot.cli.options import LanguageOption, PlainOption, explain, fail, words_for
from idiot.game import Game, record_of
from idiot.locales import Words

app = typer.Typer()

_FileArgument = Annotated[
    Path | None,
    typer.Argument(help="A record, or a number from `idiot games`. By default, the latest."),
]


@app.command()
def games(
    count: Annotated[int, typer.Option(min=1, help="How many to list.")] = 20,
    plain: PlainOption = False,
    language: LanguageOption = None,
) -> None:
    """List your saved games, the latest first."""
    from idiot.terminal.lookups import show_saved_games
    from idiot.terminal.output import Output
    from idiot.terminal.saved_games import saved_games, summary_of

    summaries = [summary_of(path) for path in saved_games()[:count]]
    show_saved_games(Output(words_for(language), plain), summaries)


@app.command()
def replay(
    file: _FileArgument = None, plain: PlainOption = False, language: LanguageOption = None
) -> None:
    """Step through a game record, with every card shown."""
    import asyncio

    from idiot.terminal.output import Output
    from idiot.terminal.replay import Replay

    words = words_for(language)
    with suppress(KeyboardInterrupt):
        asyncio.run(Replay(Output(words, plain), record_of(_open(file, words))).run())


@app.command()
def review(
    file: _FileArgument = None,
    name: Annotated[
        str | None, typer.Option(help="Whose moves to judge. Everyone's by default.")
    ] = None,
    plain: PlainOption = False,
    language: LanguageOption = None,
) -> None:
    """List the costliest moves in a game record, judged on what each player could know."""
    from idiot import bots
    from idiot.terminal import coach
    from idiot.terminal.output import Output, harmless

    words = words_for(language)
    game, output = _open(file, words), Output(words, plain)
    seats = [
        seat
        for seat, theirs in enumerate(game.names)
        if name is None or theirs.casefold() == name.casefold()
    ]
    if not seats:
        fail(harmless(words("terminal-review.nobody", given=name, names=", ".join(game.names))))
    try:
        coach.show_review(output, game, seats, bots.review(game, seats))
    except ValueError as error:
        fail(str(error))


def saved_game(given: Path | None, words: Words, joined: bool = True) -> Path:
    """A file, or its number in `idiot games`, or else the latest, which may be one `joined`."""
    from idiot.terminal.saved_games import saved_games

    if given is None:
        return next(iter(saved_games(joined)), None) or fail(words("terminal-nothing-saved"))
    if given.exists() or not str(given).isdecimal():
        return given
    numbered = {str(number): path for number, path in enumerate(saved_games(), start=1)}
    return numbered.get(str(given)) or fail(words("terminal-games.no-such", given=str(given)))


def _open(file: Path | None, words: Words) -> Game:
    try:
        return Game.load(saved_game(file, words))
    except (ValueError, OSError) as error:
        fail(explain(error, words))
