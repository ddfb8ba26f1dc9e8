"""The Python in the README and the docs runs, page by page, in an empty folder.

A block with `>>>` must print what it shows. A block that begins `# name.py` is also saved under
that name, and the page's simulations and tournaments that name the file are run too.
"""

import doctest
import re
import shlex
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest

from idiot import Game, IllegalMove, View, bots, lab, puzzles
from idiot.engine import position
from idiot.engine.events import EventType

ROOT = Path(__file__).parents[1]
PAGES = {
    page.name: page.read_text(encoding="utf-8")
    for page in [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
}
BLOCK = re.compile(r"^```(?:python|pycon)\n(.*?)^```", re.M | re.S)


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if BLOCK.search(text)])
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    text, names = PAGES[page], {"__name__": "example"}
    for block in BLOCK.finditer(text):
        code, line = block[1], text.count("\n", 0, block.start(1))
        if ">>> " in code:
            session = doctest.DocTestParser().get_doctest(code, names, page, page, line)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(session, clear_globs=False).failed == 0
            names = session.globs
        else:
            exec(compile("\n" * line + code, page, "exec"), names)
        if file := re.match(r"# (\w+\.py)\n", code):
            Path(file[1]).write_text(code, encoding="utf-8")
            for command in re.findall(
                rf"^uv run (idiot (?:simulate|tournament) .*{file[1]}.*)", text, re.M
            ):
                # The last value of an option counts.
                briefly = [*shlex.split(command), "--games", "2", "--jobs", "1"]
                subprocess.run([sys.executable, "-m", *briefly], check=True)


def test_the_library_page_leaves_nothing_out():
    names = [
        *(name for kind in (Game, View) for name in dir(kind) if not name.startswith("_")),
        *bots.__all__,
        *lab.__all__,
        *puzzles.__all__,
        *Game().view(0).to_dict(),
        *get_args(EventType),
        *IllegalMove.MESSAGES,
        *position._KEYS,
        *position._SEAT_KEYS,
    ]
    page = PAGES["library.md"]
    assert [name for name in names if not re.search(rf"`(\w+\.)*{name}[`(]", page)] == []


def test_the_containers_backup_is_restored(tmp_path):
    """Only its Python is run, with a folder for the volume and a copy for `docker cp`."""
    commands = re.findall(r'^docker .* python -c "(.*)"$', PAGES["deploying.md"], re.M)
    back_up, restore = (code.replace("/data/", "") for code in commands)
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite", isolation_level=None)) as rooms:
        rooms.executescript("PRAGMA journal_mode=WAL; CREATE TABLE rooms AS SELECT 'kept'")
        subprocess.run([sys.executable, "-c", back_up], cwd=tmp_path, check=True)
        rooms.execute("DELETE FROM rooms")
    shutil.copy(tmp_path / "idiot.backup", tmp_path / "restore.backup")
    subprocess.run([sys.executable, "-c", restore], cwd=tmp_path, check=True)
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite")) as rooms:
        assert rooms.execute("SELECT * FROM rooms").fetchall() == [("kept",)]


def anchors(page):
    prose = re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_link_leads_to_a_file_and_its_heading():
    broken = []
    for name, text in PAGES.items():
        page = ROOT / name if (ROOT / name).exists() else ROOT / "docs" / name
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{name}: {path}#{anchor}")
    assert broken == []
