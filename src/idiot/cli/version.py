"""`idiot --version`."""

from typing import Annotated

import typer

import idiot


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"idiot {idiot.__version__}")
        raise typer.Exit


VersionOption = Annotated[
    bool,
    typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version."),
]
