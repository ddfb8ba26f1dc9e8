"""The messages that are sent over a room's socket."""

from enum import IntEnum
from typing import Any, Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from idiot.engine import EventData, RulesData, ViewData
from idiot.room.commands import Command, RoomCommand
from idiot.room.owning import OpenCommand
from idiot.room.types import (
    Claim,
    Face,
    Hat,
    Level,
    Notice,
    Reaction,
    Result,
    Settings,
    Stage,
)


class Close(IntEnum):
    """Why a socket was closed. A client should reconnect only if the code is below 4000."""

    RESTARTING = 1012
    TRY_LATER = 1013
    MALFORMED = 4400
    BAD_TOKEN = 4401
    LOCKED = 4403
    NO_ROOM = 4404
    REMOVED = 4410
    WRONG_PROTOCOL = 4426


class Message(Struct, frozen=True, tag_field="type"):
    pass


class Hello(Message, frozen=True, tag="hello", omit_defaults=True):
    """The first message. With no token, the socket watches."""

    protocol: int
    token: str | None = None
    language: str = "en"


class Ping(Message, frozen=True, tag="ping"):
    pass


class React(Command, frozen=True, tag="react"):
    """Show a reaction to everyone, from `player` or your first player."""

    reaction: Reaction
    player: str | None = None


class Nudge(Command, frozen=True, tag="nudge"):
    """Remind a person that the others are waiting for them."""

    player: str


class GetRecord(Command, frozen=True, tag="record"):
    """The result is `{"record": …}`, the record of finished game `number` or of the last one."""

    number: int | None = None


class GetHistory(Command, frozen=True, tag="history"):
    """The result is a Board, with the latest games or those `before` that number."""

    before: int | None = None


class DeleteRoom(Command, frozen=True, tag="delete_room"):
    """Owner: delete the room and all that it holds."""


class Finisher(Struct, frozen=True):
    """`level` is the weakest that a bot had. `helped` is true after a hint or an undo."""

    player: str
    name: str
    bot: bool
    seat: int
    level: Level | None
    face: Face | None
    helped: bool


class FinishedGame(Struct, frozen=True):
    """`ended` is in seconds since 1970. `places` is the order of going out, with the idiot last."""

    number: int
    game: int
    ended: float
    places: list[Finisher]
    hat: Hat
    deal: str


class Tally(Struct, frozen=True):
    """One player's hats and games. `hat` is the last hat that the player wore."""

    player: str
    name: str
    hats: int
    games: int
    hat: Hat | None


class Board(Struct, frozen=True):
    """The room's tallies, and up to 50 finished games with the latest first."""

    tonight: list[Tally]
    all_time: list[Tally]
    games: list[FinishedGame]


class GetLog(Command, frozen=True, tag="log"):
    """The result is a Log."""


class Log(Struct, frozen=True):
    """All the events of the current game, up to the room's `step`."""

    step: int
    events: list[EventData]


# Queries change nothing, so they are not saved and do not raise the room's version.
Query: TypeAlias = React | Nudge | GetRecord | GetLog | GetHistory
ClientMessage: TypeAlias = Hello | Ping | RoomCommand | Query | DeleteRoom


class PlayerInfo(Struct, frozen=True):
    """A person or a bot. No two in a room have the same `name`."""

    id: str
    name: str
    colour: int
    bot: Level | None
    face: Face | None
    seat: int | None
    away: bool
    stand_in: bool
    left: bool
    hat: Hat | None
    losses: int
    sitting_out: bool


class Removed(Struct, frozen=True):
    """Someone whom the host can let back."""

    id: str
    name: str
    kept_out: bool


class Clock(Struct, frozen=True):
    """A bot will move for `player` in `seconds` from when this was sent."""

    player: str
    kind: Literal["turn_timer", "stand_in"]
    seconds: float


class RoomInfo(Struct, frozen=True):
    """The room as everyone sees it. `seats` holds the player id for each seat of the views."""

    code: str
    stage: Stage
    game: int
    host: str | None
    players: list[PlayerInfo]
    seats: list[str]
    rules: RulesData
    preset: str | None
    settings: Settings
    paused: bool
    lapsed: bool
    anyone_may: list[OpenCommand]
    dealt_in: list[str]
    hints: bool
    can_undo: bool
    can_skip: bool
    clocks: list[Clock]
    claims: list[Claim]
    board: list[Result]
    watchers: int
    can_redo: bool
    can_take_back: str | None
    owner: str | None
    removed: tuple[Removed, ...]
    daily: str | None
    challenge: str | None
    idle_days: float | None
    left_with: tuple[str, ...]


class StateMessage(Message, frozen=True, tag="state"):
    """Sent after hello, after each change, and when someone comes or goes.

    `log_restarted` is true if `events` do not follow on from the last state's, as after an undo.
    """

    version: int
    step: int
    you: list[str]
    room: RoomInfo
    views: list[ViewData]
    events: list[EventData]
    log_restarted: bool
    notices: list[Notice]
    claiming: str | None
    lost: tuple[str, ...]


class Done(Message, frozen=True, tag="done"):
    id: str
    version: int
    result: dict[str, Any] | UnsetType = UNSET


class Refused(Message, frozen=True, tag="refused"):
    """A refusal, also the body of every HTTP error. `id` is null if there was no command."""

    id: str | None
    code: str
    args: dict[str, Any]
    message: str


class Pong(Message, frozen=True, tag="pong"):
    pass


class Reacted(Message, frozen=True, tag="reacted"):
    player: str
    reaction: Reaction


class Nudged(Message, frozen=True, tag="nudged"):
    player: str
    by: str


ServerMessage: TypeAlias = StateMessage | Done | Refused | Pong | Reacted | Nudged
