"""All that a room remembers. Its size does not grow with the length of a game or of a night."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct, field

from idiot.engine import State
from idiot.room.refusal import Refusal
from idiot.room.types import Claim, Face, Hat, Level, Result, Settings, Stage


class Player(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    colour: int
    device: str | None = None
    """The hash of the token that owns a person."""
    bot: Level | None = None
    face: Face | None = None
    stand_in: bool = False
    left: bool = False
    hat: Hat | None = None
    losses: int = 0


class StoredState:
    """The engine's state, in a class that msgspec does not know, so it is saved as a position."""

    __slots__ = ("state",)

    def __init__(self, state: State) -> None:
        self.state = state

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StoredState) and self.state == other.state


class Table(Struct, frozen=True, omit_defaults=True):
    """The game being played, or the one that has just ended."""

    stored: StoredState = field(name="layout")
    seats: tuple[str, ...]
    dealt_version: int
    dealt_step: int
    turn_since: float
    """When the players now awaited began to be."""
    moved_at: float
    linger: float = 0.0
    """Extra seconds that the last move needs to be seen."""
    jitter: float = 0.0
    """From 0 to 1, and secret: how long the next pause is."""
    played_for: tuple[str, ...] = field(default=(), name="covered")
    """People for whom a bot plays just this turn."""
    choices: int = 0
    """How many moves people have chosen, and so how many can be undone."""
    redos: int = 0
    """How many undos can be reversed."""
    paused: bool = False

    @property
    def state(self) -> State:
        return self.stored.state

    def awaited(self) -> list[str]:
        """The players who owe a move."""
        state = self.state
        if state.phase == "swap":
            return [id for id, seat in zip(self.seats, state.seats, strict=True) if not seat.ready]
        return [] if state.phase == "over" else [self.seats[state.turn]]


class Room(Struct, omit_defaults=True):
    """A room that has been handed out is never changed: a `Change` works on its own copy."""

    code: str
    rules: Mapping[str, Any]
    preset: str | None = None
    settings: Settings = Settings()
    version: int = 0
    step: int = 0
    games: int = 0
    last_id: int = 0
    players: tuple[Player, ...] = ()
    host: str | None = None
    table: Table | None = None
    board: tuple[Result, ...] = ()
    finished: tuple[int, int] | None = None
    """The first and last version of the last game that reached its end."""
    claims: tuple[tuple[str, Claim], ...] = ()
    """Each with the device that made it."""
    watchers: tuple[str, ...] = field(default=(), name="screens")
    """Devices that only watch."""
    gone: tuple[str, ...] = ()
    """The latest devices to have lost their last player, so that they can be told why."""

    @property
    def stage(self) -> Stage:
        if self.table is None:
            return "lobby"
        return "over" if self.table.state.phase == "over" else "playing"

    @property
    def staying(self) -> list[Player]:
        """Those who will be dealt into the next game."""
        return [player for player in self.players if not player.left]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.device]

    @property
    def seated(self) -> list[Player]:
        by_id = {player.id: player for player in self.players}
        return [by_id[id] for id in self.table.seats] if self.table else []

    def player(self, id: str) -> Player:
        for player in self.players:
            if player.id == id and not player.left:
                return player
        raise Refusal("no_player")

    def person(self, id: str) -> Player:
        player = self.player(id)
        if player.bot:
            raise Refusal("not_a_person")
        return player

    def owned_by(self, device: str | None) -> list[Player]:
        return [player for player in self.players if device and player.device == device]

    def seats_of(self, device: str | None) -> list[int]:
        return [seat for seat, p in enumerate(self.seated) if device and p.device == device]

    def claimed_by(self, device: str | None) -> str | None:
        return next((claim.player for owner, claim in self.claims if owner == device), None)

    def knows(self, device: str) -> bool:
        return bool(self.owned_by(device) or device in self.watchers or self.claimed_by(device))

    def playing(self) -> Table:
        if self.table is None or self.stage != "playing":
            raise Refusal("no_game")
        return self.table

    @property
    def one_person(self) -> bool:
        """Somebody is alone with bots."""
        at_table = self.seated if self.table else self.staying
        return sum(player.bot is None for player in at_table) == 1

    @property
    def hints(self) -> bool:
        return self.one_person if self.settings.hints is None else self.settings.hints

    @property
    def only_bots_in(self) -> bool:
        seats = self.table.state.seats if self.table else ()
        return not any(p.device and s.size for p, s in zip(self.seated, seats, strict=True))

    @property
    def can_undo(self) -> bool:
        return self._running and self.playing().choices > 0 and self.one_person

    @property
    def can_redo(self) -> bool:
        return self._running and self.playing().redos > 0 and self.one_person

    @property
    def can_skip(self) -> bool:
        return self._running and self.only_bots_in

    @property
    def _running(self) -> bool:
        return self.stage == "playing" and not self.playing().paused
