"""Everything that players read, in Fluent, for the page and the terminal alike."""

import locale
import os
import re
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from babel import negotiate_locale

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

# A language is a folder that has its own name in language.ftl. English comes first.
LANGUAGES = tuple(
    sorted(
        (each.name for each in files(__name__).iterdir() if (each / "language.ftl").is_file()),
        key=lambda code: (code != "en", code),
    )
)
_RANK_ARGUMENTS = ("rank", "top")
_WEIGHTED_TAG = re.compile(r"([\w-]+)(?:\s*;\s*q=([01](?:\.\d*)?))?")


class Words:
    """One language's messages: `Words("cy")("event-out", name="Ann")`."""

    def __init__(self, language: str = "en") -> None:
        if language not in LANGUAGES:
            raise ValueError(f"There is no language {language!r}. Use {' or '.join(LANGUAGES)}.")
        self.language = language

    def __call__(self, message: str, /, **args: object) -> str:
        """`message` is an id, or `id.attribute`."""
        bundle = _bundle(self.language)
        name, _, attribute = message.partition(".")
        found = bundle.get_message(name)
        pattern = found.attributes[attribute] if attribute else found.value
        assert pattern is not None
        values: dict[str, Any] = dict(args)
        for key in _RANK_ARGUMENTS:
            # A Fluent variant such as [8] matches the number 8, but not the string "8".
            if isinstance(values.get(key), str) and values[key].isdecimal():
                values[key] = int(values[key])
        text, errors = bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{message}: {errors[0]}")
        return str(text)

    def __contains__(self, message: str) -> bool:
        return _bundle(self.language).has_message(message)


def words_in(wanted: str) -> Words:
    """Our best language for a tag, an Accept-Language header or a locale; failing that, English."""
    weighted = [(tag, float(q or 1)) for tag, q in _WEIGHTED_TAG.findall(wanted.lower())]
    tags = [tag.replace("_", "-") for tag, q in sorted(weighted, key=lambda each: -each[1]) if q]
    return Words(negotiate_locale(tags, LANGUAGES, sep="-") or "en")


def system_words() -> Words:
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these, and has to be asked.
    return words_in(next(filter(None, settings), None) or locale.getdefaultlocale(())[0] or "")


@cache
def _bundle(language: str) -> "FluentBundle":
    # Fluent is slow to import, and some commands say nothing in it.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    for file in files(__name__).joinpath(language).iterdir():
        if file.name.endswith(".ftl"):
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle
