"""All that the terminal needs to show a table, wherever the game is being played."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from idiot.bots.built_in import ALL_NAMES
from idiot.engine import Cards, Seat, View

# A record may come from anywhere, and its names have no limit.
_LONGEST_NAME = 60


class Player(NamedTuple):
    name: str
    bot: str | None = None
    hat: str | None = None
    losses: int = 0
    away: bool = False
    stand_in: bool = False


class TableView(NamedTuple):
    view: View
    players: Sequence[Player]
    """The players, by seat."""
    title: str = ""
    revealed: Sequence[Seat] = ()
    """In a replay, every seat's hidden cards."""

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def is_out(self, seat: int) -> bool:
        """A player who has laid a last card is in until the turn is over."""
        cards = self.view.seats[seat]
        return not (cards.hand_count or cards.up or cards.down_count or seat in self.view.awaited)

    def hidden_up(self, seat: int) -> int:
        """How many of a seat's face-up cards a private swap hides."""
        return self.view.hidden_up[seat] if self.view.hidden_up and not self.revealed else 0

    def up(self, seat: int) -> Cards:
        return self.revealed[seat].up if self.revealed else self.view.seats[seat].up


def players_named(names: Sequence[str], bots: Sequence[str | None] = ()) -> list[Player]:
    return [Player(name[:_LONGEST_NAME], bot) for name, bot in zip_longest(names, bots)]


def levels_of(players: Sequence[Player]) -> list[str | None]:
    """Each seat's level for the coach. None, for a person or an unknown bot, means an equal."""
    return [player.bot if player.bot in ALL_NAMES else None for player in players]


def may_jump_in(view: View) -> bool:
    return view.phase == "play" and view.seat != view.turn and bool(view.moves)
