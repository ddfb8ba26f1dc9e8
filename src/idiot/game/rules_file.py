"""Rules files: TOML, read as forgivingly as can be done without guessing."""

import json
import os
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from idiot.engine import OPTIONS, PRESETS, RANK_NAMES, RANKS, Rules, RulesError
from idiot.engine.errors import Details
from idiot.engine.options import BY_RANK, NAMES
from idiot.engine.powers import read_powers
from idiot.engine.rules import changes
from idiot.game.files import decode, read_at_most, without_fence
from idiot.game.released_rules import is_as_released, is_released_starter

RULES_LIMIT = 64 * 1024

_YES = ("true", "yes", "y", "on", "1", "ie", "ydy")
_NO = ("false", "no", "n", "off", "0", "na", "nac_ydy")
_RANK_WORDS = {"jack": "J", "queen": "Q", "king": "K", "ace": "A", "joker": "X"}
# Word processors and phones change quotes and dashes, and add characters that cannot be seen.
_PLAIN = str.maketrans(
    {**dict.fromkeys("“”„", '"'), **dict.fromkeys("‘’", "'"), **dict.fromkeys("–—‑", "-")}
    | dict.fromkeys("\N{ZERO WIDTH SPACE}\ufeff\x1a")
)
_SETTING = re.compile(r"""\s*+("[^"]*"|'[^']*'|\w[\w -]*+)\s*+[=:]([^#]*)(#.*)?""")
_BARE_WORDS = re.compile(r"\w[\w ,-]*")


def load_rules(path: str | PathLike[str]) -> Rules:
    """Read a rules file. Raises a `ValueError` that names what is wrong with it."""
    return parse_rules(read_at_most(Path(path), RULES_LIMIT))


def preset_or_file(given: str | PathLike[str]) -> Rules:
    """The rules of the file called `given`, or else of the preset."""
    # `Path.expanduser` raises `RuntimeError` for ~name, if there is no such user.
    path = Path(os.path.expanduser(given))  # noqa: PTH111
    is_file = path.is_file() or path.suffix or len(path.parts) > 1
    return load_rules(path) if is_file else Rules.preset(str(given))


def parse_rules(data: bytes) -> Rules:
    text = _text(data)
    options = _by_plain_key(_read_toml(text))
    for name in BY_RANK:
        if isinstance(options.get(name), dict):
            rows = _by_plain_key(options[name])
            # An option added at the end of the file lands in the last TOML table, so move it out.
            for option in rows.keys() & {*NAMES, "preset"}:
                _put(options, option, rows.pop(option))
            options[name] = {}
            for rank, words in rows.items():
                _put(options[name], _rank(rank), _ranks(words) if name == "follows" else words)
    rules = Rules.from_dict({name: _value(name, value) for name, value in options.items()})
    if "powers" in options:
        preset = Rules.preset(options["preset"]) if "preset" in options else Rules()
        listed = {RANK_NAMES[rank] for rank in read_powers(options["powers"])}
        left_out = {rank: words for rank, words in preset.powers.items() if rank not in listed}
        if left_out and not (is_as_released(text, rules, preset) or is_released_starter(options)):
            ranks, lines = list(map(str, left_out)), "\n".join(_rows(left_out))
            raise RulesError("powers_left_out", ranks=", ".join(ranks), first=ranks[0], lines=lines)
    return rules


def rules_toml(rules: Rules) -> str:
    """A rules file for `rules`: the nearest preset, and what differs from it."""
    preset = nearest_preset(rules)
    base = Rules.preset(preset)
    options: dict[str, Any] = {"preset": preset} | changes(rules, base)
    if "powers" in options:
        options["powers"] = powers_table(rules, base)
    by_rank = {name: options.pop(name) for name in BY_RANK if name in options}
    lines = [f"{name} = {json.dumps(value)}" for name, value in options.items()]
    for name, rows in by_rank.items():
        lines += ["", f"[{name}]", *_rows(rows)]
    return "\n".join(lines) + "\n"


def powers_table(rules: Rules, preset: Rules) -> dict[str, str]:
    """A file's `[powers]`, which must also list each rank that loses the preset's power."""
    powers: dict[Any, Any] = {**dict.fromkeys(preset.powers, ""), **rules.powers}
    return {rank: powers[rank] for rank in RANK_NAMES.values() if rank in powers}


def preset_of(rules: Rules) -> str | None:
    """The name of the preset that `rules` equal, if there is one."""
    return next((name for name in PRESETS if Rules.preset(name) == rules), None)


def nearest_preset(rules: Rules) -> str:
    return min(PRESETS, key=lambda name: distance(rules, Rules.preset(name)))


def distance(first: Rules, second: Rules) -> int:
    """How many options differ, plus how many ranks have different powers."""
    ranks = sum(first.powers_of(rank) != second.powers_of(rank) for rank in RANKS)
    return len(changes(first, second).keys() - {"powers"}) + ranks


def _rows(by_rank: Mapping[Any, object]) -> list[str]:
    return [f'{rank} = "{words}"' for rank, words in by_rank.items()]


def _text(data: bytes) -> str:
    # What kind of file it is comes before its size, which is not what is wrong with a photo.
    start = decode(data[:1024])
    if "\0" in start or start.startswith("%PDF"):
        raise RulesError("rules_unreadable", fault="not_text", cause="it is not plain text.")
    if start.startswith("{\\rtf"):
        cause = "it was saved as rich text. Save it as plain text."
        raise RulesError("rules_unreadable", fault="rich_text", cause=cause)
    if len(data) > RULES_LIMIT:
        raise RulesError("rules_too_big")
    text = unicodedata.normalize("NFKC", without_fence(decode(data))).translate(_PLAIN)
    if not text.strip():
        raise RulesError("rules_unreadable", fault="empty", cause="it is empty.")
    return text


def _read_toml(text: str) -> dict[str, Any]:
    details: Details = {"fault": "foreign"}
    try:
        lines = re.split(r"\r\n?|\n", text)
        return tomllib.loads("".join(f"{_as_toml(line)}\n" for line in lines))
    except (ValueError, RecursionError) as cause:
        # Before Python 3.14, the parser gives the line only in its message.
        if found := re.search(r"\(at line (\d+), column \d+\)$", str(cause)):
            details = {"fault": "line", "line": int(found[1])}
        raise RulesError("rules_unreadable", cause=f"{str(cause)[:200]}.", **details) from None


def _as_toml(line: str) -> str:
    """Quote the keys and plain words that TOML would refuse, as in `After burn = Same`."""
    # The TOML parser's memory grows with the square of a dotted key's length.
    if line.count(".") > 100 and not line.lstrip().startswith("#"):
        raise ValueError(f"the line that starts {line[:20]!r} is not a setting")
    setting = _SETTING.fullmatch(line)
    if not setting:
        return line
    key, value = setting[1].strip().strip("\"'"), setting[2].strip()
    if not value or _BARE_WORDS.fullmatch(value):
        value = f'"{value}"'
    return f"{json.dumps(key, ensure_ascii=False)} = {value}"


def _plain(word: str) -> str:
    return "_".join(word.lower().replace("-", " ").split())


def _rank(word: str) -> str:
    return _RANK_WORDS.get(word.lower(), word.upper())


def _ranks(given: object) -> object:
    words = given.replace(",", " ").split() if isinstance(given, str) else given
    if not isinstance(words, list):
        return given
    return [_rank(word) if isinstance(word, str) else word for word in words]


def _by_plain_key(table: Mapping[str, Any]) -> dict[str, Any]:
    plain: dict[str, Any] = {}
    for key, value in table.items():
        _put(plain, _plain(key), value)
    return plain


def _put(table: dict[str, Any], key: str, value: object) -> None:
    if key in table:
        raise RulesError("given_twice", given=key[:60])
    table[key] = value


def _value(name: str, value: object) -> object:
    if name not in OPTIONS or not isinstance(value, str | int | float):
        return value
    word = _plain(value) if isinstance(value, str) else str(value).lower()
    if type(OPTIONS[name].values[0]) is bool:
        if word in _YES + _NO:
            return word in _YES
        return word if word in OPTIONS[name].values else value
    if re.fullmatch(r"([0-9]{1,16}|[0-9]{1,3}([,_][0-9]{3}){1,4})(\.0{1,2})?", word):
        # `_plain` drops hyphens, so keep a negative number as it was, to be refused.
        return value if "-" in str(value) else int(re.sub(r"[,_]|\..*", "", word))
    return word if isinstance(value, str) else value
