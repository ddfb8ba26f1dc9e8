"""`idiot rules`."""

import shutil
import textwrap
from typing import Annotated

import typer

from idiot.cli.options import RULES_HELP, LanguageOption, rules_from, words_for
from idiot.game import rulebook

app = typer.Typer()


@app.command()
def rules(
    rules: Annotated[str, typer.Argument(help=RULES_HELP)] = "idiot",
    language: LanguageOption = None,
) -> None:
    """Print how to play, by any house rules."""
    words = words_for(language)
    width = min(80, max(30, shutil.get_terminal_size().columns))
    wrapper = textwrap.TextWrapper(width, initial_indent="- ", subsequent_indent="  ")
    sections = rulebook(rules_from(rules, words), words)
    print("\n\n".join("\n".join([title, *map(wrapper.fill, lines)]) for title, lines in sections))
