"""The package as a stranger gets it: outside the checkout, and with no Node."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.browser.looking import button, from_menu
from tests.browser.playing import SHORT_GAME, play_to_the_hat, skip_to_the_last_cards
from tests.serving import PATIENCE

ROOT = Path(__file__).parents[2]


def uv(*arguments, folder):
    subprocess.run(["uv", *arguments, "--quiet"], cwd=folder, check=True)


def wheel(folder):
    uv("build", "--out-dir", folder, folder=ROOT)
    return next(folder.glob("*.whl"))


def git_url(_folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this copy is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_the_whole_game(source, tmp_path, device):
    uv("venv", "--python", sys.executable, folder=tmp_path)
    tested = tmp_path / "tested.txt"
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    tested.write_text("\n".join(project["tool"]["uv"]["constraint-dependencies"]))
    uv("pip", "install", "--python", ".venv", "-c", tested, source(tmp_path), folder=tmp_path)
    (package,) = tmp_path.glob(".venv/lib/*/site-packages/idiot")
    assert [
        name for name in ("py.typed", "bots/kernel/kernel.wasm") if not (package / name).exists()
    ] == []

    bare = {"PATH": str(tmp_path / ".venv/bin"), "HOME": str(tmp_path)}
    command = ["idiot", "--no-browser", "--port", "0", "--bot-delay", "0"]
    with subprocess.Popen(
        command, env=bare, cwd=tmp_path, stdout=subprocess.PIPE, text=True
    ) as idiot:
        try:
            url = next(filter(None, (re.search(r"http://\S+", line) for line in idiot.stdout)))[0]
            page = device(url, stored=SHORT_GAME, locale="cy-GB")
            button(page, "play").click()
            skip_to_the_last_cards(url, page)
            play_to_the_hat(page)
            from_menu(page, "board")
            page.locator(".results li").wait_for()
        finally:
            idiot.terminate()
            idiot.wait(PATIENCE)
