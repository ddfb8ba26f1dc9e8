"""The Mac launcher is a plain shell script, so any Unix can run it."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

LAUNCHER = Path(__file__).parents[1] / "Start Idiot (Mac).command"
pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a Unix shell")


def double_click(tmp_path):
    """Run it as Finder would: from elsewhere, in a folder with an awkward name, on a bare path."""
    folder, programs = tmp_path / "idiot-main (1)", tmp_path / "bin"
    folder.mkdir()
    programs.mkdir()
    for name in "dirname", "cat":
        (programs / name).symlink_to(shutil.which(name))
    environment = {"HOME": str(tmp_path), "PATH": str(programs)}
    script = shutil.copy(LAUNCHER, folder)
    return subprocess.run([script], env=environment, input="\n", capture_output=True, text=True)


def test_it_hosts_with_a_uv_that_was_just_installed(tmp_path):
    uv = tmp_path / ".local/bin/uv"
    uv.parent.mkdir(parents=True)
    uv.write_text('#!/bin/sh\necho "uv $* in $PWD"')
    uv.chmod(0o755)
    run = double_click(tmp_path)
    assert run.returncode == 0
    assert f"uv run idiot host in {tmp_path / 'idiot-main (1)'}" in run.stdout


@pytest.mark.skipif(
    bool(shutil.which("uv", path="/opt/homebrew/bin:/usr/local/bin")),
    reason="the launcher would find this computer's uv",
)
def test_it_says_how_to_get_uv_and_keeps_the_window_open(tmp_path):
    run = double_click(tmp_path)
    assert run.returncode == 1
    assert "https://astral.sh/uv/install.sh" in run.stdout
    assert run.stdout.endswith("Press Return to close this window. ")
