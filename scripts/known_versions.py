"""Write the versions that "Find your version" tells apart: `python scripts/known_versions.py`.

They are the presets, and the published versions that the tests play.
"""

import json
from collections import Counter
from pathlib import Path

from idiot.engine import PRESETS, Rules
from idiot.engine.rules import changes
from idiot.game.rules_file import distance

ROOT = Path(__file__).parent.parent
PUBLISHED = ROOT / "tests" / "engine" / "published-rules.json"
TARGET = ROOT / "web" / "src" / "screens" / "rules" / "versions.json"


def source() -> str:
    cases = json.loads(PUBLISHED.read_text("utf-8"))
    published = Counter(Rules.from_dict(case["rules"]) for case in cases)
    presets = {Rules.preset(name): name for name in PRESETS}

    def unlikeliness(rules: Rules) -> tuple[bool, int]:
        return rules not in presets, sum(distance(rules, other) for other in published.elements())

    rows = [
        {"preset": presets.get(rules), "published": published[rules], "changes": changes(rules)}
        for rules in sorted(dict.fromkeys([*presets, *published]), key=unlikeliness)
    ]
    return "[\n" + ",\n".join(f"  {json.dumps(row)}" for row in rows) + "\n]\n"


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
