"""What one seat, or a spectator, can see."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypedDict

from idiot.engine.cards import RANK_NAMES, Card, Cards, rank_of, read_rank
from idiot.engine.legal import legal_moves
from idiot.engine.moves import Move
from idiot.engine.pile import ToBeat, run_on_top, to_beat
from idiot.engine.refusals import reasons
from idiot.engine.rules import Rules, RulesData
from idiot.engine.state import Effects, Phase, State


class SeatData(TypedDict):
    hand_count: int
    up: list[str]
    down_count: int
    known: list[str]
    ready: bool


class ToBeatData(TypedDict):
    rank: str
    lower: bool


class EffectsData(TypedDict):
    skips: int
    reverse: bool
    again: bool


class RefusalData(TypedDict):
    code: str
    args: dict[str, str | int]


class ViewData(TypedDict):
    seat: int | None
    phase: Phase
    turn: int
    idiot: int | None
    hand: list[str]
    moves: list[str]
    rules: RulesData
    seats: list[SeatData]
    dealer: int
    direction: int
    move_count: int
    stock_count: int
    pile: list[str]
    burnt: list[str]
    calling: str | None
    forced: bool
    declared: str | None
    drawn: list[str]
    turned: bool
    effects: EffectsData
    to_beat: ToBeatData | None
    run: int
    refusals: dict[str, RefusalData]
    """Keyed "hand 5", "up K", "flip" and "pickup": there is one for each that cannot go."""


class SeatView(NamedTuple):
    """What everyone can see of one seat."""

    hand_count: int
    up: Cards
    down_count: int
    known: Cards
    """Cards seen going into the hand, and not seen coming out."""
    ready: bool


@dataclass(frozen=True, slots=True)
class View:
    """All that one viewer may know. The fields shared with a position mean the same here."""

    seat: int | None
    phase: Phase
    turn: int
    hand: Cards
    """The viewer's own, by rank."""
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

    @property
    def idiot(self) -> int | None:
        return self.turn if self.phase == "over" else None

    @property
    def to_beat(self) -> ToBeat | None:
        """The rank that the pile asks for, or None when anything goes."""
        return to_beat(self.rules, self.pile, self.declared)

    @property
    def run(self) -> int:
        """How many cards of one rank lie together on top of the pile."""
        return run_on_top(self.pile, self.turned)

    def to_dict(self) -> ViewData:
        target = self.to_beat
        return {
            "seat": self.seat,
            "phase": self.phase,
            "turn": self.turn,
            "idiot": self.idiot,
            "hand": _texts(self.hand),
            "moves": _texts(self.moves),
            "rules": self.rules.to_dict(),
            "seats": [
                {
                    "hand_count": seat.hand_count,
                    "up": _texts(seat.up),
                    "down_count": seat.down_count,
                    "known": _texts(seat.known),
                    "ready": seat.ready,
                }
                for seat in self.seats
            ],
            "dealer": self.dealer,
            "direction": self.direction,
            "move_count": self.move_count,
            "stock_count": self.stock_count,
            "pile": _texts(self.pile),
            "burnt": _texts(self.burnt),
            "calling": None if self.calling is None else RANK_NAMES[self.calling],
            "forced": self.forced,
            "declared": None if self.declared is None else RANK_NAMES[self.declared],
            "drawn": _texts(self.drawn),
            "turned": self.turned,
            "effects": {
                "skips": self.effects.skips,
                "reverse": self.effects.reverse,
                "again": self.effects.again,
            },
            "to_beat": {"rank": RANK_NAMES[target.rank], "lower": target.lower} if target else None,
            "run": self.run,
            "refusals": {
                what: {"code": code, "args": args} for what, (code, args) in reasons(self).items()
            },
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "View":
        """The inverse of `to_dict`. Keys that it does not know are ignored."""
        try:
            return cls(
                hand=_cards(data["hand"]),
                moves=tuple(Move.parse(move) for move in data["moves"]),
                rules=Rules.from_dict(data["rules"]),
                seats=tuple(_seat_view(seat) for seat in data["seats"]),
                pile=_cards(data["pile"]),
                burnt=_cards(data["burnt"]),
                calling=data["calling"] and read_rank(data["calling"]),
                declared=data["declared"] and read_rank(data["declared"]),
                drawn=_cards(data["drawn"]),
                effects=Effects(*(data["effects"][name] for name in Effects._fields)),
                **{name: data[name] for name in _PLAIN_FIELDS},
            )
        except KeyError as missing:
            raise ValueError(f"This view has no {missing}.") from None
        except (TypeError, AttributeError) as cause:
            raise ValueError(f"This is not a view: {cause}.") from None


_PLAIN_FIELDS = (
    *("seat", "phase", "turn", "dealer", "direction"),
    *("move_count", "stock_count", "forced", "turned"),
)


def view_of(state: State, seat: int | None) -> View:
    """Build a view from what `seat` may see, field by field: nothing gets in by default."""
    return View(
        seat=seat,
        phase=state.phase,
        turn=state.turn,
        hand=() if seat is None else tuple(sorted(state.seats[seat].hand, key=rank_of)),
        moves=() if seat is None else tuple(legal_moves(state, seat)),
        rules=state.rules,
        seats=tuple(
            SeatView(len(s.hand), s.up, len(s.down), s.known, s.ready) for s in state.seats
        ),
        dealer=state.dealer,
        direction=state.direction,
        move_count=state.move_count,
        stock_count=len(state.stock),
        pile=state.pile,
        burnt=state.burnt,
        calling=state.calling,
        forced=state.forced,
        declared=state.declared,
        drawn=state.drawn if seat == state.turn else (),
        turned=state.turned,
        effects=state.effects,
    )


def _texts(items: Iterable[Card | Move]) -> list[str]:
    return list(map(str, items))


def _cards(texts: Iterable[str]) -> Cards:
    return tuple(map(Card, texts))


def _seat_view(data: SeatData) -> SeatView:
    up, known = _cards(data["up"]), _cards(data["known"])
    return SeatView(data["hand_count"], up, data["down_count"], known, data["ready"])
