"""`idiot play`: people at one keyboard, and bots."""

import asyncio
from contextlib import suppress

from idiot.terminal.keyboard import keyboard_for
from idiot.terminal.local_game import local_game
from idiot.terminal.output import Output
from idiot.terminal.saved_games import SavedGame
from idiot.terminal.table_screen import TableScreen


async def play_locally(output: Output, saved: SavedGame, seed: int | None, pause: float) -> None:
    """Play until someone quits, presses Ctrl-C or ends the input, and then save the game."""
    async with local_game(saved, seed, pause) as local:
        output.say("terminal-welcome", "bold")
        screen = TableScreen(output, keyboard_for(output), local, local.token)
        with suppress(asyncio.CancelledError):
            await screen.run()
        output.line()
        if screen.session and await screen.session.save_local_game():
            playing = screen.session.room.playing
            output.say("terminal-saved" if playing else "terminal-recorded")
            output.line(str(local.saved.path), "dim")
