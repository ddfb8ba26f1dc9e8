"""The `idiot` command. Each group of commands has a module here, with a Typer `app`."""

import io
import sys

import typer

from idiot.cli import play, records, review, rules, serve, simulate


def command_line() -> typer.Typer:
    app = typer.Typer(pretty_exceptions_enable=False)
    app.registered_callback = serve.app.registered_callback
    for module in serve, play, rules, records, review, simulate:
        app.registered_commands += module.app.registered_commands
    return app


def main() -> None:
    # Print a question mark for any letter that the console cannot show, as in Welsh or a name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    command_line()(prog_name="idiot")
