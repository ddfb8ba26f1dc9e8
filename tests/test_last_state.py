import subprocess
import sys
from pathlib import Path

WAITS_IN_VAIN = """
from tests import serving
from tests.in_process import InProcess

def test_nobody_comes(monkeypatch):
    with InProcess() as service:
        host = service.host("".join(["Gwen", "llian"]))
        monkeypatch.setattr(serving, "PATIENCE", 0.01)
        host.until(lambda state: len(state["room"]["players"]) == 2)
"""


def test_a_wait_that_times_out_prints_the_last_state(tmp_path):
    (file := tmp_path / "test_waiting.py").write_text(WAITS_IN_VAIN)
    command = [sys.executable, "-m", "pytest", "-p", "tests.conftest", file]
    run = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    failure, _, last_state = run.stdout.partition(" Last state ")
    assert "No message came in 0.01 seconds" in failure
    assert '"name": "Gwenllian"' in last_state
