"""`idiot replay` and `idiot review`."""

from pathlib import Path
from typing import Annotated

import typer

from idiot.cli.options import LanguageOption, PlainOption, explain, fail, latest_game, words_for
from idiot.game import Game, record_of
from idiot.locales import Words

app = typer.Typer()

_FileArgument = Annotated[
    Path | None, typer.Argument(help="A game record. By default, the latest of `idiot play`.")
]


@app.command()
def replay(
    file: _FileArgument = None, plain: PlainOption = False, language: LanguageOption = None
) -> None:
    """Step through a game record, with every card shown."""
    from idiot.terminal.replay import Replay
    from idiot.terminal.screen import Screen

    words = words_for(language)
    Replay(Screen(words, plain), record_of(_open(file, words))).run()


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
    from idiot.terminal import advice
    from idiot.terminal.screen import Screen, harmless

    words = words_for(language)
    game, screen = _open(file, words), Screen(words, plain)
    seats = [
        seat
        for seat, theirs in enumerate(game.names)
        if name is None or theirs.casefold() == name.casefold()
    ]
    if not seats:
        fail(harmless(words("terminal-review.nobody", given=name, names=", ".join(game.names))))
    advice.warn_of_wait(screen)
    try:
        advice.show_review(screen, game, seats, bots.review(game, seats))
    except (ImportError, ValueError) as error:
        fail(str(error))


def _open(file: Path | None, words: Words) -> Game:
    try:
        return Game.load(file or latest_game(words))
    except (ValueError, OSError) as error:
        fail(explain(error, words))
