"""The commands that a device can send to a room over its socket."""

from typing import Annotated, Any, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from idiot.room.types import Face, HatRule, Level, RulesName, Seconds, Speed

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
    """Stop being ready, while someone else is still swapping."""

    seat: int | None = None


class Undo(Command, frozen=True, tag="undo"):
    """Undo your last move and every later one, if you are the only person in the game.

    With other people playing, the room's `can_take_back` names the player who may undo.
    """

    step: int | None = None


class Redo(Command, frozen=True, tag="redo"):
    """Replay the moves that the last undo removed."""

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
    """Leave a player out of later deals, or deal them in again. The host may name anyone."""

    player: str
    out: bool


class WithdrawClaim(Command, frozen=True, tag="withdraw_claim"):
    """Stop asking for a seat."""


class TakeBackSeat(Command, frozen=True, tag="take_back_seat"):
    """From a token that has lost a seat: take back that `player`, or else all that it has lost."""

    player: str | None = None


class ClaimSeat(Command, frozen=True, tag="claim_seat"):
    """Ask for an absent player's seat, to share this device with them."""

    player: str


class Leave(Command, frozen=True, tag="leave"):
    """One of your players leaves or, with no `player`, all of them."""

    player: str | None = None


class Start(Command, frozen=True, tag="start"):
    """Host, or see `anyone_may`: deal. With `afresh`, a game in progress is abandoned first."""

    afresh: bool = False


class AddBot(Command, frozen=True, tag="add_bot"):
    """Host: add a bot. The result is `{"player": id}`."""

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
    """Host: restore a removed player, on the device that they had."""

    player: str


class Order(Command, frozen=True, tag="order"):
    """Host: set the seating for the next deal, as the ids of all players who have not left."""

    players: list[str]


class SetRules(Command, frozen=True, tag="set_rules"):
    """Host: set the house rules for the next deal, with the keys of a rules file."""

    rules: dict[str, Any]
    name: RulesName | None = None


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
    """Host: give the room to another person."""

    player: str


class AnswerClaim(Command, frozen=True, tag="answer_claim"):
    """Host: say yes or no to a device that asks for a seat, or to add a new name."""

    claim: str
    approve: bool


class PlayFor(Command, frozen=True, tag="play_for"):
    """Host: have a bot play this player's current turn."""

    step: int
    player: str


class Pause(Command, frozen=True, tag="pause"):
    """Host: stop moves, bots and clocks."""


class Resume(Command, frozen=True, tag="resume"):
    """Host, or see `anyone_may`: go on after a pause."""


class CallGame(Command, frozen=True, tag="call_game"):
    """Host: end the game now. Whoever has most cards is the idiot."""


class Abandon(Command, frozen=True, tag="abandon"):
    """Host: end the game with no idiot, and go back to the lobby."""


class Strike(Command, frozen=True, tag="strike"):
    """Host: strike one of the last 50 finished games from the board."""

    number: int


RoomCommand: TypeAlias = (
    Move | Undo | Redo | Skip | AddPlayer | Rename | Leave | Start | AddBot | SetBot | Remove
    | Order | SetRules | Configure | MakeHost | AnswerClaim | PlayFor | Pause | Resume
    | CallGame | Abandon | Unready | SetFace | SitOut | WithdrawClaim | TakeBackSeat | LetBack
    | ClaimSeat | Strike
)  # fmt: skip
