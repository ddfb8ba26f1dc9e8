"""Views: built from a state for one viewer, and sent as plain data."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, replace
from operator import index
from typing import Any, Final, NotRequired, TypedDict

from idiot.engine.cards import RANK_NAMES, Card, Cards, rank_of, read_rank, texts
from idiot.engine.keys import key_of
from idiot.engine.legal import legal_moves
from idiot.engine.moves import PASS, Move, MoveData
from idiot.engine.options import RulesData
from idiot.engine.printable import Printable
from idiot.engine.refusals import Reason, reasons, warnings
from idiot.engine.repeats import PICKUPS_KEPT, Pickups
from idiot.engine.rules import Rules, calling_order
from idiot.engine.state import Effects, Phase, State
from idiot.engine.visible import Aim, SeatView, Visible


class SeatData(TypedDict):
    hand_count: int
    up: list[str]
    down_count: int
    known: list[str]
    ready: bool
    hidden_up: NotRequired[int]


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


class OwnData(TypedDict):
    """The part of a view that differs from one viewer to the next."""

    seat: int | None
    hand: list[str]
    drawn: list[str]
    moves: list[str]
    move_parts: list[MoveData]
    must_choose: bool
    refusals: dict[str, RefusalData]
    """Why each card or action is not allowed, with keys like "hand 5", "up K", "flip", "pickup"."""
    warnings: NotRequired[dict[str, RefusalData]]
    """A warning for each legal move that will not do what it seems to, keyed by the move."""
    pickups: NotRequired[list[int]]
    """What a bot needs to keep out of circles. Only a viewer who has moves is sent it."""


class ViewData(OwnData):
    phase: Phase
    turn: int
    awaited: list[int]
    idiot: int | None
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
    turned: bool
    effects: EffectsData
    to_beat: ToBeatData | None
    run: int
    places: NotRequired[list[int]]
    only: NotRequired[list[str]]
    calling_order: NotRequired[list[str]]
    """During the swap, the order in which the opening will call the ranks."""
    joker_ranks: NotRequired[list[str]]
    """The rank of each `any_rank` joker on the pile, bottom first. "X" means none yet."""
    covering: NotRequired[bool]
    giving: NotRequired[bool]
    choosing: NotRequired[bool]
    aim: NotRequired[Aim]


@dataclass(frozen=True, slots=True)
class View(Visible, Printable):
    """All that one viewer may know."""

    def key(self) -> str:
        """A short text, the same on every machine, that ignores suits and the move count."""
        return key_of(self)

    def to_dict(self) -> ViewData:
        target = self.to_beat
        data: ViewData = {
            **_own_data(self),  # type: ignore[typeddict-item]
            "phase": self.phase,
            "turn": self.turn,
            "awaited": list(self.awaited),
            "idiot": self.idiot,
            "rules": self.rules.to_dict(),
            "seats": [
                {
                    "hand_count": seat.hand_count,
                    "up": texts(seat.up),
                    "down_count": seat.down_count,
                    "known": texts(seat.known),
                    "ready": seat.ready,
                }
                for seat in self.seats
            ],
            "dealer": self.dealer,
            "direction": self.direction,
            "move_count": self.move_count,
            "stock_count": self.stock_count,
            "pile": texts(self.pile),
            "burnt": texts(self.burnt),
            "calling": None if self.calling is None else RANK_NAMES[self.calling],
            "forced": self.forced,
            "declared": None if self.declared is None else RANK_NAMES[self.declared],
            "turned": self.turned,
            "effects": {
                "skips": self.effects.skips,
                "reverse": self.effects.reverse,
                "again": self.effects.again,
            },
            "to_beat": {"rank": RANK_NAMES[target.rank], "lower": target.lower} if target else None,
            "run": self.run,
        }
        if self.places:
            data["places"] = list(self.places)
        for seat, count in zip(data["seats"], self.hidden_up, strict=False):
            if count:
                seat["hidden_up"] = count
        if (only := self.only) is not None:
            data["only"] = [RANK_NAMES[rank] for rank in only]
        if self.phase == "swap" and self.rules.opening == "call":
            data["calling_order"] = [RANK_NAMES[rank] for rank in calling_order(self.rules)]
        if self.joker_ranks:
            data["joker_ranks"] = [RANK_NAMES[rank] for rank in self.joker_ranks]
        for flag in _FLAGS:
            if getattr(self, flag):
                data[flag] = True
        if aim := self.aim:
            data["aim"] = aim
        return data

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "View":
        """The inverse of `to_dict`. It ignores an unknown key, and refuses an unknown rule."""
        try:
            hidden_up = tuple(seat.get("hidden_up", 0) for seat in data["seats"])
            return cls(
                hand=_cards(data["hand"]),
                moves=tuple(map(Move.parse, data["moves"])),
                rules=Rules.from_dict(data["rules"]),
                seats=tuple(_seat_view(seat) for seat in data["seats"]),
                pile=_cards(data["pile"]),
                burnt=_cards(data["burnt"]),
                calling=data["calling"] and read_rank(data["calling"]),
                declared=data["declared"] and read_rank(data["declared"]),
                drawn=_cards(data["drawn"]),
                effects=Effects(*(data["effects"][name] for name in Effects._fields)),
                places=tuple(data.get("places", ())),
                hidden_up=hidden_up if any(hidden_up) else (),
                pickups=Pickups(tuple(map(index, data.get("pickups", ())))[-PICKUPS_KEPT:]),
                joker_ranks=tuple(map(read_rank, data.get("joker_ranks", ()))),
                **{flag: data.get(flag, False) for flag in _FLAGS},
                **{name: data[name] for name in _PLAIN_FIELDS},
            )
        except KeyError as missing:
            raise ValueError(f"This view has no {missing}.") from None
        except (TypeError, AttributeError) as cause:
            raise ValueError(f"This is not a view: {cause}.") from None


# The data has these only while they are true.
_FLAGS: Final = ("covering", "giving", "choosing")
_PLAIN_FIELDS = (
    *("seat", "phase", "turn", "dealer", "direction"),
    *("move_count", "stock_count", "forced", "turned"),
)


def view_of(state: State, seat: int | None) -> View:
    """Build a view from what `seat` may see, field by field: nothing gets in by default."""
    seats = [SeatView(len(s.hand), s.up, len(s.down), s.known, s.ready) for s in state.seats]
    hidden_up: tuple[int, ...] = ()
    if state.phase == "swap" and state.rules.private_swap:
        hidden_up = tuple(0 if number == seat else len(s.up) for number, s in enumerate(seats))
        seats = [s if number == seat else s._replace(up=()) for number, s in enumerate(seats)]
    return _view(state, seat, tuple(seats), hidden_up if any(hidden_up) else ())


def views_of(
    state: State, passing: Container[int] = (), asked: Container[int] = ()
) -> Callable[[int | None], ViewData]:
    """`view_of(state, seat).to_dict()` for many seats: a spectator's, with their own part added.

    The seats in `passing` have chosen to pass already, so that is the only move they are offered.
    Those in `asked` must choose, even if they can only pass.
    The results share their lists, so do not change them.
    """
    public = view_of(state, None)
    shared = public.to_dict()

    def data_for(seat: int | None) -> ViewData:
        if seat is None:
            return shared
        if public.hidden_up:
            return view_of(state, seat).to_dict()
        view = _view(state, seat, public.seats, ())
        own = _own_data(replace(view, moves=(PASS,)) if seat in passing else view)
        own["must_choose"] |= seat in asked
        return {**shared, **own}

    return data_for


def _view(
    state: State, seat: int | None, seats: tuple[SeatView, ...], hidden_up: tuple[int, ...]
) -> View:
    return View(
        seat=seat,
        phase=state.phase,
        turn=state.turn,
        hand=() if seat is None else tuple(sorted(state.seats[seat].hand, key=rank_of)),
        moves=() if seat is None else tuple(legal_moves(state, seat)),
        rules=state.rules,
        seats=seats,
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
        places=state.places,
        hidden_up=hidden_up,
        pickups=state.pickups,
        joker_ranks=state.joker_ranks,
        covering=state.covering,
        giving=state.giving,
        choosing=state.choosing,
    )


def _own_data(view: View) -> OwnData:
    parts = [move.to_dict() for move in view.moves]
    data: OwnData = {
        "seat": view.seat,
        "hand": texts(view.hand),
        "drawn": texts(view.drawn),
        "moves": [move["text"] for move in parts],
        "move_parts": parts,
        "must_choose": view.must_choose,
        "refusals": _reason_data(reasons(view)),
    }
    if warned := warnings(view):
        data["warnings"] = _reason_data(warned)
    if view.moves and view.pickups.keys:
        data["pickups"] = list(view.pickups.keys)
    return data


def _reason_data(found: Mapping[str, Reason]) -> dict[str, RefusalData]:
    return {what: {"code": code, "args": args} for what, (code, args) in found.items()}


def _cards(given: Iterable[str]) -> Cards:
    return tuple(map(Card, given))


def _seat_view(data: SeatData) -> SeatView:
    up, known = _cards(data["up"]), _cards(data["known"])
    return SeatView(data["hand_count"], up, data["down_count"], known, data["ready"])
