"""`idiot replay`: a record, move by move, with every card shown."""

from contextlib import suppress

from idiot.engine import Event, view_of
from idiot.game import Record
from idiot.terminal import ending, keyboard, lookups, telling
from idiot.terminal.orders import read_order
from idiot.terminal.scene import Scene, players_named
from idiot.terminal.screen import Screen
from idiot.terminal.table import show_table

_SHORT_FOR = {"": "next", "n": "next", "b": "back", "e": "end", "q": "quit"}


class Replay:
    def __init__(self, screen: Screen, record: Record) -> None:
        self._screen, self._players = screen, players_named(record.names)
        self._steps = [(record.start, [Event("deal", record.start.dealer)]), *record.steps()]
        self._last = len(self._steps) - 1
        self._at = 0

    def run(self) -> None:
        """When a pipe's input ends, the rest of the game is told."""
        self._screen.say("terminal-replay.keys", "bold")
        self._go_to(0)
        with suppress(KeyboardInterrupt):
            try:
                while self._obey(keyboard.ask(self._screen)):
                    pass
            except EOFError:
                if not keyboard.at_keyboard() and self._at < self._last:
                    for _, events in self._steps[self._at + 1 : -1]:
                        self._tell(events)
                    self._go_to(self._last)
                    return
        self._screen.line()

    def _obey(self, line: str) -> bool:
        """False to quit."""
        order = read_order(line)
        match _SHORT_FOR.get(line.lower(), order.word):
            case "next" if self._at < self._last:
                self._go_to(self._at + 1)
            case "next" | "quit":
                return False
            case "back":
                self._go_to(max(0, self._at - 1))
            case "start":
                self._go_to(0)
            case "end":
                self._go_to(self._last)
            case "table":
                show_table(self._screen, self._scene())
            case "pile":
                lookups.show_pile(self._screen, self._scene())
            case "rules":
                lookups.show_rules(self._screen, self._scene().view.rules, len(self._players))
            case _ if line.isdecimal():
                self._go_to(min(int(line), self._last))
            case _:
                self._screen.say("terminal-replay.keys")
        return True

    def _go_to(self, number: int) -> None:
        screen, (state, events) = self._screen, self._steps[number]
        self._at = number
        if screen.plain:
            screen.show(screen.text(self._scene().title))
        if not screen.plain or number == 0:
            show_table(screen, self._scene())
        self._tell(events)
        if state.idiot is not None:
            ending.crown(screen, self._players[state.idiot])
        elif number == self._last:
            screen.say("terminal-replay.unfinished")

    def _tell(self, events: list[Event]) -> None:
        telling.tell(self._screen, self._players, [event.to_dict() for event in events])

    def _scene(self) -> Scene:
        state = self._steps[self._at][0]
        title = self._screen.words("terminal-replay", number=self._at, last=self._last)
        return Scene(view_of(state, None), self._players, title, state.seats)
