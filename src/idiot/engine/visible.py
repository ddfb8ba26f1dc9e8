"""What one seat, or a spectator, can see: the fields of a `View`, and what follows from them."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from idiot.engine.cards import Cards
from idiot.engine.moves import PASS, Move
from idiot.engine.pile import ToBeat, only, run_of, to_beat
from idiot.engine.repeats import Pickups
from idiot.engine.rules import Rules
from idiot.engine.state import Effects, Phase, awaited_seats, joker_waits, ranked_pile

Aim = Literal["give", "choose"]


class SeatView(NamedTuple):
    """What everyone can see of one seat."""

    hand_count: int
    up: Cards
    down_count: int
    known: Cards
    """Cards seen going into the hand, and not seen coming out."""
    ready: bool


@dataclass(frozen=True, slots=True)
class Visible:
    """A field means the same here as it does in a position."""

    seat: int | None
    phase: Phase
    turn: int
    hand: Cards
    """The viewer's hand, sorted by rank."""
    moves: tuple[Move, ...]
    """The viewer's legal moves."""
    rules: Rules
    seats: tuple[SeatView, ...]
    dealer: int
    direction: int
    move_count: int
    stock_count: int
    pile: Cards
    burnt: Cards
    calling: int | None
    forced: bool
    declared: int | None
    drawn: Cards
    """The viewer's own drawn matches."""
    turned: bool
    effects: Effects
    places: tuple[int, ...] = ()
    """The seats in the order in which they went out; at the end all of them, the idiot last."""
    hidden_up: tuple[int, ...] = ()
    """During a private swap, how many of each seat's face-up cards the viewer cannot see."""
    pickups: Pickups = field(default=Pickups(), repr=False)
    joker_ranks: tuple[int, ...] = ()
    covering: bool = False
    giving: bool = False
    choosing: bool = False

    @property
    def joker_waits(self) -> bool:
        """True if the rank to be called is that of the joker on top of the pile."""
        return joker_waits(self.phase, self.pile, self.joker_ranks)

    @property
    def ranked_pile(self) -> Cards:
        """The pile with each `any_rank` joker replaced by a card of its rank, with no suit."""
        return ranked_pile(self.phase, self.pile, self.joker_ranks)

    @property
    def aim(self) -> Aim | None:
        """In phase "aim", whether the player named takes the pile or plays next."""
        if self.phase != "aim":
            return None
        return "give" if self.giving and self.rules.give_to == "chosen" else "choose"

    @property
    def idiot(self) -> int | None:
        return self.turn if self.phase == "over" else None

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that must move."""
        return awaited_seats(self.phase, self.turn, (seat.ready for seat in self.seats))

    @property
    def must_choose(self) -> bool:
        """True if the game waits for this viewer, unless they can only pass in the opening."""
        forced_pass = self.phase == "opening" and self.moves == (PASS,)
        return self.seat in self.awaited and not forced_pass

    @property
    def to_beat(self) -> ToBeat | None:
        """The rank that the pile asks for, or None when anything goes."""
        return to_beat(self.rules, self.ranked_pile, self.declared)

    @property
    def only(self) -> tuple[int, ...] | None:
        """The only ranks that fit, where a house rule such as `follows` overrides `to_beat`."""
        if self.phase == "cover" or self.covering:
            return None
        return only(self.rules, self.ranked_pile, self.declared)

    @property
    def run(self) -> int:
        """How many cards of one rank lie together on top of the pile."""
        pile = () if self.joker_waits else self.ranked_pile
        return run_of(self.rules, pile, self.turned, pile[-1].rank) if pile else 0
