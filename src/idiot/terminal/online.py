"""`idiot join`: a seat in a room, played from the keyboard or by an outside bot."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from idiot.bots import Bot
from idiot.client import Address, Connection, Heard, Offline, Online, Refusal
from idiot.engine import Rules, View
from idiot.protocol.socket import Nudged, Reacted, State
from idiot.room import commands
from idiot.terminal import advice, keyboard, lookups, telling
from idiot.terminal.orders import Order, level_named, read_move, read_order
from idiot.terminal.room import RoomScreen
from idiot.terminal.scene import may_jump_in
from idiot.terminal.screen import Screen
from idiot.terminal.table import show_table
from idiot.terminal.tickets import Ticket, admit, forget

# A program could always jump in first, so it waits as the server's own bots do.
_PAUSE_BEFORE_JUMPING = 1.5

_T = TypeVar("_T")


class _Typed(NamedTuple):
    line: str | None


class _Finished(NamedTuple):
    task: "asyncio.Task[None]"


class OnlineTable:
    """Everything that happens goes through one queue, so the screen has one writer."""

    def __init__(
        self, screen: Screen, address: Address, token: str, bot: Bot | None = None
    ) -> None:
        self._screen, self._address, self._bot = screen, address, bot
        self._inbox: asyncio.Queue[Heard | _Typed | _Finished] = asyncio.Queue()
        self._connection = Connection(
            address, token, language=screen.words.language, listener=self._inbox.put_nowait
        )
        self._tasks: set[asyncio.Task[None]] = set()
        self._room: RoomScreen | None = None
        self._reading = self._fresh = self._offline = self.leaving = False
        self._move_sent: asyncio.Task[None] | None = None

    @property
    def was_seated(self) -> bool:
        return self._room is not None

    async def run(self) -> None:
        """Until the player quits. Raises the `Refusal` if the server sends them away."""
        async with self._connection:
            closed = self._start(self._connection.closed())
            try:
                while True:
                    match await self._inbox.get():
                        case _Typed(None) if self._bot is None:
                            return
                        case _Typed(str(line)):
                            self._reading = False
                            self._screen.answered(line, keyboard.at_keyboard())
                            if not self._obey(read_order(line)):
                                return
                        case _Finished(task) if task is closed:
                            task.result()
                        case _Finished(task):
                            self._conclude(task)
                        case State() | Reacted() | Nudged() | Online() | Offline() as heard:
                            self._hear(heard)
                    if self._inbox.empty():
                        self._go_on()
            finally:
                for task in self._tasks:
                    task.cancel()
                await asyncio.gather(*self._tasks, return_exceptions=True)

    def _hear(self, heard: Heard) -> None:
        match heard:
            case Online():
                if self._offline:
                    self._screen.say("terminal-online", "green")
                self._fresh, self._offline = True, False
            case Offline():
                self._screen.say("terminal-offline", "bold red")
                self._offline = True
            case State() if self._fresh or self._room is None:
                self._room = RoomScreen(self._screen, self._address.link, heard, self._bot is None)
                self._fresh = False
            case State() if self._room:
                self._room.hear(heard)
            case Reacted() | Nudged() if self._room:
                self._room.hear_aside(heard)

    def _go_on(self) -> None:
        """Show how things stand, and ask whoever has a say."""
        room, settled = self._room, len(self._tasks) == 1 and not self._offline
        asking = False
        if room is not None and settled:
            room.present()
            if self._bot is not None and room.decision is not None:
                self._start(self._play_bot(self._bot, room.decision, room.state.step))
            elif room.decision is not None or room.state.room.stage != "playing":
                self._screen.prompt(room.name)
                asking = True
        # A pipe has all its lines ready at once, so each is taken only when it is asked for.
        listening = keyboard.at_keyboard() and (settled or self._offline)
        if not self._reading and (asking or listening):
            self._reading = True
            line = _in_background(keyboard.read_line)
            line.add_done_callback(lambda _: self._inbox.put_nowait(_Typed(line.result())))

    def _obey(self, order: Order) -> bool:
        """False to quit."""
        screen, room = self._screen, self._room
        if order.word == "quit" or room is None:
            return order.word != "quit"
        room.catch_up()
        scene, state = room.scene, room.state
        playing = scene is not None and state.room.stage == "playing"
        move = read_move(order, scene.view) if scene and playing else None
        match order.word:
            case _ if move is not None and self._move_sent in self._tasks:
                screen.say("terminal-move-waits", "red")
            case _ if move is not None:
                self._move_sent = self._send(commands.Move, step=state.step, move=str(move))
            case "" if not order.rest:
                room.present(again=room.decision is not None)
            case "help":
                hosting = ["bot", "remove", "host", "start"] * room.hosting
                topics = lookups.PLAYING if playing else ["rules"]
                lookups.show_help(screen, [*topics, "board", *hosting, "leave", "step-away"])
            case "rules":
                rules = scene.view.rules if scene and playing else Rules.from_dict(state.room.rules)
                lookups.show_rules(screen, rules, len(scene.players) if scene and playing else None)
            case "table" if scene:
                show_table(screen, scene)
            case "pile" if scene:
                lookups.show_pile(screen, scene)
            case "board":
                room.show_board()
            case "hint" if not state.room.hints:
                screen.say("terminal-hint.off", "red")
            case "hint" if room.decision:
                self._start(self._hint(room.decision))
            case "bot" if level := level_named(order.rest or "lowest"):
                self._send(commands.AddBot, bot=level)
            case "bot":
                screen.say("terminal-no-level", "red", given=order.rest)
            case "remove":
                self._send(commands.Remove, player=room.player_named(order.rest))
            case "host":
                self._send(commands.MakeHost, player=room.player_named(order.rest))
            case "start":
                self._send(commands.Start)
            case "undo":
                self._send(commands.Undo)
            case "leave":
                self.leaving = True
                self._send(commands.Leave)
            case _:
                lookups.not_understood(screen, order)
        return True

    async def _play_bot(self, bot: Bot, view: View, step: int) -> None:
        if may_jump_in(view):
            with suppress(TimeoutError):
                async with asyncio.timeout(_PAUSE_BEFORE_JUMPING):
                    await self._connection.until(lambda state: state.step != step)
                    return
        move = await _in_background(lambda: bot.choose(view))
        await self._command(commands.Move, step=step, move=str(move))

    async def _hint(self, view: View) -> None:
        advice.warn_of_wait(self._screen)
        advice.show_hint(self._screen, await _in_background(lambda: advice.hint_for(view)))

    def _send(self, kind: type[commands.Command], **fields: Any) -> "asyncio.Task[None]":
        return self._start(self._command(kind, **fields))

    async def _command(self, kind: type[commands.Command], **fields: Any) -> None:
        """Finishes only when the state that shows the outcome is in the queue."""
        try:
            done = await self._connection.send(kind, **fields)
        except Refusal as refusal:
            if refusal.code == "stale":
                await self._connection.until(lambda state: state.step != fields["step"])
            raise
        await self._connection.until(lambda state: state.version >= done.version)

    def _conclude(self, task: "asyncio.Task[None]") -> None:
        self._tasks.remove(task)
        try:
            task.result()
        except Refusal as refused:
            # Why the server has sent this player away is said once, on the way out.
            if self._connection.online:
                words = self._screen.words
                reason = telling.refusal(words, refused.code, refused.details, str(refused))
                self._screen.show(self._screen.text(reason, "red"))

    def _start(self, work: Coroutine[Any, Any, None]) -> "asyncio.Task[None]":
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(lambda _: self._inbox.put_nowait(_Finished(task)))
        return task


def _in_background(work: Callable[[], _T]) -> "asyncio.Future[_T]":
    """Unlike `asyncio.to_thread`, this does not keep the program from ending."""
    outcome: Future[_T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(outcome)


async def sit_down(
    screen: Screen, address: Address, ticket: Ticket, rules: Rules, bot: Bot | None
) -> None:
    """Take the seat that `ticket` holds, or else a new one, and play until the player quits."""
    returning = ticket.token is not None
    address = await admit(address, ticket, rules)
    assert ticket.token is not None
    table = OnlineTable(screen, address, ticket.token, bot)
    try:
        await table.run()
    except Refusal as refusal:
        if refusal.code not in ("bad_token", "removed"):
            raise
        forget(address, ticket)
        if returning and not table.was_seated:
            await sit_down(screen, address, Ticket(ticket.name, ticket.bot), rules, bot)
        elif not table.leaving:
            raise
    except asyncio.CancelledError:
        screen.line()
        screen.line(screen.words("terminal-come-back", link=address.link))
        raise
    else:
        screen.line(screen.words("terminal-come-back", link=address.link))
