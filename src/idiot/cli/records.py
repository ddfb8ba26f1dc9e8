"""`idiot replay` and `idiot review`."""

from pathlib import Path
from typing import Annotated

import typer

from idiot.cli.options import LanguageOption, explain, fail, words_for
from idiot.cli.play import PlainOption, latest_game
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


def _open(file: Path | None, words: Words) -> Game:
    try:
        return Game.load(file or latest_game(words))
    except (ValueError, OSError) as error:
        fail(explain(error, words))
