"""Cards, ranks and their notation."""

import re
from collections.abc import Iterable
from operator import attrgetter

JOKER = 15
RANK_NAMES = {n: str(n) for n in range(2, 11)} | {11: "J", 12: "Q", 13: "K", 14: "A", JOKER: "X"}
RANKS = tuple(RANK_NAMES)
SUITS = "CDHS"


class Card(str):
    """A card, which is also its own notation: `Card("7h") == "7H"`.

    `rank` runs from 2 to 14 for an ace, and is 15 for a joker. `suit` is one of C, D, H and S;
    it is empty for a joker, and for a card that was written without one. Cards order by rank,
    and then by suit.
    """

    __slots__ = ("rank", "suit")
    rank: int
    suit: str

    def __new__(cls, text: str) -> "Card":
        card = _SPELLINGS.get(text) or _SPELLINGS.get(_tidy(text))
        if card is None:
            raise ValueError(f"{text[:20]!r} is not a card. Write one as 7H, 10S, QD or X.")
        return card

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)

    def __lt__(self, other: str) -> bool:
        return _order(self) < _order(other)

    def __le__(self, other: str) -> bool:
        return _order(self) <= _order(other)

    def __gt__(self, other: str) -> bool:
        return _order(self) > _order(other)

    def __ge__(self, other: str) -> bool:
        return _order(self) >= _order(other)


def _order(text: str) -> tuple[int, str]:
    """Text that is not a card comes before every card."""
    if not isinstance(text, str):
        raise TypeError(f"A card can't be compared with {type(text).__name__}. Use its rank.")
    card = _SPELLINGS.get(text)
    return (card.rank, card.suit) if card else (0, text)


Cards = tuple[Card, ...]


def _every_spelling() -> dict[str, Card]:
    spellings = {}
    for rank, name in RANK_NAMES.items():
        for suit in ("",) if rank == JOKER else ("", *SUITS):
            card = spellings[name + suit] = str.__new__(Card, name + suit)
            card.rank, card.suit = rank, suit
            if rank == 10:
                spellings["T" + suit] = card
    return spellings


_SPELLINGS = _every_spelling()
# Phones put a variation selector after a suit symbol, to draw it as an emoji.
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")
_STRAY_SPACE = re.compile(r"(?<=[0-9TJQKA]) (?=[CDHS]\b)")

PACK = tuple(Card(RANK_NAMES[rank] + suit) for rank in RANKS[:-1] for suit in SUITS)
_PLAIN_TEXT = {card: str(card) for card in _SPELLINGS.values()}
rank_of = attrgetter("rank")


def _tidy(text: str) -> str:
    return " ".join(text.translate(_SUIT_LETTERS).upper().replace(",", " ").split())


def read_cards(text: str) -> Cards:
    return tuple(Card(word) for word in _STRAY_SPACE.sub("", _tidy(text)).split())


def read_rank(text: str) -> int:
    return Card(text).rank


def texts(cards: Iterable[Card]) -> list[str]:
    """The cards as plain `str`, because some encoders refuse subclasses."""
    return list(map(_PLAIN_TEXT.__getitem__, cards))


def in_order(cards: Iterable[Card]) -> Cards:
    """Sort by rank and suit, which leaves no trace of the order the cards came in."""
    return tuple(sorted(cards, key=attrgetter("rank", "suit")))


def without(cards: Cards, gone: Iterable[Card]) -> Cards:
    """Take out one copy of each card in `gone` that is there."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)
