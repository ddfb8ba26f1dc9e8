"""The first release's own code, taken from git, for tests and benchmarks to run beside today's."""

import io
import os
import subprocess
import tarfile
from pathlib import Path

import pytest

COMMIT = "2ee5634"
_PROJECT = Path(__file__).parents[1]


def environment(folder):
    """Unpacks it there. In this environment, `import idiot` finds that release."""
    if not (_PROJECT / ".git").exists():
        pytest.skip("this download has no git history")
    command = ["git", "archive", COMMIT, "src"]
    archive = subprocess.run(command, cwd=_PROJECT, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return os.environ | {"PYTHONPATH": str(Path(folder, "src")), "LANGUAGE": "en"}
