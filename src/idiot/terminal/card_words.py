"""Cards as people write them, in any language: "a jack", "two 7s", "7 of hearts", "77", "7x3"."""

import re
from functools import cache
from typing import NamedTuple

from idiot.engine import RANK_NAMES, Card, Cards
from idiot.engine.cards import SUITS
from idiot.locales import LANGUAGES, Words

_TOKEN = re.compile(r"[^\s,.!?'’-]+")
_CARD = r"(?:10|[2-9tjqkax])[cdhs]?"
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤×*", "cdhscdhsxx", "\ufe0e\ufe0f")
_MOST_OF_A_RANK = 99


class Named(NamedTuple):
    cards: Cards
    every: bool = False
    """True for a plural with no number, as in "kings", which means as many as can be played."""


class _Vocabulary(NamedTuple):
    ranks: dict[str, str]
    plurals: dict[str, str]
    suits: dict[str, str]
    counts: dict[str, int]
    fillers: set[str]
    onto: set[str]
    standing_for: set[str]


def read_cards(text: str, pair: bool = False) -> Named:
    """With `pair`, two cards are expected, so "a 7" is an ace and a 7. Raises `ValueError`."""
    known, tokens = _vocabulary(), _tokens(text)
    if not (pair and len(tokens) == 2):
        following = [*tokens[1:], ""]
        tokens = [t for t, next in zip(tokens, following, strict=False) if not _is_article(t, next)]
    tokens = [token for token in tokens if token not in known.fillers]
    if not pair and (counted := _counted(tokens)):
        return Named(counted)
    cards: list[str] = []
    for token in tokens:
        if token in known.suits and cards:
            cards[-1] += known.suits[token]
        elif rank := known.ranks.get(token) or known.plurals.get(token):
            cards.append(rank)
        else:
            cards += re.findall(_CARD, token) if re.fullmatch(f"(?:{_CARD})+", token) else [token]
    return Named(tuple(map(Card, cards)), len(tokens) == 1 and tokens[0] in known.plurals)


def read_number(text: str) -> int | None:
    """Read a number such as "2", "the second" or "number two"."""
    tokens = _tokens(without_fillers(text))
    if len(tokens) != 1:
        return None
    digits = re.fullmatch(r"([0-9]{1,4})(?:st|nd|rd|th)?", tokens[0])
    return int(digits[1]) if digits else _vocabulary().counts.get(tokens[0])


def split_at_onto(text: str) -> tuple[str, str]:
    """The card and the name in "5 on Ben"."""
    parts = text.split()
    at = next((n for n, part in enumerate(parts) if part.lower() in _vocabulary().onto), len(parts))
    return " ".join(parts[:at]), " ".join(parts[at + 1 :])


def split_at_as(text: str) -> tuple[str, str]:
    """The cards and the rank in "joker as 9". Anywhere else, "as" is the ace of spades."""
    parts, known = text.split(), _vocabulary()
    for at in range(1, len(parts) - 1):
        if parts[at].lower() in known.standing_for:
            cards = " ".join(parts[:at])
            if "X" in read_cards(cards).cards:
                return cards, " ".join(parts[at + 1 :])
    return text, ""


def without_fillers(text: str) -> str:
    """Drop filler words. If all are fillers, keep the last, as "pile" may be the request itself."""
    fillers = _vocabulary().fillers | {"a"}
    tokens = _TOKEN.findall(text)
    kept = [token for token in tokens if token.lower() not in fillers]
    return " ".join(kept or tokens[-1:])


def is_card_word(word: str) -> bool:
    return _names_a_rank(word.lower()) or word.lower() in _vocabulary().counts


def _tokens(text: str) -> list[str]:
    # "7's" is one word, and "codi'r" is two.
    return _TOKEN.findall(re.sub(r"['’]s\b", "s", text.lower().translate(_SUIT_LETTERS)))


def _names_a_rank(token: str) -> bool:
    known = _vocabulary()
    return token in known.ranks or token in known.plurals or bool(re.fullmatch(_CARD, token))


def _is_article(token: str, following: str) -> bool:
    """True if `token` is the article "a" rather than an ace."""
    is_ace = re.fullmatch("a[cdhs]?|x", following)
    return token == "a" and not is_ace and is_card_word(following)


def _counted(tokens: list[str]) -> Cards:
    """The cards of "7x3", "3 x king", "two 7s" and the like, or none."""
    known = _vocabulary()
    # In "9 X X" each X is a joker.
    if times := re.fullmatch(r"(\w+?) ?x ?(?!x+$)(\w+)", " ".join(tokens)):
        first, second = times.groups()
        # Sentences say "3 × 7" for three 7s, and the moves on offer say "7x3".
        count_first = " x " in times[0] and not (second.isdecimal() and int(second) <= 4)
        count, rank = (first, second) if count_first or not second.isdecimal() else (second, first)
        return _copies(rank, int(count)) if count.isdecimal() else ()
    if len(tokens) != 2 or tokens[0] == tokens[1] or not _names_a_rank(tokens[1]):
        return ()
    count, rank = tokens
    plural = rank in known.plurals or bool(re.fullmatch(r"(10|[2-9tjqka])s", rank))
    if count in known.counts:
        return _copies(rank, known.counts[count])
    if count.isdecimal() and plural and rank != f"{count}s":
        return _copies(rank, int(count))
    return ()


def _copies(rank: str, count: int) -> Cards:
    known = _vocabulary()
    card = Card(known.ranks.get(rank) or known.plurals.get(rank) or rank)
    if not 0 < count <= _MOST_OF_A_RANK:
        raise ValueError(f"Nobody has {count} of a rank.")
    return (Card(RANK_NAMES[card.rank]),) * count


@cache
def _vocabulary() -> _Vocabulary:
    def groups(kind: str) -> list[tuple[int, str]]:
        """Each word, with the index of its group in its language's list."""
        return [
            (index, word)
            for language in LANGUAGES
            for index, group in enumerate(Words(language)(f"terminal-cards.{kind}").split(","))
            for word in group.split()
        ]

    ranks = list(RANK_NAMES.values())
    return _Vocabulary(
        ranks={word: ranks[index] for index, word in groups("ranks")},
        plurals={word: ranks[index] for index, word in groups("plurals")},
        suits={word: SUITS[index] for index, word in groups("suits")},
        counts={word: index + 1 for index, word in groups("counts")},
        fillers={word for _, word in groups("fillers")},
        onto={word for _, word in groups("onto")},
        standing_for={word for _, word in groups("as")},
    )
