"""Splits a typed line, in any language, into its command word and the rest."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from idiot.locales import LANGUAGES, Words
from idiot.terminal.card_words import is_card_word, without_fillers

MOVE_WORDS = ("pickup", "flip", "pass", "swap", "stack", "ready", "call", "try", "seat")
WORDS = (
    *MOVE_WORDS,
    *("play", "all", "yes", "no", "jump", "show", "hint", "help", "rules", "table", "pile"),
    *("burnt", "log", "board", "hide", "undo", "redo", "skip", "save", "games", "review", "quit"),
    *("start", "afresh", "bot", "remove", "host", "leave", "next", "back", "end"),
    *("unready", "sit-out", "sit-in", "rename", "link", "cancel", "export", "set", "allow"),
    *("refuse", "keep-out", "let-back", "play-for", "pause", "resume", "strike", "delete"),
)
_SHORTEST_PREFIX = 3
_LETTERS = re.compile(r"[^\W\d_]+")
_LONGEST_SPELLING = 8  # words


class Phrase(NamedTuple):
    word: str
    """One of `WORDS`. Empty if the line begins with none, as when it is cards."""
    rest: str = ""


def spellings(words: Words, word: str) -> list[str]:
    return [spelling.strip() for spelling in words(f"terminal-word.{word}").split(",")]


def word_for(words: Words, word: str) -> str:
    """What to tell a player to type."""
    return spellings(words, word)[0]


def read_phrase(line: str, available: Collection[str] = ()) -> Phrase:
    """Read a line. A prefix that several words share means the one that is `available`."""
    line = " ".join(line.split()).removeprefix("/")
    if line.startswith("?"):
        return Phrase("help")
    if described := _descriptions().get(_key(line)):
        return Phrase(described)
    phrase = _by_spelling(line) or _by_prefix(line, available) or Phrase("", line)
    if phrase.word == "show":
        return read_phrase(without_fillers(phrase.rest), available) if phrase.rest else _TABLE
    if phrase.word in ("", "play"):
        return _adding_a_bot(phrase.rest) or phrase
    return phrase


_TABLE = Phrase("table")


def nearest_word(words: Words, line: str, available: Collection[str]) -> str | None:
    """The `available` word of which the line's first word is probably a misspelling."""
    known = {spelling: word for spelling, word in _vocabulary().items() if word in available}
    close = get_close_matches(line.lower().partition(" ")[0], known, n=1, cutoff=0.7)
    if not close:
        return None
    own = {_key(spelling): spelling for spelling in spellings(words, known[close[0]])}
    return own.get(close[0]) or word_for(words, known[close[0]])


def _by_spelling(line: str) -> Phrase | None:
    """The longest spelling wins, so that "take back" is not "take"."""
    if not _LETTERS.match(line):
        return None
    ends = [found.end() for found in _LETTERS.finditer(line)][:_LONGEST_SPELLING]
    for end in reversed(ends):
        if word := _vocabulary().get(_key(line[:end])):
            return Phrase(word, line[end:].lstrip(" ,.!?:"))
    return None


def _by_prefix(line: str, available: Collection[str]) -> Phrase | None:
    first = _LETTERS.match(line)
    if first is None or len(first[0]) < _SHORTEST_PREFIX or is_card_word(first[0]):
        return None
    typed = first[0].lower()
    meant = {
        word for key, word in _vocabulary().items() if " " not in key and key.startswith(typed)
    }
    if len(meant) > 1:
        meant.intersection_update(available)
    return Phrase(meant.pop(), line[first.end() :].lstrip(" ,.!?:")) if len(meant) == 1 else None


def _adding_a_bot(text: str) -> Phrase | None:
    """Recognise a line such as "add a hard bot", where "add" alone would play a card."""
    parts = without_fillers(text).split()
    level = [part for part in parts if _vocabulary().get(_key(part)) != "bot"]
    return Phrase("bot", " ".join(level)) if len(level) < len(parts) and len(level) < 2 else None


def _key(text: str) -> str:
    """The text without case or punctuation."""
    return " ".join(re.findall(r"\w+", text.lower()))


@cache
def _vocabulary() -> dict[str, str]:
    return {
        _key(spelling): word
        for language in LANGUAGES
        for word in WORDS
        for spelling in spellings(Words(language), word)
    }


@cache
def _descriptions() -> dict[str, str]:
    """The word for each description in the help, because people type those too."""
    topics = {word: word for word in WORDS} | {"step-away": "quit", "more": "help"}
    return {
        _key(words(f"terminal-help-{topic}.does")): word
        for words in map(Words, LANGUAGES)
        for topic, word in topics.items()
        if f"terminal-help-{topic}" in words
    }
