"""A program of the first release plays on today's server."""

import subprocess
import sys

from tests import first_release
from tests.serving import PATIENCE, play_on, serve, wait_for

BOT = """
import idiot
assert idiot.__file__.startswith({folder!r}), "this is not the first release"

class Bot:
    def choose(self, view):
        assert view.rules == idiot.Rules.preset("pub")
        return idiot.bots.make("lowest").choose(view)
"""


def test_the_first_releases_client_plays_a_whole_game(tmp_path):
    environment = first_release.environment(tmp_path) | {"XDG_DATA_HOME": str(tmp_path)}
    (tmp_path / "old.py").write_text(BOT.format(folder=str(tmp_path)))
    with serve(tmp_path) as server:
        ann = server.host(bots=["lowest"], rules={"preset": "pub"}, face="fox")
        join = ["join", f"{server.url}#{ann.code}", "--name", "Old", "--bot", "./old.py:Bot"]
        with (
            (tmp_path / "printed").open("w") as printed,
            subprocess.Popen(
                [sys.executable, "-m", "idiot", *join],
                cwd=tmp_path, env=environment, stdin=subprocess.PIPE,
                stdout=printed, stderr=printed,
            ) as old,
        ):  # fmt: skip
            try:
                ann.until(lambda s: [p["away"] for p in s["room"]["players"]] == [False] * 3)
                ann.do("start")
                ann.move("ready")
                play_on(ann)
                idiot = ann.room["board"][0]["name"]
                wait_for(lambda: f"{idiot} is the idiot" in (tmp_path / "printed").read_text())
                assert old.poll() is None
            finally:
                old.terminate()
                old.wait(PATIENCE)
    assert {kind for kind, _name in ann.notices()} == {"joined", "crowned"}
    assert "Traceback" not in (tmp_path / "printed").read_text()
