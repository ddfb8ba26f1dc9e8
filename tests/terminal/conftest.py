import os
import sys
from contextlib import ExitStack

import pytest

from idiot.cli import main
from idiot.game import record_of
from idiot.terminal.saved_games import Night, SavedGame
from tests.terminal.driving import Terminal, surroundings


@pytest.fixture
def terminal(tmp_path):
    """Starts `idiot` with these arguments in a pseudo-terminal."""
    with ExitStack() as started:
        yield lambda *arguments, **variables: started.enter_context(
            Terminal(tmp_path, *arguments, **variables)
        )


@pytest.fixture
def idiot(tmp_path, monkeypatch, capsys):
    """Runs `idiot` in this process, with lines `typed` into its input, and gives its output."""
    monkeypatch.setattr(os, "environ", surroundings(tmp_path, COLUMNS="80"))
    monkeypatch.setattr("locale.getencoding", lambda: "UTF-8")

    def run(*arguments, typed=(), status=0):
        script = tmp_path / "typed"
        script.write_bytes(b"".join(os.fsencode(line) + b"\n" for line in typed))
        with script.open() as keys, pytest.raises(SystemExit) as ended:
            monkeypatch.setattr(sys, "stdin", keys)
            monkeypatch.setattr(sys, "argv", ["idiot", *map(str, arguments)])
            main()
        printed = capsys.readouterr()
        assert ended.value.code == status, printed.err
        return printed.err if status else printed.out

    return run


@pytest.fixture
def saved(tmp_path):
    """Saves a game for --resume, with people in its first seats and `lowest` in the others."""

    def save(game, people=1):
        players = len(game.names)
        names = ["Ann", "Ben", "Cai", *(f"Player {seat}" for seat in range(3, 18))][:players]
        game = type(game).from_position(game.position(), game.rules, names)
        path = tmp_path / "saved.json"
        night = Night([None] * people + ["lowest"] * (players - people))
        SavedGame(record_of(game), night, path).save()
        return path

    return save
