"""Options that several commands share, and how a command gives up."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from idiot.cli.completion import complete_rules
from idiot.engine import PRESETS, Rules, RulesError
from idiot.game import RecordError, load_rules
from idiot.locales import LANGUAGES, Words, system_language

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
    return Words(language.value if language else system_language())


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(2)


def explain(error: ValueError | OSError, words: Words) -> str:
    """An error from the library, for the person at the keyboard."""
    if isinstance(error, RulesError | RecordError):
        return words(f"refused-{error.code}", **error.details)
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}" if error.filename else str(error)
    return str(error)


def rules_from(name: str, words: Words) -> Rules:
    """The preset or the file called `name`. Ends the command if there is neither."""
    path = Path(name)
    try:
        if path.is_file() or path.suffix or len(path.parts) > 1:
            return load_rules(path)
        return Rules.preset(name)
    except (ValueError, OSError) as error:
        fail(explain(error, words))
