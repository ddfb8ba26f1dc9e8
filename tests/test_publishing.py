"""What a publisher runs. GitHub's own actions cannot be run here, but the shell steps can."""

import os
import re
import subprocess
from pathlib import Path

import yaml

from tests.qr_codes import read_code

ROOT = Path(__file__).parents[1]
JOBS = yaml.safe_load((ROOT / ".github/workflows/pages.yml").read_text(encoding="utf-8"))["jobs"]


def test_the_summary_gives_the_address_and_a_code_that_leads_to_it(tmp_path):
    address, summary = "https://family.example/idiot/", tmp_path / "summary.md"
    (tmp_path / "dist/site").mkdir(parents=True)
    (tmp_path / ".venv").symlink_to(ROOT / ".venv")
    given = {**os.environ, "ADDRESS": address, "GITHUB_STEP_SUMMARY": str(summary)}
    for job in JOBS.values():
        for step in job["steps"]:
            if "ADDRESS" in step.get("env", ()):
                subprocess.run(["bash", "-ec", step["run"]], cwd=tmp_path, env=given, check=True)
    assert f"<{address}>" in summary.read_text()
    [picture] = re.findall(rf"!\[.*\]\({address}(.*)\)", summary.read_text())
    assert read_code((tmp_path / "dist/site" / picture).read_bytes()) == address


def test_a_node_that_cannot_run_vite_is_refused_at_once(tmp_path):
    # With this option, any Node lacks what 21.7 and 22.11 lack.
    older = {**os.environ, "NODE_OPTIONS": "--no-experimental-require-module"}
    command = [ROOT / "scripts/build-site", tmp_path / "site"]
    refused = subprocess.run(command, env=older, capture_output=True, text=True, timeout=60)
    assert refused.returncode == 1
    assert refused.stderr.startswith("Node 22.12 or newer is needed")
