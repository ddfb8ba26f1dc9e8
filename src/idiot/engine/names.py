"""Maps a name that players see, in any language, to the one that programs use."""

import unicodedata
from collections.abc import Mapping

from idiot.engine.shown_names import BOT_NAMES, PRESET_NAMES


def _folded(name: str) -> str:
    """The name without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name[:100]))).casefold()


def _index(names: Mapping[str, list[str]]) -> dict[str, str]:
    return {_folded(name): key for key, shown in names.items() for name in (*shown, key)}


_BOTS = _index(BOT_NAMES)
# This extra name is accepted but never shown or suggested, as players may be as young as ten.
_PRESETS = _index(PRESET_NAMES) | {"shithead": "shed"}


def bot_named(name: str) -> str:
    """`expert` for "Hard" or "anodd". A name that is no built-in bot's comes back unchanged."""
    return _BOTS.get(_folded(name), name)


def preset_named(name: str) -> str:
    return _PRESETS.get(_folded(name), name)
