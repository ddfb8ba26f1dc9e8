"""The results of hints and reviews."""

from dataclasses import dataclass
from typing import Literal

from idiot.engine import RANK_NAMES, Cards, Move
from idiot.engine.printable import Printable

ReasonCode = Literal[
    "only_move", "close", "did_better",
    "goes_out", "burns", "face_up_cannot", "hand_cannot", "other_picks_up", "less_stuck",
    "shuts_out", "saves", "holds_back", "lowest", "together", "avoids_pile",
    "collects", "pile_worth_having", "pile_matches", "breaks_circle",
    "best_face_up", "keeps_one", "already_best", "stacks",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Reason(Printable):
    """Why a move is advised. `str(reason)` is a sentence in English."""

    code: ReasonCode
    rank: int | None = None
    count: int | None = None

    @property
    def args(self) -> dict[str, str | int]:
        """The arguments of the Fluent message `reason-CODE`."""
        rank = {} if self.rank is None else {"rank": RANK_NAMES[self.rank]}
        return {**rank, **({} if self.count is None else {"count": self.count})}


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    chance: float
    """The chance, from 0 to 1, of ending as the idiot if the seat then follows the hints.

    It uses only what the seat can know, against the named opponents or else equally strong ones.
    A move that cannot be told apart from the advised one has exactly its chance.
    """
    error: float
    """Half the width of the chance's 95% interval, from sampling alone."""


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    choices: tuple[Choice, ...]
    """Every legal move: the suggested one, and then the rest by chance."""
    reason: Reason = Reason("close")
    steps: tuple[Move, ...] = ()
    """In the swap, the moves that reach the advised layout. Empty if the seat has it already."""
    layout: Cards = ()
    """In the swap, the seat's face-up cards after `steps`."""


@dataclass(frozen=True, slots=True)
class Outlook:
    after: int
    """How many of the game's moves had been made."""
    chances: tuple[float, ...]
    """Each seat's chance of the hat: its hint's at its turn, and then that of the move made."""


@dataclass(frozen=True, slots=True)
class Mistake:
    seat: int
    number: int
    """The move's number in the game, counting from 1."""
    played: Choice
    better: Choice
    cost: float
    """What the move added to the chance of ending as the idiot."""
    error: float
    """Half the width of the cost's 95% interval."""
    reason: Reason = Reason("did_better")
    """The reason for the better move."""
    layout: Cards = ()
    """For a mistake in the swap, the face-up cards that the better move leads to."""
    choices: tuple[Choice, ...] = ()
    """Every move that the seat had, as its hint would have listed them."""


@dataclass(frozen=True, slots=True)
class Review:
    outlook: tuple[Outlook, ...]
    mistakes: tuple[Mistake, ...]
    """At most three for each seat, costliest first."""
