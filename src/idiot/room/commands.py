"""What a device can ask of a room. These are sent as they are over the socket."""

from typing import Annotated, Any, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from idiot.room.types import Face, HatRule, Level, Seconds, Speed

CommandId: TypeAlias = Annotated[str, Meta(min_length=1, max_length=128)]


class Command(Struct, frozen=True, tag_field="type", omit_defaults=True):
    id: CommandId


class Move(Command, frozen=True, tag="move"):
    """Play for one of your seats. `seat` is needed only if you have several.

    With `ready`, `opens_with` is the first rank that you would open with.
    """

    step: int
    move: Annotated[str, Meta(max_length=400)]
    seat: int | None = None
    opens_with: Annotated[str, Meta(max_length=8)] | None = None


class Unready(Command, frozen=True, tag="unready"):
    """Take back `ready`, while someone else is still swapping."""

    seat: int | None = None


class Undo(Command, frozen=True, tag="undo"):
    """Take back your last move and all since, if you are the only person at the table.

    Among people, the room's `can_take_back` says who may.
    """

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


class SetFace(Command, frozen=True, tag="set_face"):
    player: str
    face: Face | None


class SitOut(Command, frozen=True, tag="sit_out"):
    """One of yours or, for the host, anyone is left out of the next deals, or dealt in again."""

    player: str
    out: bool


class WithdrawClaim(Command, frozen=True, tag="withdraw_claim"):
    """Stop asking for a seat."""


class TakeBackSeat(Command, frozen=True, tag="take_back_seat"):
    """From a token whose seat has moved to another device."""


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
    """Host: send a person or a bot away. With `keep_out`, their device cannot come in again."""

    player: str
    keep_out: bool = False


class LetBack(Command, frozen=True, tag="let_back"):
    """Host: someone who was removed is back as they were, on the device that they had."""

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
    slow: bool | UnsetType = UNSET
    take_backs: bool | UnsetType = UNSET
    names_frozen: bool | UnsetType = UNSET
    reactions: bool | UnsetType = UNSET


class MakeHost(Command, frozen=True, tag="make_host"):
    """The owner gives the room away. Any other host passes on the role, until the owner is back."""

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
    | CallGame | Abandon | Unready | SetFace | SitOut | WithdrawClaim | TakeBackSeat | LetBack
)  # fmt: skip
