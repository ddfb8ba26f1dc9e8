"""Events: what happened in a move, for a client to describe or animate."""

from dataclasses import dataclass, replace
from typing import Literal, NotRequired, TypedDict

from idiot.engine.cards import RANK_NAMES, Cards
from idiot.engine.printable import Printable

EventType = Literal[
    "deal",  # seat deals
    "swap",  # cards: the one that goes face up, then the one taken into the hand; how: private
    "stack",  # cards: one goes on a face-up card of seat onto; how: own, other or private
    "rearrange",  # all that others see of a private swap or stack
    "ready",
    "reveal",  # a private swap is over, and the face-up cards are shown
    "lead",  # seat has the lowest card in a face-up opening
    "calling",  # rank is called in the opening; how: call, or forced if its holder must open
    "turn_up",  # cards: one from the stock starts the pile
    "pass",  # in the opening
    "play",  # cards, of which the last face_up were face up; how: play, open, cover, match or jump
    # A play with `any_rank` jokers also has the rank that they stand for.
    "flip",  # cards: the face-down one at place goes onto the pile; how: fits or misses
    "try",  # cards: the stock's top one goes onto the pile; how: fits or misses
    "draw",  # count, and cards for seat alone
    "face_up_to_hand",  # cards: all the face-up ones go into the hand
    "decline",  # a drawn match is kept
    "pickup",  # cards: the pile, then face_up face-up ones; how: pickup, blind, power or give
    "burn",  # cards: the pile; rank; how: power or run
    "give",  # cards leave the top of the pile, and the game; a pickup follows, or a skip
    "declare",  # rank; how: joker, if it is the rank of one that was flipped or tried
    "aim",  # seat names the seat onto; how: give if that takes the pile, or choose
    "reverse",
    "skip",  # seat misses a turn
    "again",  # seat has another turn
    "out",
    "over",  # seat is the idiot; how: last, first (another went out first) or called
]


class EventData(TypedDict):
    type: EventType
    seat: NotRequired[int]
    cards: NotRequired[list[str]]
    count: NotRequired[int]
    how: NotRequired[str]
    rank: NotRequired[str]
    face_up: NotRequired[int]
    place: NotRequired[int]
    onto: NotRequired[int]
    by_bot: NotRequired[bool]
    """A room adds this where a bot chose the move for a person."""


# Freezing this would triple the cost of making one. It is safe, as no state holds an event.
@dataclass(slots=True, repr=False)
class Event(Printable):
    """One thing that happened. Which fields it uses depends on its `type`."""

    type: EventType
    seat: int | None = None
    cards: Cards = ()
    count: int = 0
    """How many cards, whether or not the viewer may see them."""
    how: str | None = None
    rank: int | None = None
    face_up: int = 0
    place: int | None = None
    onto: int | None = None

    def seen_by(self, seat: int | None) -> "Event":
        """This event as `seat`, or a spectator, sees it."""
        if seat == self.seat:
            return self
        if self.how == "private":
            return Event("rearrange", self.seat)
        return replace(self, cards=()) if self.type == "draw" else self

    def to_dict(self) -> EventData:
        data: EventData = {"type": self.type}
        if self.seat is not None:
            data["seat"] = self.seat
        if self.cards:
            data["cards"] = [str(card) for card in self.cards]
        if self.count:
            data["count"] = self.count
        if self.how is not None:
            data["how"] = self.how
        if self.rank is not None:
            data["rank"] = RANK_NAMES[self.rank]
        if self.face_up:
            data["face_up"] = self.face_up
        if self.place is not None:
            data["place"] = self.place
        if self.onto is not None:
            data["onto"] = self.onto
        return data

    def __repr__(self) -> str:
        fields = ((name, getattr(self, name)) for name in self.to_dict())
        return f"Event({', '.join(f'{name}={value!r}' for name, value in fields)})"
