"""All that a room remembers. Its size does not grow with the length of a game or of a night."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import Struct, field

from idiot.engine import State, legal_moves
from idiot.engine.rules import calling_order
from idiot.room.refusal import Refusal
from idiot.room.types import Claim, DepartureReason, Face, Hat, Level, Result, Settings, Stage


class EarlierDevice(Struct, frozen=True, omit_defaults=True):
    """A device that lost a seat, and may take it back before the time `until`."""

    device: str
    until: float


class Departure(Struct, frozen=True):
    device: str | None
    why: DepartureReason


class Player(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    colour: int
    device: str | None = None
    """The hash of the token that controls this person."""
    bot: Level | None = None
    face: Face | None = None
    stand_in: bool = False
    left: bool = False
    hat: Hat | None = None
    losses: int = 0
    sitting_out: bool = False
    links: tuple[str, ...] = ()
    """The hashes of the secrets that move this seat to whoever brings one."""
    moves: int = 0
    """How often the seat has changed device. A link that has been used is never made again."""
    earlier: tuple[EarlierDevice, ...] = ()
    """The devices that had this seat before, oldest first."""
    departure: Departure | None = None


class StoredState:
    """Wraps the engine's state, so that msgspec calls the hook that saves it as a position."""

    __slots__ = ("state",)

    def __init__(self, state: State) -> None:
        self.state = state

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StoredState) and self.state == other.state


class RoomGame(Struct, frozen=True, omit_defaults=True):
    """The game being played, or the one that has just ended."""

    stored: StoredState = field(name="layout")
    seats: tuple[str, ...]
    dealt_version: int
    dealt_step: int
    turn_since: float
    """When the wait for the currently awaited players began."""
    moved_at: float
    linger: float = 0.0
    """Extra seconds that the last move needs to be seen."""
    jitter: float = 0.0
    """A secret number from 0 to 1 that sets the length of the next pause."""
    played_for: tuple[str, ...] = field(default=(), name="covered")
    """People for whom a bot plays just this turn."""
    choices: int = 0
    """How many moves people have chosen, and so how many can be undone."""
    redos: int = 0
    """How many undos can be reversed."""
    hinted: tuple[str, ...] = ()
    """The players who have had a hint."""
    paused: bool = False
    lapsed: bool = False
    """True if the game is paused because it has stood for hours."""
    hands: Mapping[str, tuple[str, ...]] = {}
    """The devices that may see each person's hand: the one dealt it, and any that it chose."""
    opens_with: dict[str, int] = {}
    """The first rank that each player would open with, if they have said. It is secret."""
    ready_at: dict[str, float] = field(default_factory=dict, name="passed_at")
    """In the swap, when a player on each device last said ready."""
    undoable_by: str | None = field(default=None, name="can_take_back")
    """The player who made the last move, if it showed them no new card."""

    @property
    def state(self) -> State:
        return self.stored.state

    def is_held_by(self, player: Player) -> bool:
        """True if this person's device has their hand. If it has not, a bot plays for them."""
        return player.device in self.hands.get(player.id, ())

    def holds_back(self, seat: int) -> bool:
        """True if this player has said that they would not open with the rank being called."""
        state, first = self.state, self.opens_with.get(self.seats[seat])
        if state.phase != "opening" or state.forced or first is None or state.calling is None:
            return False
        order = calling_order(state.rules)
        return order.index(state.calling) < order.index(first)

    def passes_for(self, seat: int) -> bool:
        """True in the opening if this seat can only pass, or has already chosen to."""
        if self.state.phase != "opening":
            return False
        return self.holds_back(seat) or all(m.kind == "pass" for m in legal_moves(self.state, seat))

    def awaited(self) -> list[str]:
        """The ids of the players who must move."""
        return [self.seats[seat] for seat in self.state.awaited]


class Room(Struct, omit_defaults=True):
    """Treat a room as immutable. Only a `Change` modifies one, and it works on its own copy."""

    code: str
    rules: Mapping[str, Any]
    preset: str | None = None
    settings: Settings = Settings()
    version: int = 0
    step: int = 0
    games: int = 0
    last_id: int = 0
    players: tuple[Player, ...] = ()
    former: tuple[Player, ...] = ()
    """People who have left and have no seat in the game, kept so that they can return."""
    owner: str | None = None
    unattended: bool = False
    """True once the owner has been away for a while."""
    owner_link: str | None = None
    """The hash of a secret from the server's operator, which moves the owner's seat."""
    server_device: str | None = None
    """The device that opened the room, if that was on the computer that runs the server."""
    daily: str | None = None
    """The date whose daily deal this is."""
    challenge: str | None = None
    """The deal that this room was opened to deal again."""
    rules_name: str | None = None
    """What the family calls its rules, if they are no preset."""
    game: RoomGame | None = field(default=None, name="table")
    board: tuple[Result, ...] = ()
    struck: tuple[int, ...] = ()
    """The numbers of the finished games that the owner has struck from the board."""
    finished: tuple[int, int] | None = None
    """The first and last version of the last game that reached its end."""
    claims: tuple[tuple[str, Claim], ...] = ()
    """The pending claims, each with the device that made it."""
    watchers: tuple[str, ...] = field(default=(), name="screens")
    """Devices that only watch."""
    gone: dict[str, DepartureReason] = {}
    """The devices that most recently lost their membership, so that they can be told why."""

    @property
    def stage(self) -> Stage:
        if self.game is None:
            return "lobby"
        return "over" if self.game.state.phase == "over" else "playing"

    @property
    def fixed(self) -> str | None:
        """In a room for one set game, the text that its cards and its bots' choices follow from."""
        return self.daily or self.challenge

    @property
    def staying(self) -> list[Player]:
        return [player for player in self.players if not player.left]

    def dealt_in(self, away: Collection[str] = ()) -> list[Player]:
        """The players of the next game. Only those who are there are, except in a slow game."""
        absent = () if self.settings.slow else away
        return [p for p in self.staying if not p.sitting_out and p.id not in absent]

    @property
    def solo(self) -> bool:
        """True if only one person has ever been in the room."""
        return len(self.people) + len(self.departed) == 1

    @property
    def has_guests(self) -> bool:
        """True if the room's people are not all on one device."""
        return len({person.device for person in self.people}) > 1

    @property
    def departed(self) -> list[Player]:
        return [*self.former, *(p for p in self.players if p.left and not p.bot)]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.device]

    @property
    def seated(self) -> list[Player]:
        by_id = {player.id: player for player in self.players}
        return [by_id[id] for id in self.game.seats] if self.game else []

    @property
    def names(self) -> dict[str, str]:
        """Each player's present name, by id. Whatever shows a name looks it up here."""
        return {player.id: player.name for player in (*self.former, *self.players)}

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
        if self.game is None:
            return []
        own = {player.id for player in self.owned_by(device) if self.game.is_held_by(player)}
        return [seat for seat, id in enumerate(self.game.seats) if id in own]

    def asks_at_each_call(self, seat: int) -> bool:
        """True if this seat is asked in the opening even when it can only pass.

        A shared device that went only to those who hold the rank would show who is holding it back.
        """
        game = self.game
        if game is None or game.state.phase != "opening" or game.holds_back(seat):
            return False
        return len(self.seats_of(self.seated[seat].device)) > 1

    def bot_plays_for(self, person: Player) -> bool:
        game = self.playing()
        stood_in = person.stand_in and not self.settings.slow
        return stood_in or person.id in game.played_for or not game.is_held_by(person)

    def is_owners(self, device: str | None) -> bool:
        return self.has(device, self.owner)

    def has(self, device: str | None, id: str | None) -> bool:
        return any(player.id == id for player in self.owned_by(device))

    def lost_by(self, device: str | None, now: float) -> list[Player]:
        """The players whose seats this device can take back."""
        return [p for p in self.people for e in p.earlier if e.device == device and now < e.until]

    def claimed_by(self, device: str | None) -> str | None:
        return next((claim.player for owner, claim in self.claims if owner == device), None)

    def knows(self, device: str) -> bool:
        return bool(self.owned_by(device) or device in self.watchers or self.claimed_by(device))

    def playing(self) -> RoomGame:
        if self.game is None or self.stage != "playing":
            raise Refusal("no_game")
        return self.game

    @property
    def one_person(self) -> bool:
        """True if one person is playing alone with bots."""
        playing = self.seated if self.game else self.dealt_in()
        return sum(player.bot is None for player in playing) == 1

    @property
    def hints(self) -> bool:
        if self.fixed:
            return False
        return self.one_person if self.settings.hints is None else self.settings.hints

    @property
    def still_in(self) -> list[Player]:
        """The people who are playing their own cards, and are not out."""
        if (game := self.game) is None:
            return []
        out = game.state.out
        return [p for seat, p in enumerate(self.seated) if seat not in out and game.is_held_by(p)]

    @property
    def on_several_devices(self) -> bool:
        """True if the people in this game are not all on one device."""
        return len({player.device for player in self.seated if not player.bot}) > 1

    @property
    def can_undo(self) -> bool:
        return self._running and self.playing().choices > 0 and self.one_person and not self.fixed

    @property
    def undoable_by(self) -> str | None:
        """The player who may undo their last move even though other people are playing."""
        allowed = self._running and self.settings.take_backs and not self.fixed
        return self.playing().undoable_by if allowed else None

    @property
    def can_redo(self) -> bool:
        return self._running and self.playing().redos > 0 and self.one_person

    @property
    def can_skip(self) -> bool:
        return self._running and not self.still_in

    @property
    def _running(self) -> bool:
        return self.stage == "playing" and not self.playing().paused
