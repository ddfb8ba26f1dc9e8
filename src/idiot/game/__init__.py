"""Games, records, rules files, and the rules in words."""

from idiot.game.game import Game, game_from, game_of, record_of
from idiot.game.record import (
    RECORD_LIMIT,
    About,
    Record,
    RecordError,
    read_record,
    reading_record,
    write_record,
)
from idiot.game.rules_file import (
    RULES_LIMIT,
    load_rules,
    nearest_preset,
    parse_rules,
    preset_of,
    preset_or_file,
    rules_toml,
)
from idiot.game.sheet import Section, differences, rulebook

__all__ = [
    "RECORD_LIMIT", "RULES_LIMIT", "About", "Game", "Record", "RecordError", "Section",
    "differences", "game_from", "game_of", "load_rules", "nearest_preset", "parse_rules",
    "preset_of", "preset_or_file", "read_record", "reading_record", "record_of", "rulebook",
    "rules_toml", "write_record",
]  # fmt: skip
