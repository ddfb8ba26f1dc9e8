"""The bodies of HTTP requests and of their answers."""

from datetime import date
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct, field

from idiot.engine import MAX_PLAYERS, MIN_PLAYERS, EventData, MoveData, Phase, RulesData, ViewData
from idiot.protocol.socket import FinishedGame
from idiot.room.types import Face, Level, RulesName, Settings, Stage

Key: TypeAlias = Annotated[str, Meta(min_length=1, max_length=128)]
PlayerCount: TypeAlias = Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
BusyReason: TypeAlias = Literal["busy"]


class CreateRequest(Struct, frozen=True, omit_defaults=True):
    """POST api/rooms, answered with an Admission."""

    name: str
    key: Key | None = None
    bots: Annotated[list[Level], Meta(max_length=MAX_PLAYERS - 1)] = field(default_factory=list)
    rules: dict[str, Any] = field(default_factory=dict)
    settings: Settings = Settings()
    face: Face | None = None
    daily: date | None = None
    rules_name: RulesName | None = None
    deal: Annotated[str, Meta(min_length=1, max_length=1000)] | None = None
    seat: Annotated[int, Meta(ge=0)] = 0


class JoinRequest(Struct, frozen=True, omit_defaults=True):
    """POST api/rooms/{room}/join, answered with an Admission."""

    name: str
    key: Key | None = None
    token: str | None = None
    face: Face | None = None


class ClaimRequest(Struct, frozen=True, omit_defaults=True):
    """POST api/rooms/{room}/claim, answered with an Admission that waits for the host."""

    player: str
    key: Key | None = None
    token: str | None = None


class WatchRequest(Struct, frozen=True, omit_defaults=True):
    """POST api/rooms/{room}/watch, answered with an Admission that still works after a lock."""

    key: Key | None = None
    token: str | None = None


class SeatLinkRequest(Struct, frozen=True, omit_defaults=True):
    """POST api/rooms/{room}/link, answered with a SeatLink for `player`, or all the token's."""

    token: str
    player: str | None = None


class SeatLink(Struct, frozen=True):
    """A secret that moves a seat. POST it to api/rooms/{room}/invite for links and QR codes."""

    secret: Annotated[str, Meta(pattern=r"^[\w-]{1,64}$")]


class ResumeRequest(Struct, frozen=True, omit_defaults=True):
    """POST api/rooms/{room}/resume, with a SeatLink's secret. Answered with an Admission."""

    secret: str
    key: Key | None = None
    token: str | None = None


class StatusRequest(Struct, frozen=True):
    """POST api/rooms/{room}/status, answered with a Status."""

    token: str


class Status(Struct, frozen=True):
    """A room's summary, for a device's list of rooms. Asking does not make a player present."""

    room: str
    stage: Stage
    names: list[str]
    waiting_for: list[str]
    your_turn: bool
    slow: bool
    daily: str | None
    challenge: str | None
    you: dict[str, str]
    bots: list[Level]
    dealt: int
    solo: bool


class OwnGamesRequest(Struct, frozen=True, omit_defaults=True):
    """POST api/rooms/{room}/games, answered with OwnGames."""

    token: str
    after: Annotated[int, Meta(ge=0)] = 0
    finish: bool = False


class OwnGame(Struct, frozen=True):
    """`yours` has the ids of the token's players who were in it."""

    game: FinishedGame
    yours: list[str]
    record: dict[str, Any]


class OwnGames(Struct, frozen=True):
    """The token's games up to number `through`, of the room's `finished` games."""

    games: list[OwnGame]
    through: int
    finished: int
    struck: list[int]
    """The deals, among all the token's games, that have been struck from the board."""
    names: dict[str, str]
    """The present name of everyone who was in any of the token's games, by id."""
    daily: str | None = None
    """The date of the deal, if the room is for a daily one."""


class ExportRequest(Struct, frozen=True, omit_defaults=True):
    """POST api/rooms/{room}/export, answered with a spreadsheet. Its times are local ones."""

    token: str
    language: str = "en"
    minutes_east: Annotated[int, Meta(ge=-1440, le=1440)] = 0
    time_zone: Annotated[str, Meta(max_length=64)] = ""


class Admission(Struct, frozen=True):
    room: str
    token: str


class Absentee(Struct, frozen=True):
    id: str
    name: str


class RoomPreview(Struct, frozen=True):
    """GET api/rooms/{room}: what someone who has only the code may know."""

    room: str
    stage: Stage
    locked: bool
    full: bool
    host: str | None
    absent: list[Absentee]
    present: list[str]
    can_answer: bool


class Link(Struct, frozen=True):
    """`qr` is an SVG image as a data: URL. `interface` names a network adapter."""

    url: str
    qr: str
    interface: str | None


class Invitation(Struct, frozen=True):
    """GET api/rooms/{room}/invite. The likeliest link comes first."""

    links: list[Link]
    reachable: bool
    can_open: bool


class Address(Struct, frozen=True):
    """GET api/address: the base address that another device can reach, if there is one."""

    url: str | None


class RulesOption(Struct, frozen=True):
    """A house rule and every value that it can take, the default first."""

    name: str
    values: list[str | int | bool]


class RulesCatalogue(Struct, frozen=True):
    """GET api/rules."""

    presets: dict[str, RulesData]
    options: list[RulesOption]
    powers: list[str]
    ranks: list[str]


class CheckRequest(Struct, frozen=True, omit_defaults=True):
    """POST api/rules/check, answered with CheckedRules."""

    rules: dict[str, Any]
    players: PlayerCount | None = None
    language: str = "en"


class Section(Struct, frozen=True):
    title: str
    paragraphs: list[str]


class CheckedRules(Struct, frozen=True):
    """The answer to POST api/rules/check, and to POST api/rules/file?players=&language=."""

    rules: RulesData
    preset: str | None
    toml: str
    rulebook: list[Section]
    base: str
    """The nearest preset."""
    differences: list[str]
    """How the rules differ from `base`, in sentences."""


class Frame(Struct, frozen=True):
    """The table after one move, and what happened in that move."""

    view: ViewData
    events: list[EventData]


class LessonRequest(Struct, frozen=True, omit_defaults=True):
    """POST api/lesson, with the learner's moves so far. Answered with a Lesson."""

    moves: list[str] = field(default_factory=list)


class Lesson(Struct, frozen=True):
    """What followed the learner's last move, and the `topic` and `move` that come next."""

    frames: list[Frame]
    topic: str | None
    move: str | None
    parts: MoveData | None
    steps: int


class ExerciseList(Struct, frozen=True):
    """GET api/exercises: the ids of the lessons, and of each grade's puzzles, easiest first."""

    lessons: list[str]
    grades: list[list[str]]


class Retry(Struct, frozen=True):
    """A position to play on from as `seat`. `bots` is a record's: Hard plays for a person."""

    position: dict[str, Any]
    rules: dict[str, Any]
    seat: Annotated[int, Meta(ge=0)]
    bots: Annotated[list[str | None], Meta(max_length=MAX_PLAYERS)]


class Turn(Struct, frozen=True):
    seat: int
    move: str


class ExerciseRequest(Struct, frozen=True, omit_defaults=True):
    """POST api/exercises, answered with an Exercise. `exercise` is an id, a date or a Retry.

    After every seat's `moves` so far comes the player's `move` or, with `advance`, the service's.
    """

    exercise: str | Retry
    moves: list[Turn] = field(default_factory=list)
    move: str | None = None
    advance: bool = False


class Advice(Struct, frozen=True):
    """The player's best move, what it does, and how many `moves` they need to get out first."""

    move: MoveData
    idea: Literal["out", "pickup", "burn", "reset", "split", "block", "lead"] | None
    moves: int | None


class Exercise(Frame, frozen=True):
    """`events` are those of the move that was `made`, or of all the moves if none was."""

    id: str | None
    made: Turn | None
    verdict: Literal["met", "missed"] | None
    over: bool
    advice: Advice | None


class HintRequest(Struct, frozen=True, omit_defaults=True):
    """POST api/rooms/{room}/hint, answered with a Hint."""

    token: str
    seat: int | None = None


class GameRequest(Struct, frozen=True):
    """POST api/rooms/{room}/replay or /review, for the finished game of this `number`."""

    token: str
    number: int


class Estimate(Struct, frozen=True):
    """The `chance` of ending as the idiot after `move`, give or take `error`."""

    move: str
    parts: MoveData
    chance: float
    error: float


class Reason(Struct, frozen=True):
    """Why a move is advised: the message `reason-CODE`, and its arguments."""

    code: str
    args: dict[str, str | int]


class Hint(Struct, frozen=True, omit_defaults=True):
    """If `excuse` is set, no search ran: the move is `tactician`'s and `choices` is empty.

    In the swap, `steps` are the moves that lead to the advised face-up cards, `layout`. `parts` has
    those steps, or else `move`, as structured data. `opponents` has each seat's bot, or null for a
    person, who is assumed to play equally well.
    """

    move: str
    parts: list[MoveData]
    choices: list[Estimate]
    excuse: BusyReason | None
    reason: Reason | None = None
    steps: list[str] = field(default_factory=list)
    layout: list[str] = field(default_factory=list)
    opponents: list[Level | None] = field(default_factory=list)


class Hidden(Struct, frozen=True):
    """The cards of one seat that a spectator cannot see."""

    hand: list[str]
    down: list[str]


class OpenFrame(Frame, frozen=True):
    """A spectator's frame, with every seat's hidden cards."""

    hidden: list[Hidden]


class Replay(Struct, frozen=True):
    """The answer to POST api/records/replay?first=, whose body is a record file."""

    names: list[str]
    bots: list[str | None]
    faces: list[str | None]
    hat: str | None
    rules_name: str | None
    last: int
    frames: list[OpenFrame]


class Outlook(Struct, frozen=True):
    """Each seat's chance of the hat after `after` moves, judged by what that seat could know."""

    after: int
    chances: list[float]


class Mistake(Struct, frozen=True, omit_defaults=True):
    """The game's move `number`, counting from 1, the `position` before it, and a better move."""

    number: int
    phase: Phase
    played: Estimate
    better: Estimate
    position: dict[str, Any]
    choices: list[Estimate]
    reason: Reason | None = None
    layout: list[str] = field(default_factory=list)


class Review(Struct, frozen=True):
    """The answer to POST api/records/review. It is empty if `excuse` is set."""

    outlook: list[Outlook]
    mistakes: list[Mistake]
    excuse: BusyReason | None
    next: int | None
    """The `first` of the next part, if the game goes on after this one."""
