"""The Mac launcher is a plain shell script, so any Unix can run it.

Nothing here can run a batch file. So the Windows launcher's command and settings are read out of
it and tried, which leaves its jumps and messages untested.
"""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

MAC = Path(__file__).parents[1] / "Start Idiot (Mac).command"
WINDOWS = MAC.with_name("Start Idiot (Windows).bat")
pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a Unix shell")


def double_click(tmp_path):
    """Run it as Finder would: from elsewhere, in a folder with an awkward name, on a bare path."""
    folder, programs = tmp_path / "idiot-main (1)", tmp_path / "bin"
    folder.mkdir()
    programs.mkdir()
    for name in "dirname", "cat":
        (programs / name).symlink_to(shutil.which(name))
    environment = {"HOME": str(tmp_path), "PATH": str(programs)}
    script = shutil.copy(MAC, folder)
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


def windows_launch():
    """The arguments of its `uv run`, and what it has set for uv by then."""
    script = WINDOWS.read_text(encoding="ascii")
    [command] = re.finditer(r"^uv run (.+)$", script, re.M)
    settings = re.findall(r'^set "(UV_\w+)=(.*)"$', script[: command.start()], re.M)
    return command[1].split(), dict(settings)


def test_windows_hosts_without_the_program_that_smart_app_control_blocks(tmp_path):
    (program, *arguments), _ = windows_launch()
    assert program == "python"
    run = subprocess.run(
        [sys.executable, *arguments, "--help"], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert run.returncode == 0, run.stderr
    assert "Host a game night" in run.stdout


@pytest.mark.skipif(not shutil.which("uv"), reason="needs uv")
def test_windows_installs_without_the_hard_links_that_onedrive_refuses(tmp_path):
    wheel = tmp_path / "hat-1-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as files:
        files.writestr("hat.py", "")
        files.writestr("hat-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: hat\nVersion: 1\n")
        files.writestr("hat-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        files.writestr("hat-1.dist-info/RECORD", "hat.py,,\n")

    def is_linked(folder, settings):
        as_on_windows = {"UV_LINK_MODE": "hardlink", "UV_CACHE_DIR": str(tmp_path / "cache")}
        install = ["uv", "pip", "install", "--offline", "--python", sys.executable, wheel]
        environment = os.environ | as_on_windows | settings
        subprocess.run([*install, "--target", folder], env=environment, cwd=tmp_path, check=True)
        return (folder / "hat.py").stat().st_nlink > 1

    assert is_linked(tmp_path / "by default", {})
    assert not is_linked(tmp_path / "launched", windows_launch()[1])
