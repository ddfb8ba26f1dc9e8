"""Options that several commands share, and how a command exits with an error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from idiot.cli.completion import complete_rules
from idiot.engine import PRESETS, Rules, RulesError
from idiot.game import RecordError, preset_or_file
from idiot.locales import LANGUAGES, Words, system_words

if TYPE_CHECKING:

    class Language(StrEnum):
        en = "en"

else:
    Language = StrEnum("Language", {code: code for code in LANGUAGES})

RULES_HELP = f"A preset ({', '.join(PRESETS)}) or a TOML file."

RulesOption = Annotated[
    str, typer.Option("--rules", metavar="RULES", help=RULES_HELP, autocompletion=complete_rules)
]
PlainOption = Annotated[
    bool, typer.Option("--plain", help="Sentences only, with no drawing, for screen readers.")
]
LanguageOption = Annotated[
    Language | None,
    typer.Option(
        "--language",
        case_sensitive=False,
        help="The computer's own language by default.",
        show_default=False,
    ),
]


def words_for(language: Language | None) -> Words:
    return Words(language.value) if language else system_words()


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(2)


def explain(error: ValueError | OSError, words: Words) -> str:
    """An error from the library, worded for the user."""
    if isinstance(error, RulesError | RecordError):
        return words(f"refused-{error.code}", **error.details)
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}" if error.filename else str(error)
    return str(error)


def rules_from(name: str, words: Words) -> Rules:
    """The preset or the file called `name`. Ends the command if there is neither."""
    try:
        return preset_or_file(name)
    except (ValueError, OSError) as error:
        fail(explain(error, words))


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the number done. The bar is drawn only on a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    errors = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(title, total=total)
        yield lambda done: bar.update(task, completed=done)
