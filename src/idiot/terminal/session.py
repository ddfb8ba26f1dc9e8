"""Everything that a typed command can use."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from idiot.client import Address, Connection, Refusal
from idiot.engine import RANK_NAMES, Move
from idiot.engine.rules import calling_order
from idiot.protocol.socket import Done
from idiot.room import commands
from idiot.terminal.card_words import read_cards
from idiot.terminal.local_game import LocalGame
from idiot.terminal.output import Output
from idiot.terminal.phrases import Phrase
from idiot.terminal.room_display import RoomDisplay
from idiot.terminal.room_state import RoomState
from idiot.terminal.saved_games import SavedGame


@dataclass
class Session:
    output: Output
    connection: Connection
    room: RoomState
    display: RoomDisplay
    location: Address | LocalGame
    token: str
    leaving: bool = False
    """True once the player has asked to leave, so that a closed socket is not an error."""
    last_saved: SavedGame | None = None
    _save_failed: bool = False

    @property
    def local(self) -> LocalGame | None:
        return self.location if isinstance(self.location, LocalGame) else None

    @property
    def address(self) -> Address | None:
        return self.location if isinstance(self.location, Address) else None

    async def send(self, kind: type[commands.Command], **fields: Any) -> Done:
        """Send a command, and wait for the state that shows its outcome. Raises `Refusal`."""
        try:
            done = await self.connection.send(kind, **fields)
        except Refusal as refusal:
            if refusal.code == "stale" and "step" in fields:
                await self.connection.until(lambda state: state.step != fields["step"])
            raise
        await self.connection.until(lambda state: state.version >= done.version)
        return done

    def latest_name(self, player: str) -> str:
        """A player's name from the connection's state, which may be newer than `room`."""
        assert self.connection.state
        return next(p.name for p in self.connection.state.room.players if p.id == player)

    async def play(self, move: Move | str, seat: int | None, step: int) -> None:
        await self.send(commands.Move, step=step, move=str(move), seat=seat)

    async def play_typed(self, move: Move, phrase: Phrase) -> None:
        """Make the holder's move. Ready may name the first rank that they would open with."""
        room, seat = self.room, self.room.holder
        first = self._opens_with(phrase) if move.kind == "ready" else None
        named = None if first is None else RANK_NAMES[first]
        await self.send(
            commands.Move, step=room.state.step, move=str(move), seat=seat, opens_with=named
        )

    def _opens_with(self, phrase: Phrase) -> int | None:
        view = self.room.view
        if view is None or view.rules.opening != "call":
            return None
        order = calling_order(view.rules)
        if phrase.word == "ready" and phrase.rest:
            with suppress(ValueError):
                [card] = read_cards(phrase.rest).cards
                return order[order.index(card.rank)]
            raise Refusal("", self.output.words("terminal-ask.opens-with"))
        # A server makes forced passes itself, so being handed the keyboard would reveal that a
        # player holds the rank. Naming their first rank means that they get it only to play.
        if self.room.shared and self.address:
            return min((card.rank for card in view.hand), key=order.index, default=None)
        return None

    async def save_local_game(self) -> bool:
        """Save the game, and return True if that worked. A failure is reported only once."""
        assert self.local
        try:
            await self.local.save()
        except OSError as error:
            if not self._save_failed:
                self.say_not_saved(error)
            self._save_failed = True
        else:
            self._save_failed = False
        return not self._save_failed

    def say_not_saved(self, error: OSError) -> None:
        cause = f"{error.filename}: {error.strerror}"
        self.output.say("terminal-not-saved", "bold red", cause=cause)
