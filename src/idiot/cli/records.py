"""`idiot games` and `idiot replay`."""

from collections.abc import Sequence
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
    game, levels = open_record(saved_game(file, words), words)
    with suppress(KeyboardInterrupt):
        asyncio.run(Replay(Output(words, plain), record_of(game), levels).run())


def saved_game(given: Path | None, words: Words, joined: bool = True) -> Path:
    """A file, a number from `idiot games`, or else the latest. `joined` includes online games."""
    from idiot.terminal.saved_games import saved_games

    if given is None:
        return next(iter(saved_games(joined)), None) or fail(words("terminal-nothing-saved"))
    if given.exists() or not str(given).isdecimal():
        return given
    numbered = {str(number): path for number, path in enumerate(saved_games(), start=1)}
    return numbered.get(str(given)) or fail(words("terminal-games.no-such", given=str(given)))


def open_record(path: Path, words: Words) -> tuple[Game, Sequence[str | None]]:
    """The record's game, and each seat's bot level where that is known."""
    from idiot.terminal.saved_games import load_with_bots

    try:
        return load_with_bots(path)
    except (ValueError, OSError) as error:
        fail(explain(error, words))
