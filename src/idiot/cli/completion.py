"""Shell completions for options' values. With none to offer, the shell completes file names."""

from idiot.engine import PRESETS

_BOTS = (
    "beginner", "burner", "easy", "hoarder", "medium", "dozer", "counter", "hard",
    "random", "lowest", "tactician", "expert",
)  # fmt: skip


def complete_rules(incomplete: str) -> list[str]:
    return [preset for preset in PRESETS if preset.startswith(incomplete)]


def complete_bots(incomplete: str) -> list[str]:
    """Complete the last name in a comma-separated list."""
    earlier, comma, last = incomplete.rpartition(",")
    return [earlier + comma + name for name in _BOTS if name.startswith(last)]
