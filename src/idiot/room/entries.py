"""The rows of a room's log: an `Entry` is a change's whole input, and an `Outcome` its result."""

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
    rules_name: str | None = None
    challenge: str | None = None
    runs_server: bool = False
    seat: int = 0
    """How many of the bots sit before the person."""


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
    """The device of an earlier token, if the request included one."""


class Join(Arrival, frozen=True, tag="join"):
    name: str
    face: Face | None = None


class Watch(Arrival, frozen=True, tag="watch"):
    pass


class AskForSeat(Arrival, frozen=True, tag="ask_for_seat"):
    player: str
    runs_server: bool = field(default=False, name="owner")
    """True if the request comes from the computer that runs the server."""


class MakeLink(Action, frozen=True, tag="make_link"):
    link: str
    player: str | None = None


class MakeOwnerLink(Action, frozen=True, tag="make_owner_link"):
    link: str


class UseLink(Action, frozen=True, tag="use_link"):
    link: str


class Recover(Action, frozen=True, tag="recover"):
    """Every person moves to the entry's device. Only a browser does this, to its own rooms."""


class Hinted(Action, frozen=True, tag="hinted"):
    """This player has asked for their first hint of the game."""

    player: str


class AutoMove(Action, frozen=True, tag="auto_move"):
    """A bot's move, or a forced pass."""

    seat: int
    move: str


class BotFailed(Action, frozen=True, tag="bot_failed"):
    """This player's bot could not choose a move, so `bot` has the seat from now on."""

    player: str
    bot: Level


class StandIn(Action, frozen=True, tag="stand_in"):
    player: str


class Return(Action, frozen=True, tag="return"):
    player: str


class TimeOut(Action, frozen=True, tag="time_out"):
    player: str


class Unattended(Action, frozen=True, tag="unattended"):
    unattended: bool


class Lapse(Action, frozen=True, tag="lapse"):
    pass


class DropClaim(Action, frozen=True, tag="drop_claim"):
    claim: str


class PassHost(Action, frozen=True, tag="pass_host"):
    """Only logs of room formats 1 and 2 have this, and they must still be read."""

    player: str


Admitting: TypeAlias = Open | OpenSaved | Join | Watch | AskForSeat | MakeLink | UseLink | Recover
Automatic: TypeAlias = (
    AutoMove | BotFailed | StandIn | Return | TimeOut | Unattended | Lapse | DropClaim
)
AnyAction: TypeAlias = RoomCommand | Admitting | Automatic | Hinted | MakeOwnerLink | PassHost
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
    random_bits: int = field(name="luck")
    device: str | None = None
    away: tuple[str, ...] = ()
    pack: str = ""
    """The shuffled pack, for `start`."""
    forward: Forward | None = None
    """The moves to apply, for `skip` and `redo`."""
    rewind: Rewind | None = None
    """The position to return to, for `undo`."""


class Deal(Struct, frozen=True):
    rules: Mapping[str, Any]
    names: tuple[str, ...]
    position: Position
    ids: tuple[str, ...] = ()
    """Logs of room format 1 have neither `ids` nor `bots`."""
    bots: tuple[Level | None, ...] = ()
    faces: tuple[Face | None, ...] = ()
    rules_name: str | None = None


class Outcome(Struct, omit_defaults=True):
    events: list[EventData] = field(default_factory=list)
    """The events as a spectator sees them."""
    private: dict[int, EventData] = field(default_factory=dict)
    """The fuller versions of events that only their own seat sees, by index in `events`."""
    notices: list[Notice] = field(default_factory=list)
    result: dict[str, Any] | None = None
    deal: Deal | None = None
    moves: list[SeatMove] = field(default_factory=list)
    chosen: bool = False
    """True if a person chose the move."""
    by_bot: bool = False
    """True if a bot chose the move for a person."""
    kept: int | None = None
    """After an undo, the number of moves that remain."""
    redone: bool = False
    unready: int | None = None
    """The seat that stopped being ready."""
    called: bool = False
    hat: Hat | None = None
    """The hat that the idiot got, if the game ended."""
    restart: bool = field(default=False, name="afresh")
    """True if earlier events no longer describe the cards on the table."""

    def seen_by(self, seat: int | None) -> list[EventData]:
        own = {index: e for index, e in self.private.items() if e.get("seat") == seat}
        return [own.get(index, e) for index, e in enumerate(self.events)] if own else self.events
