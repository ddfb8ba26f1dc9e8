"""The `idiot` command. Each module here has a Typer `app` of thin commands."""

import importlib
import pkgutil

import typer


def main() -> None:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    for found in pkgutil.iter_modules(__path__):
        commands = getattr(importlib.import_module(f"{__name__}.{found.name}"), "app", None)
        if commands is not None:
            app.add_typer(commands)
            app.registered_callback = commands.registered_callback or app.registered_callback
    app()
