"""Input: a prompt with editing, history and completion, or else plain lines, as from a pipe."""

import asyncio
import os
import re
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import Any, TypeVar

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.shortcuts import CompleteStyle

from idiot.terminal.output import Output
from idiot.terminal.phrases import read_phrase, word_for

_LONGEST_LINE = 500
_ARROW_KEYS = re.compile(r"\x1b[\[O][0-9;]*[A-Za-z~]")

_T = TypeVar("_T")
Completions = Callable[[str], Iterable[str]]
"""Returns whole lines for what has been typed. Lines that do not start with it are ignored."""


class Interrupted(Exception):
    """Raised for Ctrl-C at the prompt, as a `KeyboardInterrupt` would stop the event loop."""


def at_keyboard() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def keyboard_for(output: Output) -> "Keyboard":
    if at_keyboard() and output.moves_cursor:
        return _EditingKeyboard(output)
    return Keyboard(output)


class Keyboard:
    """Reads whole lines, and never moves the cursor."""

    def __init__(self, output: Output) -> None:
        self._output = output
        self.completions: Completions = lambda _: ()
        self._prompt_is_up = False
        self._coming: asyncio.Future[str | None] | None = None

    def prompt(self, text: str) -> None:
        """Show this before the line that is being read, or is about to be. It may be empty."""
        if text and not self._prompt_is_up:
            self._output.begin_line(text)
            self._output.before_next_write = self._end_line
            self._prompt_is_up = True

    async def read(self) -> str | None:
        """Read a line, or None at the end of input. May raise `Interrupted`."""
        # A thread cannot be cancelled, so its line is kept for the next call.
        self._coming = self._coming or in_background(_read_line)
        line = await asyncio.shield(self._coming)
        self._coming = None
        if line is not None:
            self._output.before_next_write, self._prompt_is_up = None, False
            if not (at_keyboard() and self._output.live):
                self._output.line(line)
        return line

    async def confirm(self) -> bool:
        """Ask until the answer is yes or no. The end of input is no."""
        self.completions = lambda _: [word_for(self._output.words, word) for word in ("yes", "no")]
        while True:
            self.prompt("> ")
            line = await self.read()
            word = "no" if line is None else read_phrase(line).word
            if word in ("yes", "no", "quit"):
                return word == "yes"
            self._output.say("terminal-yes-or-no")

    def forget(self) -> None:
        """Drop the history and what was typed ahead, so that neither shows anyone a hand."""
        if not at_keyboard():
            return
        if sys.platform == "win32":
            import msvcrt

            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            import termios

            termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def _end_line(self) -> None:
        self._prompt_is_up = False
        self._output.line()


class _EditingKeyboard(Keyboard):
    """News that comes while a line is being typed is written above it."""

    def __init__(self, output: Output) -> None:
        super().__init__(output)
        # Do not ask for the cursor's position: only menus need it, and some terminals warn.
        os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"
        self._text, self._completer = "", _LineCompleter(lambda typed: self.completions(typed))
        self._session = self._new_session()

    def prompt(self, text: str) -> None:
        self._text = self._output.text(text).plain
        self._session.app.invalidate()

    async def read(self) -> str | None:
        try:
            line = await self._session.prompt_async(
                handle_sigint=False, set_exception_handler=False
            )
        except EOFError:
            return None
        finally:
            self._output.before_next_write = None
        return line[:_LONGEST_LINE].strip()

    def forget(self) -> None:
        super().forget()
        clear_typeahead(self._session.input)
        if not self._session.app.is_running:
            self._session = self._new_session()

    def _new_session(self) -> PromptSession[str]:
        session: PromptSession[str] = PromptSession(
            lambda: [("bold" if self._output.colour else "", self._text)],
            history=InMemoryHistory(),
            completer=self._completer,
            complete_style=CompleteStyle.READLINE_LIKE,
            complete_while_typing=False,
            reserve_space_for_menu=0,
            enable_suspend=True,
            interrupt_exception=Interrupted,
        )
        session.app.after_render += lambda _: self._drawn()
        return session

    def _drawn(self) -> None:
        self._output.before_next_write = None if self._session.app.is_done else self._erase

    def _erase(self) -> None:
        self._session.app.renderer.erase()
        self._session.app.invalidate()


class _LineCompleter(Completer):
    def __init__(self, completions: Completions) -> None:
        self._completions = completions

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.lstrip()
        for line in dict.fromkeys(self._completions(typed)):
            if line.casefold().startswith(typed.casefold()):
                yield Completion(line, -len(typed))


def in_background(work: Callable[[], _T]) -> "asyncio.Future[_T]":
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


def _read_line() -> str | None:
    if sys.stdin is None:
        return None
    # The raw stream has no lock, so a thread that is waiting here cannot hold up Python's exit.
    buffer: Any = sys.stdin.buffer
    try:
        line = rest = buffer.raw.readline(_LONGEST_LINE)
        while rest and not rest.endswith(b"\n"):
            rest = buffer.raw.readline(_LONGEST_LINE)
    except OSError:
        return None
    if not line:
        return None
    return _ARROW_KEYS.sub("", line.decode("utf-8-sig", errors="replace")).strip()
