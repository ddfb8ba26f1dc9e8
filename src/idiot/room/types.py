"""The types that a room shares with the protocol."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

MAX_NAME = 24

# The weakest comes first.
Level: TypeAlias = Literal[
    "random", "beginner", "burner", "lowest", "hoarder", "tactician", "dozer", "counter", "expert"
]
Hat: TypeAlias = Literal[
    "jester", "dunce", "propeller", "viking", "chicken", "teapot", "pirate", "wizard"
]
Face: TypeAlias = Literal[
    "fox", "owl", "frog", "cat", "bear", "rabbit",
    "sheep", "dragon", "penguin", "pig", "mouse", "badger",
]  # fmt: skip
Reaction: TypeAlias = Literal["clap", "laugh", "wow", "oops", "think", "fire", "heart", "hat"]
Speed: TypeAlias = Literal["slow", "normal", "fast"]
HatRule: TypeAlias = Literal["passes", "stays"]
Stage: TypeAlias = Literal["lobby", "playing", "over"]
NoticeKind: TypeAlias = Literal[
    "joined", "left", "removed", "new_host", "stand_in", "returned", "played_for", "timed_out",
    "claimed", "reclaimed", "paused", "resumed", "abandoned", "undone", "skipped", "crowned",
    "redone", "unready", "sat_out", "sat_in", "taken_back", "let_back", "struck", "bot_failed",
]  # fmt: skip
# Why a device is no longer a member of the room.
DepartureReason: TypeAlias = Literal[
    "left", "removed", "kept_out", "moved", "taken_back", "refused", "replaced", "withdrawn",
    "woke", "expired", "gone",
]  # fmt: skip

RulesName: TypeAlias = Annotated[str, Meta(max_length=60)]
Seconds: TypeAlias = Annotated[int, Meta(ge=1, le=3600)]


class Settings(Struct, frozen=True):
    """The host's choices for the room, apart from the house rules."""

    speed: Speed = "normal"
    hat: HatRule = "passes"
    stand_in_after: Seconds = 60
    turn_timer: Seconds | None = None
    hints: bool | None = None
    locked: bool = False
    slow: bool = False
    """True for a game played over days, in which no bot stands in and no timer runs."""
    take_backs: bool = False
    names_frozen: bool = False
    reactions: bool = True


class Notice(Struct, frozen=True):
    """Something that happened in the room, as opposed to an event of the game."""

    kind: NoticeKind
    player: str | None = None
    name: str | None = None


class Result(Struct, frozen=True):
    """One finished game on the board. It keeps the idiot's name, as the player may leave."""

    game: int
    player: str
    name: str
    hat: Hat
    number: int = 0
    """The game's number among finished games. `game` also counts abandoned ones."""


class Claim(Struct, frozen=True):
    """A device asks for an absent `player`'s seat or, with a `name`, to add that player."""

    id: str
    player: str
    name: str | None = None
    face: Face | None = None
    at: float = 0
