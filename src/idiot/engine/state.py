"""The full state of a game at one moment, including hidden cards."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from idiot.engine.cards import JOKER, Cards, without
from idiot.engine.pile import ranked
from idiot.engine.repeats import Pickups
from idiot.engine.rules import Rules

Phase = Literal["swap", "opening", "play", "cover", "add", "declare", "aim", "over"]


class Seat(NamedTuple):
    hand: Cards = ()
    """The known cards, then the rest, longest held first. A move that names no suit takes them
    in this order, because an order by suit would tell the other players what else is held."""
    up: Cards = ()
    down: Cards = ()
    known: Cards = ()
    """What everyone has seen go into the hand and not come out, worked out from public events."""
    ready: bool = False
    """True if the seat has finished swapping. It is False again once the swap is over."""

    @property
    def size(self) -> int:
        return len(self.hand) + len(self.up) + len(self.down)

    def taking_in_sight(self, cards: Cards) -> "Seat":
        hand, known = taken_in_sight(self.hand, self.known, cards)
        return self._replace(hand=hand, known=known)


def taken_in_sight(hand: Cards, known: Cards, cards: Cards) -> tuple[Cards, Cards]:
    """A hand, and what is known of it, once everyone has seen `cards` go in."""
    return known + cards + hand[len(known) :], known + cards


def known_first(hand: Cards, known: Cards) -> Cards:
    return known + without(hand, known)


class Effects(NamedTuple):
    """What the cards laid so far in this turn will do when it ends, unless they burn."""

    skips: int = 0
    reverse: bool = False
    again: bool = False


NO_EFFECTS = Effects()


class State(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]
    phase: Phase
    turn: int
    dealer: int
    stock: Cards = ()
    """The first card is drawn first."""
    pile: Cards = ()
    """The last card is on top."""
    burnt: Cards = ()
    """The burnt cards, sorted by rank and suit."""
    direction: int = 1
    move_count: int = 0
    """The number of moves since the opening."""
    calling: int | None = None
    """The rank being called in the opening."""
    forced: bool = False
    """True if whoever holds the rank being called must play it."""
    declared: int | None = None
    """The rank called after a reset card, while the next play must beat it."""
    drawn: Cards = ()
    """In phase "add", the cards just drawn that match the play."""
    turned: bool = False
    """True if the pile's bottom card was turned from the stock, and so joins no run."""
    effects: Effects = NO_EFFECTS
    out: tuple[int, ...] = ()
    """The seats that have no cards, in the order in which they went out."""
    leader: int | None = None
    """During the swap, who will lead in a face-up opening. It can depend on a hidden card."""
    pickups: Pickups = Pickups()
    joker_ranks: tuple[int, ...] = ()
    """The rank of each `any_rank` joker on the pile, bottom first. `JOKER` means none yet."""
    covering: bool = False
    """True if the joker that waits for its rank was flipped as a cover."""
    giving: bool = False
    """In phase "aim", true if the pile is about to be given away."""
    choosing: bool = False
    """True if a `choose` card has been laid in this turn."""

    @property
    def joker_waits(self) -> bool:
        return joker_waits(self.phase, self.pile, self.joker_ranks)

    @property
    def ranked_pile(self) -> Cards:
        return ranked_pile(self.phase, self.pile, self.joker_ranks)

    @property
    def idiot(self) -> int | None:
        return self.turn if self.phase == "over" else None

    @property
    def awaited(self) -> tuple[int, ...]:
        return awaited_seats(self.phase, self.turn, (seat.ready for seat in self.seats))

    @property
    def places(self) -> tuple[int, ...]:
        """The finishing order. At the end, seats still in follow by cards left, the idiot last."""
        if self.phase != "over":
            return self.out
        others = others_in_turn(len(self.seats), self.turn, self.direction)
        still_in = [seat for seat in others if seat not in self.out]
        return (*self.out, *sorted(still_in, key=lambda seat: self.seats[seat].size), self.turn)


def joker_waits(phase: Phase, pile: Cards, joker_ranks: tuple[int, ...]) -> bool:
    """True if the top card is a joker that was flipped or tried, and its rank must be called."""
    return phase == "declare" and joker_ranks[-1:] == (JOKER,) and pile[-1].rank == JOKER


def ranked_pile(phase: Phase, pile: Cards, joker_ranks: tuple[int, ...]) -> Cards:
    """The pile as the rules read it. A joker that waits for its rank is not part of it yet."""
    if not joker_ranks:
        return pile
    return ranked(pile[:-1] if joker_waits(phase, pile, joker_ranks) else pile, joker_ranks)


def awaited_seats(phase: Phase, turn: int, ready: Iterable[bool]) -> tuple[int, ...]:
    """The seats that must move. `ready` says which seats have finished swapping."""
    if phase == "swap":
        return tuple(seat for seat, is_ready in enumerate(ready) if not is_ready)
    return () if phase == "over" else (turn,)


@cache
def others_in_turn(players: int, seat: int, direction: int) -> tuple[int, ...]:
    return tuple((seat + step * direction) % players for step in range(1, players))
