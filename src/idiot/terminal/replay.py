"""`idiot replay`: a record, move by move, with every card shown."""

from collections.abc import Sequence
from contextlib import suppress

from idiot.bots import hint
from idiot.engine import Event, view_of
from idiot.game import Record
from idiot.terminal import coach, hats, lookups, sentences
from idiot.terminal.card_words import read_number
from idiot.terminal.drawing import show_table
from idiot.terminal.keyboard import Interrupted, at_keyboard, keyboard_for
from idiot.terminal.output import Output
from idiot.terminal.phrases import read_phrase, word_for
from idiot.terminal.table_view import TableView, levels_of, players_named
from idiot.terminal.typed_moves import write_move

_SHORT_FOR = {"": "next", "n": "next", "b": "back", "e": "end", "q": "quit"}
_WORDS = ("next", "back", "start", "end", "hint", "table", "pile", "burnt", "log", "rules", "quit")


class Replay:
    def __init__(self, output: Output, record: Record, bots: Sequence[str | None]) -> None:
        self._output, self._record = output, record
        self._players = players_named(record.names, bots)
        self._steps = [(record.start, [Event("deal", record.start.dealer)]), *record.steps()]
        self._last = len(self._steps) - 1
        self._at = 0

    async def run(self) -> None:
        """When a pipe's input ends, the rest of the game is shown."""
        output = self._output
        keyboard = keyboard_for(output)
        keyboard.completions = lambda _: [word_for(output.words, word) for word in _WORDS]
        output.say("terminal-replay.keys", "bold")
        self._go_to(0)
        with suppress(Interrupted):
            while True:
                keyboard.prompt("> ")
                line = await keyboard.read()
                if line is None and not at_keyboard() and self._at < self._last:
                    for _, events in self._steps[self._at + 1 : -1]:
                        self._show_events(events)
                    self._go_to(self._last)
                    return
                if line is None or not self._handle_line(line):
                    break
        output.line()

    def _handle_line(self, line: str) -> bool:
        """Carry out a typed line. Returns False to quit."""
        output, view = self._output, self._table().view
        phrase = read_phrase(line, _WORDS)
        match _SHORT_FOR.get(line.lower(), phrase.word):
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
            case "hint":
                if number := read_number(phrase.rest):
                    self._go_to(min(number - 1, self._last))
                self._show_hint()
            case "table":
                show_table(output, self._table())
            case "pile":
                lookups.show_pile(output, view)
            case "burnt":
                lookups.show_burnt(output, view)
            case "log":
                for _, events in self._steps[: self._at + 1]:
                    self._show_events(events)
            case "rules":
                lookups.show_rules(output, view.rules, len(self._players))
            case _ if line.isdecimal():
                self._go_to(min(int(line), self._last))
            case _:
                output.say("terminal-replay.keys")
        return True

    def _go_to(self, number: int) -> None:
        output, (state, events) = self._output, self._steps[number]
        self._at = number
        if output.plain:
            output.show(output.text(self._table().title))
        if not output.plain or number == 0:
            show_table(output, self._table())
        self._show_events(events)
        if state.idiot is not None:
            hats.crown(output, self._players[state.idiot])
        elif number == self._last:
            output.say("terminal-replay.unfinished")

    def _show_hint(self) -> None:
        """Show a hint for whoever moves next, from what they could know."""
        output, state, names = self._output, self._steps[self._at][0], self._table().names
        if state.idiot is not None:
            output.say("refused-game_over", "red")
            return
        coming = self._record.moves[self._at : self._at + 1]
        seat = coming[0][0] if coming else state.turn
        output.say("terminal-replay.hint", name=names[seat])
        view = view_of(state, seat)
        try:
            found = hint(view, opponents=levels_of(self._players))
        except ValueError:
            output.say("refused-cannot_review", "red")
            return
        coach.show_hint(output, found, view, self._players)
        for _, move in coming:
            played = write_move(output.words, move, names)
            output.say("terminal-replay.played", name=names[seat], move=played)

    def _show_events(self, events: list[Event]) -> None:
        sentences.show_events(self._output, self._players, [event.to_dict() for event in events])

    def _table(self) -> TableView:
        state = self._steps[self._at][0]
        title = self._output.words("terminal-replay", number=self._at, last=self._last)
        return TableView(view_of(state, None), self._players, title, state.seats)
