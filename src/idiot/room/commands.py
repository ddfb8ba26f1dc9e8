"""What a device can ask of a room. These are sent as they are over the socket."""

from typing import Annotated, Any, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from idiot.room.types import HatRule, Level, Seconds, Speed

CommandId: TypeAlias = Annotated[str, Meta(min_length=1, max_length=128)]


class Command(Struct, frozen=True, tag_field="type", omit_defaults=True):
    id: CommandId


class Move(Command, frozen=True, tag="move"):
    """Play for one of your seats. `seat` is needed only if you have several."""

    step: int
    move: Annotated[str, Meta(max_length=400)]
    seat: int | None = None


class Undo(Command, frozen=True, tag="undo"):
    """Take back your last move and all since, if you are the only person at the table."""

    step: int | None = None


class Redo(Command, frozen=True, tag="redo"):
    """Make again the moves that the last undo took back."""

    step: int | None = None


class Skip(Command, frozen=True, tag="skip"):
    """Have the bots finish at once, when no person is still in."""


class AddPlayer(Command, frozen=True, tag="add_player"):
    """Seat another person on this device. The result is `{"player": id}`."""

    name: str


class Rename(Command, frozen=True, tag="rename"):
    player: str
    name: str


class Leave(Command, frozen=True, tag="leave"):
    """One of your players leaves or, with no `player`, all of them."""

    player: str | None = None


class Start(Command, frozen=True, tag="start"):
    """Host: deal. With `afresh`, a game in progress is abandoned first."""

    afresh: bool = False


class AddBot(Command, frozen=True, tag="add_bot"):
    """Host. The result is `{"player": id}`."""

    bot: Level


class SetBot(Command, frozen=True, tag="set_bot"):
    """Host: change a bot's level, also during a game."""

    player: str
    bot: Level


class Remove(Command, frozen=True, tag="remove"):
    """Host: send a person or a bot away."""

    player: str


class Order(Command, frozen=True, tag="order"):
    """Host: the seating of the next deal, as the ids of all who have not left."""

    players: list[str]


class SetRules(Command, frozen=True, tag="set_rules"):
    """Host: the house rules of the next deal, with the keys of a rules file."""

    rules: dict[str, Any]


class Configure(Command, frozen=True, tag="configure"):
    """Host: change the settings that are given, and keep the others."""

    speed: Speed | UnsetType = UNSET
    hat: HatRule | UnsetType = UNSET
    stand_in_after: Seconds | UnsetType = UNSET
    turn_timer: Seconds | UnsetType | None = UNSET
    hints: bool | UnsetType | None = UNSET
    locked: bool | UnsetType = UNSET


class MakeHost(Command, frozen=True, tag="make_host"):
    """Host: hand the role to another person."""

    player: str


class AnswerClaim(Command, frozen=True, tag="answer_claim"):
    """Host: give an absent player's seat to the device that asked for it, or refuse."""

    claim: str
    approve: bool


class PlayFor(Command, frozen=True, tag="play_for"):
    """Host: have a bot play the turn that this player owes."""

    step: int
    player: str


class Pause(Command, frozen=True, tag="pause"):
    """Host: stop moves, bots and clocks."""


class Resume(Command, frozen=True, tag="resume"):
    """Host: go on after a pause."""


class CallGame(Command, frozen=True, tag="call_game"):
    """Host: end the game now. Whoever has most cards is the idiot."""


class Abandon(Command, frozen=True, tag="abandon"):
    """Host: end the game with no idiot, and go back to the lobby."""


RoomCommand: TypeAlias = (
    Move | Undo | Redo | Skip | AddPlayer | Rename | Leave | Start | AddBot | SetBot | Remove
    | Order | SetRules | Configure | MakeHost | AnswerClaim | PlayFor | Pause | Resume
    | CallGame | Abandon
)  # fmt: skip
