"""Moves and their notation."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from idiot.engine.cards import JOKER, RANK_NAMES, Cards, rank_of, read_cards, read_rank, texts
from idiot.engine.errors import IllegalMove, shown

Kind = Literal["play", "pickup", "flip", "pass", "swap", "ready", "call", "try", "stack", "seat"]

_COMMAND = re.compile(
    r"[\s,]*(pick[\s-]*up|flip|pass|swap|ready|call|try|stack|seat)?(.*)", re.I | re.S
)
_ON_SEAT = re.compile(r"\son\s+([0-9]{1,3})$", re.I)
# AS is also the ace of spades, so it is a word only between a joker and a rank with no suit.
_AS_RANK = re.compile(r"(.*X.*)\sas\s+(10|[2-9TJQKA])", re.I | re.S)
_LONGEST = 400


class MoveData(TypedDict):
    """A move's notation and its parts, so that a client never has to parse one."""

    text: str
    kind: Kind
    cards: list[str]
    place: NotRequired[int]
    rank: NotRequired[str]
    onto: NotRequired[int]
    seat: NotRequired[int]


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """One decision. `str(move)` is its notation, and `Move.parse` reads that back."""

    kind: Kind
    cards: Cards = ()
    """The cards played, or face-up cards picked up. A swap has (hand card, face-up card)."""
    place: int | None = None
    """Which face-down card is flipped, counting from 1 on the left."""
    rank: int | None = None
    """The rank called, or the one that jokers stand for when they are played by themselves."""
    onto: int | None = None
    """The other seat on whose face-up card this one is stacked."""
    seat: int | None = None
    """The seat that is named."""

    @property
    def played_rank(self) -> int:
        """The rank that a play's cards have on the pile, or that a call names."""
        return self.rank or min(map(rank_of, self.cards))

    @property
    def stand_ins(self) -> int:
        """How many of a play's cards are jokers that stand for another rank."""
        return self.cards.count("X") if self.kind == "play" and self.played_rank != JOKER else 0

    @classmethod
    def parse(cls, text: str) -> "Move":
        move = _read(text) if isinstance(text, str) and len(text) <= _LONGEST else None
        if move is None:
            raise IllegalMove(
                "unreadable", text=text[:40] if isinstance(text, str) else shown(text)
            )
        return move

    def to_dict(self) -> MoveData:
        data: MoveData = {"text": str(self), "kind": self.kind, "cards": texts(self.cards)}
        if self.place is not None:
            data["place"] = self.place
        if self.rank is not None:
            data["rank"] = RANK_NAMES[self.rank]
        if self.onto is not None:
            data["onto"] = self.onto
        if self.seat is not None:
            data["seat"] = self.seat
        return data

    def __str__(self) -> str:
        if self.kind == "play":
            text = " ".join(self.cards)
            if self.rank is not None:
                return f"{text} as {RANK_NAMES[self.rank]}"
            return text.replace("AS", "A♠") if "X" in text and _AS_RANK.fullmatch(text) else text
        if self.seat is not None:
            return f"{self.kind} {self.seat}"
        if self.place is not None:
            return f"{self.kind} {self.place}"
        if self.rank is not None:
            return f"{self.kind} {RANK_NAMES[self.rank]}"
        text = " ".join((self.kind, *self.cards))
        return text if self.onto is None else f"{text} on {self.onto}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


PICKUP, PASS, READY, TRY = Move("pickup"), Move("pass"), Move("ready"), Move("try")
_BARE = {str(move): move for move in (PASS, READY, TRY)}


@lru_cache(maxsize=4096)
def _read(text: str) -> Move | None:
    found = _COMMAND.match(text)
    assert found  # every part of the pattern is optional
    word, rest = (found[1] or "").lower(), found[2].replace(",", " ").strip()
    if word in ("flip", "seat"):
        if not re.fullmatch(r"[0-9]{1,3}", rest):
            return None
        return Move("flip", place=int(rest)) if word == "flip" else Move("seat", seat=int(rest))
    onto = rank = None
    if not word and (named := _AS_RANK.fullmatch(rest)):
        rest, rank = named[1], read_rank(named[2])
    if word == "stack" and (seat := _ON_SEAT.search(rest)):
        rest, onto = rest[: seat.start()], int(seat[1])
    try:
        cards = read_cards(rest)
    except ValueError:
        return None
    if word.startswith("pick"):
        return Move("pickup", cards)
    match word, len(cards):
        case "", count if count:
            # A real card among the jokers says their rank already.
            return Move("play", cards, rank=None if rank == min(map(rank_of, cards)) else rank)
        case "swap", 2:
            return Move("swap", cards)
        case "stack", 1:
            return Move("stack", cards, onto=onto)
        case "call", 1:
            return Move("call", rank=cards[0].rank)
        case _, 0:
            return _BARE.get(word)
    return None
