"""What the shell offers for an option's value. With nothing on offer, it falls back on files."""

from idiot.engine import PRESETS

_BOTS = ("beginner", "easy", "medium", "hard", "random", "lowest", "tactician", "expert")


def complete_rules(incomplete: str) -> list[str]:
    return [preset for preset in PRESETS if preset.startswith(incomplete)]


def complete_bots(incomplete: str) -> list[str]:
    """The last name of a list with commas."""
    earlier, comma, last = incomplete.rpartition(",")
    return [earlier + comma + name for name in _BOTS if name.startswith(last)]
