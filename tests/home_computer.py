"""`idiot` and `idiot host` as real processes, with a data folder of their own."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager

import pytest

from tests.databases import free_port
from tests.serving import IDIOT, PATIENCE


@pytest.fixture
def home(tmp_path):
    """The environment of someone whose browser writes down where it was sent."""
    (tmp_path / "idiot").mkdir()
    (tmp_path / "idiot" / "port").write_text(str(free_port()))
    (tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" >> "{tmp_path}/opened"\n')
    (tmp_path / "browser").chmod(0o755)
    (tmp_path / "opened").touch()
    settings = {"XDG_DATA_HOME": str(tmp_path), "BROWSER": str(tmp_path / "browser")}
    return os.environ | settings | {"LANGUAGE": "en", "PYTHONIOENCODING": "utf-8"}


@contextmanager
def running(home, *arguments):
    """Gives what the command printed, and ends it with Ctrl+C."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*IDIOT, *arguments], env=home, **pipes) as process:
        try:
            printed = ""
            while "Ctrl+C" not in printed:
                line = process.stdout.readline()
                assert line, process.stderr.read()
                printed += line
            yield printed
        finally:
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=PATIENCE)
        assert (process.returncode, errors) == (0, "")


def address(printed):
    return re.search(r"http://127\.0\.0\.1:\d+/", printed)[0]
