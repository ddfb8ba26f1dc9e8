"""All that a command at the table can use."""

from dataclasses import dataclass
from typing import Any

from idiot.client import Connection, Refusal
from idiot.engine import Move
from idiot.protocol.socket import Done
from idiot.room import commands
from idiot.terminal.local_game import LocalGame
from idiot.terminal.output import Output
from idiot.terminal.room_display import RoomDisplay
from idiot.terminal.room_state import RoomState
from idiot.terminal.saved_games import SavedGame


@dataclass
class Session:
    output: Output
    connection: Connection
    room: RoomState
    display: RoomDisplay
    local: LocalGame | None
    """None in a room that is joined over the network."""
    leaving: bool = False
    """The player has asked to go, so being sent away is no error."""
    last_saved: SavedGame | None = None
    _save_failed: bool = False

    async def send(self, kind: type[commands.Command], **fields: Any) -> Done:
        """Finishes only when the state that shows the outcome has come. Raises `Refusal`."""
        try:
            done = await self.connection.send(kind, **fields)
        except Refusal as refusal:
            if refusal.code == "stale":
                await self.connection.until(lambda state: state.step != fields["step"])
            raise
        await self.connection.until(lambda state: state.version >= done.version)
        return done

    async def play(self, move: Move | str, seat: int | None, step: int) -> None:
        await self.send(commands.Move, step=step, move=str(move), seat=seat)

    async def save_local_game(self) -> bool:
        """A full disk is reported once, and the game goes on."""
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
