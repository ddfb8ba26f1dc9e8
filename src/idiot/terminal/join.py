"""`idiot join`: a seat in a room, played from the keyboard or by an outside bot."""

import asyncio

from idiot.bots.outside import WatchedBot
from idiot.client import Address, Refusal
from idiot.engine import Rules
from idiot.terminal.output import Output
from idiot.terminal.saved_seats import SavedSeat, admit, forget
from idiot.terminal.table_screen import TableScreen


async def play_online(
    output: Output, address: Address, seat: SavedSeat, rules: Rules, bot: WatchedBot | None
) -> None:
    """Take back `seat`, or else a new one, and play until the player quits."""
    returning = seat.token is not None
    address = await admit(address, seat, rules)
    screen = TableScreen(output, address, seat.token, bot)
    try:
        await screen.run()
    except Refusal as refusal:
        if refusal.code not in ("bad_token", "removed"):
            raise
        forget(address, seat)
        if returning and screen.session is None:
            await play_online(output, address, SavedSeat(seat.name, seat.bot), rules, bot)
        elif not (screen.session and screen.session.leaving):
            raise
    except asyncio.CancelledError:
        output.line()
        output.line(output.words("terminal-come-back", link=address.link))
        raise
    else:
        output.line(output.words("terminal-come-back", link=address.link))
