"""Choosing among the languages that there are."""

from idiot.locales import LANGUAGES, Words


def words_in(language: str) -> Words:
    """For a language tag or an Accept-Language header; English unless we have the language."""
    asked = language.partition(",")[0].partition(";")[0].partition("-")[0].strip().lower()
    return Words(asked if asked in LANGUAGES else "en")
