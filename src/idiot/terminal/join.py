"""`idiot join`: getting a seat in a room, keeping it, and getting it back."""

import asyncio
from contextlib import suppress

from idiot import client
from idiot.bots.outside import WatchedBot
from idiot.client import Address, Connection, Refusal
from idiot.engine import Rules
from idiot.room import commands
from idiot.terminal.keyboard import Interrupted, at_keyboard, keyboard_for
from idiot.terminal.output import Output
from idiot.terminal.saved_seats import SavedSeat, forget, keep, saved_seats
from idiot.terminal.table_screen import TableScreen

# Keep the token in these cases: the host can let it back, or it is how the device is kept out.
_WORTH_KEEPING = ("removed", "kept_out")


class OnlineSeat:
    def __init__(
        self, output: Output, address: Address, seat: SavedSeat, bot: WatchedBot | None
    ) -> None:
        self._output, self._address, self._seat, self._bot = output, address, seat, bot
        self._keyboard = keyboard_for(output)

    async def play(self, rules: Rules, secret: str | None) -> None:
        """Play until the player quits. If the address has no room, make one with these `rules`.

        `secret` is from a link that brings a seat from another device.
        """
        returning = self._seat.token is not None and secret is None
        with suppress(Interrupted):
            if not self._address.room:
                await self._create_room(rules)
            elif secret:
                await self._use_link(secret)
            elif not returning:
                await self._join()
            while await self._run_screen(returning):
                returning = False

    async def _run_screen(self, returning: bool) -> bool:
        """Run the screen. Returns True to run it again, with a seat taken back or a new one."""
        output, address, token = self._output, self._address, self._seat.token
        assert token
        link = await client.link_for_friends(address)
        screen = TableScreen(output, self._keyboard, address, token, self._bot, link)
        try:
            with suppress(asyncio.CancelledError):
                await screen.run()
        except Refusal as refusal:
            why, leaving = refusal.details.get("why"), screen.session and screen.session.leaving
            if why == "can_take_back":
                return await self._offer_to_take_back(token)
            if refusal.code not in ("bad_token", "removed") and not leaving:
                raise
            # An owner who has left comes back by their token.
            owner = screen.session and screen.session.room.hosting
            if why not in _WORTH_KEEPING and not owner:
                forget(address, self._seat)
            if returning and screen.session is None:
                await self._join()
                return True
            if not leaving:
                raise
            output.say(
                "terminal-delete.done" if refusal.code == "no_room" else "refused-removed",
                why=why or "left",
            )
        else:
            output.line()
            output.line(output.words("terminal-come-back", link=address.link))
        return False

    async def _create_room(self, rules: Rules) -> None:
        base, seat = self._address.base, self._seat
        made = await client.create_room(base, seat.name, rules=rules.to_dict(), key=seat.key)
        self._address = Address(base, made.room)
        self._keep_token(made.token)

    async def _use_link(self, secret: str) -> None:
        admission = await client.use_seat_link(self._address, secret)
        async with Connection(self._address, admission.token) as connection:
            state = await connection.until()
        names = (player.name for player in state.room.players if player.id in state.you)
        self._seat = SavedSeat(next(names, self._seat.name), self._seat.bot)
        self._keep_token(admission.token)

    async def _join(self) -> None:
        address, before = self._address, self._seat
        tokens = (seat.token for seat in (before, *saved_seats(address)))
        earlier = next(filter(None, tokens), None)
        absent = await self._absent_namesake()
        if before.token:
            self._seat = SavedSeat(before.name, before.bot)
        else:
            # Save the key first, so that a retry after a lost answer does not take a second seat.
            keep(address, before)
        ask, who = (client.claim_seat, absent) if absent else (client.join_room, before.name)
        self._keep_token((await ask(address, who, key=self._seat.key, earlier_token=earlier)).token)

    async def _absent_namesake(self) -> str | None:
        """The id of a player of this name who is away, if the person here says that it is them."""
        if self._bot or not at_keyboard():
            return None
        room, name = await client.preview_room(self._address), self._seat.name
        player = next((p for p in room.absent if p.name.casefold() == name.casefold()), None)
        if player is None:
            return None
        self._output.say("terminal-claim", "bold", name=player.name)
        if not room.can_answer:
            self._output.say("terminal-claim.nobody")
        return player.id if await self._keyboard.confirm() else None

    async def _offer_to_take_back(self, token: str) -> bool:
        self._output.say("refused-removed", "bold", why="can_take_back")
        self._output.say("terminal-take-back")
        if not await self._keyboard.confirm():
            return False
        async with Connection(self._address, token) as connection:
            await connection.send(commands.TakeBackSeat)
        return True

    def _keep_token(self, token: str) -> None:
        self._seat.token = token
        keep(self._address, self._seat)
