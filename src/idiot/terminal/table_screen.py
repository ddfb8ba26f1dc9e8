"""The one screen of `idiot play` and `idiot join`: states come in, and typed lines go out."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial

from idiot.bots.outside import WatchedBot
from idiot.client import (
    Address,
    Connection,
    EventLog,
    Offline,
    Online,
    Refusal,
    Unreachable,
    Update,
)
from idiot.engine import View
from idiot.protocol.socket import Nudged, Reacted, StateMessage
from idiot.terminal import commands, lookups, sentences
from idiot.terminal.keyboard import Interrupted, Keyboard, at_keyboard, in_background
from idiot.terminal.local_game import LocalGame
from idiot.terminal.output import Output
from idiot.terminal.phrases import Phrase, read_phrase
from idiot.terminal.room_commands import FOR_THE_HOST
from idiot.terminal.room_display import RoomDisplay
from idiot.terminal.room_state import RoomState
from idiot.terminal.session import Session
from idiot.terminal.table_view import may_jump_in
from idiot.terminal.typed_moves import read_move

# A program could always jump in first, so it waits as the server's own bots do.
_PAUSE_BEFORE_JUMPING = 1.5
# How long a player sees their move's result before the screen clears, in bots' pauses.
_PAUSES_BEFORE_CLEARING = 1.5

_Task = asyncio.Future[object]


class TableScreen:
    """Updates, typed lines and finished commands share one queue, and so keep their order."""

    def __init__(
        self,
        output: Output,
        keyboard: Keyboard,
        location: Address | LocalGame,
        token: str,
        bot: WatchedBot | None = None,
        link: str | None = None,
    ) -> None:
        self._output, self._location, self._token, self._bot = output, location, token, bot
        self._local = location if isinstance(location, LocalGame) else None
        self._link = link
        self._inbox: asyncio.Queue[Update | _Task] = asyncio.Queue()
        self._connection = Connection(
            location.address if isinstance(location, LocalGame) else location,
            token,
            language=output.words.language,
            listener=self._inbox.put_nowait,
        )
        self._log = EventLog(self._connection)
        self.session: Session | None = None
        """This is set as soon as the room has let this terminal in."""
        self._keyboard = keyboard
        self._commands: set[_Task] = set()
        self._reading: _Task | None = None
        self._move_sent: _Task | None = None
        self._reconnected = self._offline = self._input_ended = False

    async def run(self) -> None:
        """Run until the player quits. Raises a `Refusal` if the socket is closed for good."""
        async with self._connection:
            closed = self._start(self._connection.closed())
            try:
                while self._handle(await self._inbox.get(), closed):
                    if self._inbox.empty():
                        await self._show_and_ask()
            finally:
                tasks = [closed, *self._commands, *filter(None, [self._reading])]
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)

    def _handle(self, item: Update | _Task, closed: _Task) -> bool:
        """Handle one item from the queue. Returns False to quit."""
        if not isinstance(item, asyncio.Future):
            self._handle_update(item)
        elif item is closed:
            item.result()
        elif item is not self._reading:
            self._finish_command(item)
        elif isinstance(item.exception(), Interrupted):
            return False
        elif isinstance(line := item.result(), str):
            self._reading = None
            return self._handle_line(line)
        else:
            self._reading, self._input_ended = None, True
            return self._bot is not None
        return True

    def _handle_update(self, update: Update) -> None:
        match update:
            case Online():
                if self._offline:
                    self._output.say("terminal-online", "green")
                self._reconnected, self._offline = True, False
            case Offline():
                self._output.say("terminal-offline", "bold red")
                self._offline = True
            case StateMessage():
                self._handle_state(update)
            case Reacted() | Nudged() if self.session:
                self.session.display.show_gesture(update)

    def _handle_state(self, state: StateMessage) -> None:
        if state.lost and not state.you and not state.claiming:
            raise Refusal("removed", details={"why": "can_take_back"})
        if self.session is None:
            room = RoomState(state, bots_wait=self._local is not None)
            display = RoomDisplay(self._output, room, self._link, choosing=self._bot is None)
            self.session = Session(
                self._output, self._connection, room, display, self._location, self._token
            )
            self._keyboard.completions = partial(commands.completions, self.session)
        else:
            self.session.room.update(state)
        if self._bot is not None and self._bot.wants_events:
            self._log.add(state, after_gap=self._reconnected)
        if self._reconnected:
            self.session.display.show_recap()
        else:
            self.session.display.show_news()
        self._reconnected = False

    async def _show_and_ask(self) -> None:
        """Show how things stand, and then ask whoever must decide, or let the bots move."""
        session, asking = self.session, False
        idle = not self._commands and not self._offline
        if session is not None and idle:
            room = session.room
            asking = room.asked is not None or not room.playing or bool(room.state.claiming)
            if not session.display.is_up_to_date():
                await self._show_state(session, asking)
            if self._bot is not None and room.decision is not None:
                self._run(self._play_bot(session, self._bot, room.decision, room.state.step))
                asking = False
            if self._local and not asking:
                self._local.let_bots_move(room.state.version)
        self._keyboard.prompt(f"{session.room.own_name}> " if session and asking else "")
        # Read early only from a keyboard, and not ahead of local bots, as lines may be waiting.
        may_interrupt = not self._local or (session is not None and session.room.info.can_skip)
        listening = at_keyboard() and may_interrupt and (idle or self._offline)
        if (asking or listening) and not self._reading and not self._input_ended:
            self._reading = self._start(self._keyboard.read())

    async def _show_state(self, session: Session, asking: bool) -> None:
        room = session.room
        if self._local and asking:
            await session.save_local_game()
        if room.passing_to is not None and room.holder is not None:
            await asyncio.sleep(_PAUSES_BEFORE_CLEARING * (self._local.pause if self._local else 1))
            room.holder = None
        if room.passing_to is not None or (self._local and not room.playing):
            self._keyboard.forget()
        session.display.show_state()

    def _handle_line(self, line: str) -> bool:
        """Carry out a typed line. Returns False to quit."""
        session = self.session
        available = commands.available_words(session) if session else []
        phrase = read_phrase(line, available)
        if session is not None and self._local:
            phrase = _for_local_room(phrase, session.room)
        if phrase.word == "quit" or session is None:
            return phrase.word != "quit"
        session.display.show_held_events()
        room, view, command = session.room, session.room.view, commands.COMMANDS.get(phrase.word)
        move = read_move(phrase, view, room.names) if view and room.playing else None
        if room.passing_to is not None and command is None:
            room.holder = room.passing_to
        elif room.decision and may_jump_in(room.decision) and phrase in _DECLINING:
            room.decline_jump()
        elif move is not None and self._move_sent in self._commands:
            self._output.say("terminal-move-waits", "red")
        elif move is not None:
            self._move_sent = self._run(session.play_typed(move, phrase))
        elif phrase == Phrase(""):
            if room.decision is not None:
                session.display.show_state(again=True)
        elif command and (command.explains or phrase.word in available):
            self._run(command.run(session, phrase.rest))
        elif command and phrase.word in FOR_THE_HOST and not room.hosting:
            self._output.say("refused-not_host", "red")
        else:
            lookups.not_understood(self._output, phrase, available)
        return True

    async def _play_bot(self, session: Session, bot: WatchedBot, view: View, step: int) -> None:
        if may_jump_in(view):
            with suppress(TimeoutError):
                async with asyncio.timeout(_PAUSE_BEFORE_JUMPING):
                    await self._connection.until(lambda state: state.step != step)
                    return
        events = await self._log.events() if bot.wants_events else ()
        await session.play(await in_background(lambda: bot.choose(view, events)), view.seat, step)

    def _finish_command(self, task: _Task) -> None:
        self._commands.remove(task)
        try:
            task.result()
        except Unreachable as error:
            self._output.say("terminal-unreachable", "red", link=error.url, cause=error.cause)
        except Refusal as refused:
            # If the socket has closed for good, the reason is printed once, on exit.
            if self._connection.online and not (self.session and self.session.leaving):
                words = self._output.words
                reason = sentences.refusal(words, refused.code, refused.details, str(refused))
                self._output.show(self._output.text(reason, "red"))

    def _run(self, command: Awaitable[object]) -> _Task:
        task = self._start(command)
        self._commands.add(task)
        return task

    def _start(self, work: Awaitable[object]) -> _Task:
        task = asyncio.ensure_future(work)
        task.add_done_callback(self._inbox.put_nowait)
        return task


_DECLINING = (Phrase(""), Phrase("no"), Phrase("pass"))


def _for_local_room(phrase: Phrase, room: RoomState) -> Phrase:
    """Reinterpret a line for a local room: "leave" quits, and "yes" after a game deals again."""
    over = not room.playing
    if phrase.word == "leave" or (over and (phrase.word == "no" or phrase.rest.lower() == "q")):
        return Phrase("quit")
    if over and phrase in (Phrase(""), Phrase("yes"), Phrase("play")):
        return Phrase("start")
    return phrase
