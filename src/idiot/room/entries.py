"""The log's two halves: an `Entry` is all that goes into a change, an `Outcome` what came of it."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from msgspec import Struct, field

from idiot.engine import EventData, Position
from idiot.room.commands import RoomCommand
from idiot.room.types import Face, Hat, Level, Notice, Settings


class Action(Struct, frozen=True, tag_field="type", omit_defaults=True):
    """A change that does not come over a socket."""


class Open(Action, frozen=True, tag="open"):
    name: str
    bots: tuple[Level, ...] = ()
    rules: dict[str, Any] = field(default_factory=dict)
    settings: Settings = Settings()
    face: Face | None = None
    daily: str | None = None


class SavedPlayer(Struct, frozen=True):
    name: str
    bot: Level | None = None


class OpenSaved(Action, frozen=True, tag="open_saved"):
    """A room for a game that was kept elsewhere, with all its people on one device."""

    players: tuple[SavedPlayer, ...]
    rules: dict[str, Any]
    position: Position
    settings: Settings = Settings()
    idiots: tuple[tuple[int, Hat], ...] = ()
    """The seat and the hat, for each earlier game."""


class Arrival(Action, frozen=True, kw_only=True):
    known_as: str | None = None
    """The device that this one was before, if it has shown an earlier token."""


class Join(Arrival, frozen=True, tag="join"):
    name: str
    face: Face | None = None


class Watch(Arrival, frozen=True, tag="watch"):
    pass


class AskForSeat(Arrival, frozen=True, tag="ask_for_seat"):
    player: str
    owner: bool = False
    """It comes from whoever runs this server for their own table."""


class MakeLink(Action, frozen=True, tag="make_link"):
    link: str
    player: str | None = None


class UseLink(Action, frozen=True, tag="use_link"):
    link: str


class AutoMove(Action, frozen=True, tag="auto_move"):
    """A bot's move, or a forced pass."""

    seat: int
    move: str


class StandIn(Action, frozen=True, tag="stand_in"):
    player: str


class Return(Action, frozen=True, tag="return"):
    player: str


class TimeOut(Action, frozen=True, tag="time_out"):
    player: str


class PassHost(Action, frozen=True, tag="pass_host"):
    player: str


Admitting: TypeAlias = Open | OpenSaved | Join | Watch | AskForSeat | MakeLink | UseLink
Automatic: TypeAlias = AutoMove | StandIn | Return | TimeOut | PassHost
AnyAction: TypeAlias = RoomCommand | Admitting | Automatic
SeatMove: TypeAlias = tuple[int, str]


class Rewind(Struct, frozen=True):
    """The game as it was after its first `moves` moves."""

    moves: int
    position: Position


class Forward(Struct, frozen=True, omit_defaults=True):
    """Several moves at once, the position after them, and the last of their events."""

    moves: list[SeatMove]
    position: Position
    events: list[EventData] = field(default_factory=list)
    called: bool = False


class Entry(Struct, frozen=True, omit_defaults=True):
    action: AnyAction
    at: float
    luck: int
    device: str | None = None
    away: tuple[str, ...] = ()
    pack: str = ""
    """Shuffled, for `start`."""
    forward: Forward | None = None
    """For `skip` and `redo`."""
    rewind: Rewind | None = None
    """For `undo`."""


class Deal(Struct, frozen=True):
    rules: Mapping[str, Any]
    names: tuple[str, ...]
    position: Position
    ids: tuple[str, ...] = ()
    """The first release wrote neither of these."""
    bots: tuple[Level | None, ...] = ()


class Outcome(Struct, omit_defaults=True):
    events: list[EventData] = field(default_factory=list)
    """As a spectator sees them."""
    private: dict[int, EventData] = field(default_factory=dict)
    """By place in `events`: those of which their own seat sees more."""
    notices: list[Notice] = field(default_factory=list)
    result: dict[str, Any] | None = None
    deal: Deal | None = None
    moves: list[SeatMove] = field(default_factory=list)
    chosen: bool = False
    """A person chose the move."""
    kept: int | None = None
    """An undo left this many moves."""
    redone: bool = False
    unready: int | None = None
    """This seat's `ready` was taken back."""
    called: bool = False
    hat: Hat | None = None
    """The game ended, and its idiot got this."""
    afresh: bool = False
    """Earlier events no longer describe the table."""

    def seen_by(self, seat: int | None) -> list[EventData]:
        own = {place: e for place, e in self.private.items() if e.get("seat") == seat}
        return [own.get(place, e) for place, e in enumerate(self.events)] if own else self.events
