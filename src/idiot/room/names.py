"""Players' names. Any script or emoji is allowed, but no control or invisible characters."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from itertools import count

from idiot.room.refusal import Refusal
from idiot.room.types import MAX_NAME

# Joiners shape Persian, the scripts of India and emoji; tags spell the flag of Wales.
_NEEDED_FORMATS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
_BLANK_LETTERS = set("\u115f\u1160\u3164\uffa0\u2800")
_MOST_CODE_POINTS = MAX_NAME * 8
_MOST_MARKS_IN_A_ROW = 8


def tidy(typed: str) -> str:
    if len(typed) > _MOST_CODE_POINTS:
        raise Refusal("name_too_long", most=MAX_NAME)
    kept, marks = [], 0
    for char in unicodedata.normalize("NFC", typed):
        if char.isspace() or char in _BLANK_LETTERS:
            kept.append(" ")
        elif unicodedata.category(char) not in ("Cc", "Cf", "Cs") or char in _NEEDED_FORMATS:
            marks = 0 if _has_width(char) else marks + 1
            if marks <= _MOST_MARKS_IN_A_ROW:
                kept.append(char)
    name = " ".join("".join(kept).split())
    if not any(_has_width(char) for char in name.replace(" ", "")):
        raise Refusal("name_empty")
    if sum(map(_has_width, name)) > MAX_NAME:
        raise Refusal("name_too_long", most=MAX_NAME)
    return name


def tidy_or_cut(name: str) -> str:
    """A name from a record, which is no reason to refuse its game. It may come back empty."""
    for attempt in name, name[:MAX_NAME]:
        with suppress(Refusal):
            return tidy(attempt)
    return ""


def distinct(name: str, taken: Iterable[str]) -> str:
    """`name`, with a number after it if it looks like one that is taken."""
    looks = {_appearance(other) for other in taken}
    if _appearance(name) not in looks:
        return name
    numbered = (_with_number(name, number) for number in count(2))
    return next(each for each in numbered if _appearance(each) not in looks)


def alike(first: str, second: str) -> bool:
    return _appearance(first) == _appearance(second)


def _with_number(name: str, number: int) -> str:
    while sum(map(_has_width, f"{name} {number}")) > MAX_NAME:
        name = name[:-1]
    return f"{name.rstrip(' ' + chr(0x200D))} {number}"


def _has_width(char: str) -> bool:
    return unicodedata.category(char) not in ("Mn", "Me", "Cf")


def _appearance(name: str) -> str:
    shown = (c for c in name if c not in _NEEDED_FORMATS and c not in "\ufe0e\ufe0f\u034f")
    return unicodedata.normalize("NFKC", "".join(shown)).casefold()
