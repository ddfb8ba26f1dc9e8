"""Write src/idiot/engine/shown_names.py from the locales: `python scripts/shown_names.py`.

The engine accepts every name that players see, and must run where Fluent is not installed.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from idiot.bots.built_in import ALL_NAMES
from idiot.engine import PRESETS
from idiot.locales import LANGUAGES, Words
from idiot.room.cast import CHARACTERS

TARGET = Path(__file__).parent.parent / "src" / "idiot" / "engine" / "shown_names.py"
HEADER = '"""The names that players see. Written by scripts/shown_names.py. Do not edit."""'


def mapping(name: str, prefix: str, keys: Iterable[str]) -> str:
    rows = ""
    for key in keys:
        message = f"{prefix}-{key}"
        shown = {words(message) for words in map(Words, LANGUAGES) if message in words}
        shown |= {called for level, (called, _) in CHARACTERS.items() if level == key}
        rows += f'    "{key}": {json.dumps(sorted(shown), ensure_ascii=False)},\n'
    return f"{name}: dict[str, list[str]] = {{\n{rows}}}\n"


def source() -> str:
    mappings = mapping("BOT_NAMES", "level", ALL_NAMES), mapping("PRESET_NAMES", "preset", PRESETS)
    return f"{HEADER}\n\n{''.join(mappings)}"


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
