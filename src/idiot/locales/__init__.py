"""Everything that players read, in Fluent, for the page and the terminal alike."""

import locale
import os
import re
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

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
            # Fluent's [8] matches the number, and not the text.
            if isinstance(values.get(key), str) and values[key].isdecimal():
                values[key] = int(values[key])
        text, errors = bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{message}: {errors[0]}")
        return str(text)

    def __contains__(self, message: str) -> bool:
        return _bundle(self.language).has_message(message)


def system_language() -> str:
    """The computer's language if there is a folder for it, and otherwise English."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    # Windows spells a language out, as in Welsh_United Kingdom.
    spoken = re.split(r"[^a-z]", chosen.lower())[0]
    named = (code for code in LANGUAGES if spoken in (code, _english_name(code)))
    return next(named, "en")


def _english_name(language: str) -> str:
    from babel import Locale

    return str(Locale.parse(language, sep="-").english_name).lower()


@cache
def _bundle(language: str) -> "FluentBundle":
    # Fluent brings in Babel, which a program that only plays games should not wait for.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    for file in files(__name__).joinpath(language).iterdir():
        if file.name.endswith(".ftl"):
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle
