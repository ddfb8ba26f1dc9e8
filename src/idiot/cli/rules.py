"""`idiot rules`."""

import json
import shutil
import textwrap
from typing import Annotated

import typer

from idiot.cli.completion import complete_rules
from idiot.cli.options import RULES_HELP, LanguageOption, PlainOption, rules_from, words_for
from idiot.engine import OPTIONS, POWERS, Rules
from idiot.game import rulebook
from idiot.game.rules_file import powers_table
from idiot.locales import Words

app = typer.Typer()


@app.command()
def rules(
    rules: Annotated[str, typer.Argument(help=RULES_HELP, autocompletion=complete_rules)] = "idiot",
    language: LanguageOption = None,
    plain: PlainOption = False,
    toml: Annotated[
        bool, typer.Option("--toml", help="Print them as a rules file, to start your own from.")
    ] = False,
) -> None:
    """Print how to play, by any house rules."""
    words = words_for(language)
    chosen = rules_from(rules, words)
    if toml:
        print(starter_file(chosen, words), end="")
        return
    width = min(80, max(30, shutil.get_terminal_size().columns))
    wrapper = textwrap.TextWrapper(width, initial_indent="- ", subsequent_indent="  ")
    sections = [
        [title, *(lines if plain else map(wrapper.fill, lines))]
        for title, lines in rulebook(chosen, words)
    ]
    print("\n\n".join(map("\n".join, sections)))


def starter_file(rules: Rules, words: Words) -> str:
    """Every option with its value, and the values that it can take."""
    lines = [f"# {words('terminal-toml')}", ""]
    for name, option in OPTIONS.items():
        values = option.values
        span = f"{values[0]} ... {values[-1]}" if isinstance(values, range) else None
        setting = f"{name} = {json.dumps(getattr(rules, name))}"
        lines.append(f"{setting:<32}# {span or ', '.join(map(json.dumps, values))}")
    for name, note, rows in (
        ("powers", " ".join(POWERS), powers_table(rules, Rules())),
        ("follows", words("terminal-toml.follows"), rules.follows),
    ):
        lines += ["", f"# {note}", f"[{name}]"]
        lines += [f'{rank} = "{given}"' for rank, given in rows.items()]
    return "\n".join(lines) + "\n"
