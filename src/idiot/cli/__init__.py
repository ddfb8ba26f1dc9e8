"""The `idiot` command. Each module here has a Typer `app` of thin commands."""

import importlib
import io
import pkgutil
import sys

import typer

from idiot.cli import serve


def command_line() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.registered_callback = serve.app.registered_callback
    for found in pkgutil.iter_modules(__path__):
        commands = getattr(importlib.import_module(f"{__name__}.{found.name}"), "app", None)
        if commands is not None:
            app.registered_commands += commands.registered_commands
    return app


def main() -> None:
    # A console that cannot show a letter of Welsh, or of a name, gets a question mark for it.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    command_line()()
