"""From what someone typed, in either language, to what they meant. The engine judges moves."""

import re
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple, cast, get_args

from idiot.engine import RANK_NAMES, IllegalMove, Move, View, read_cards
from idiot.locales import LANGUAGES, Words
from idiot.room.types import Level

MOVE_WORDS = ("pickup", "flip", "pass", "swap", "ready", "call", "try")
_WORDS = (
    *MOVE_WORDS,
    *("play", "all", "yes", "no", "hint", "help", "rules", "table", "pile", "board", "undo"),
    *("jump", "quit", "start", "bot", "remove", "host", "leave", "next", "back", "end"),
)
_SHORTEST_PREFIX = 3
_CARD = r"(?:10|[2-9tjqkax])[cdhs♣♦♥♠]?"
_SEVERAL = re.compile(r"(10|[2-9tjqkax]) ?[x×*] ?([0-9]{1,2})")


class Order(NamedTuple):
    word: str
    """In English. Empty if the line begins with no word that is known, as when it is cards."""
    rest: str


def word_for(words: Words, word: str) -> str:
    """What to tell a player to type."""
    return _spellings(words, word)[0]


def read_order(line: str) -> Order:
    line = re.sub(r"(?i)^pick[\s-]+up", "pickup", " ".join(line.split()))
    if line.startswith("?"):
        return Order("help", "")
    found = re.fullmatch(r"/?([^\W\d_]+)[\s,.!]*(.*)", line)
    if found is None:
        return Order("", line)
    typed, known = found[1].lower(), _vocabulary()
    if typed in known:
        return Order(known[typed], found[2])
    meant = {word for spelling, word in known.items() if spelling.startswith(typed)}
    if len(typed) >= _SHORTEST_PREFIX and len(meant) == 1:
        return Order(meant.pop(), found[2])
    return Order("", line)


def nearest_word(line: str) -> str | None:
    close = get_close_matches(line.lower().partition(" ")[0], _vocabulary(), n=1, cutoff=0.7)
    return close[0] if close else None


def level_named(name: str) -> Level | None:
    """A bot's level by its own name, or by the one that the page gives it in either language."""
    for level in get_args(Level):
        message = f"level-{level}"
        shown = [words(message) for words in map(Words, LANGUAGES) if message in words]
        if name.strip().lower() in (level, *map(str.lower, shown)):
            return cast(Level, level)
    return None


def read_move(order: Order, view: View) -> Move | None:
    """The move that `order` asks for, legal or not; None if it is no move."""
    try:
        return Move.parse(_notation(order, view))
    except (IllegalMove, ValueError):
        return None


def _notation(order: Order, view: View) -> str:
    word, cards = order.word, _cards(order.rest)
    kinds = [move.kind for move in view.moves]
    plays = [move for move in view.moves if move.kind == "play"]
    if order == ("", "") or order == ("flip", ""):
        only = len(kinds) == 1 and word in ("", kinds[0]) and view.seat == view.turn
        return str(view.moves[0]) if only else ""
    if word in ("yes", "jump", "all") and not cards:
        ranks = {move.cards[0].rank for move in plays}
        return str(plays[-1]) if len(ranks) == 1 else ""
    if word == "no":
        return "ready" if view.phase == "swap" else "pass"
    if word == "swap" or (not word and view.phase == "swap" and len(cards.split()) == 2):
        return _swap(cards, view)
    if word in ("all", "pickup") and len(named := read_cards(cards)) == 1:
        kind = "play" if word == "all" else word
        same = [
            m for m in view.moves if m.kind == kind and m.cards and m.cards[0].rank == named[0].rank
        ]
        if same:
            return str(same[-1])
    if not word and "flip" in kinds and order.rest.isdecimal():
        return f"flip {order.rest}"
    if not word and "call" in kinds:
        return f"call {cards}"
    if word in MOVE_WORDS:
        return f"{word} {order.rest if word == 'flip' else cards}"
    return cards if word in ("", "play", "all") else ""


def _swap(cards: str, view: View) -> str:
    """The hand card comes first in the notation, but may be typed second."""
    named = read_cards(cards)
    legal = [[card.rank for card in move.cards] for move in view.moves]
    ranks = [card.rank for card in named]
    backwards = ranks not in legal and ranks[::-1] in legal
    return " ".join(("swap", *(named[::-1] if backwards else named)))


def _cards(text: str) -> str:
    """Spell out `king`, `7x3`, `77` and `7h7s` in the notation."""
    names = _rank_names()
    text = " ".join(names.get(part, part) for part in text.lower().replace(",", " ").split())
    if several := _SEVERAL.fullmatch(text):
        return " ".join([several[1]] * int(several[2]))
    return " ".join(
        " ".join(re.findall(_CARD, part)) if re.fullmatch(f"(?:{_CARD})+", part) else part
        for part in text.split()
    )


def _spellings(words: Words, word: str) -> list[str]:
    return words(f"terminal-word.{word}").split()


@cache
def _vocabulary() -> dict[str, str]:
    return {
        spelling: word
        for language in LANGUAGES
        for word in _WORDS
        for spelling in _spellings(Words(language), word)
    }


@cache
def _rank_names() -> dict[str, str]:
    return {
        Words(language)("rank-name", rank=rank): rank.lower()
        for language in LANGUAGES
        for rank in RANK_NAMES.values()
    }
