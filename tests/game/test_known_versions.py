"""The page's own tests answer "Find your version" for each of the versions in this file."""

import runpy
from pathlib import Path


def test_the_pages_copy_of_the_presets_and_published_versions_is_current():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "known_versions.py"))
    written = script["TARGET"].read_text("utf-8")
    assert written == script["source"](), "Run scripts/known_versions.py"
