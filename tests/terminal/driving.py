"""`idiot` in a real pseudo-terminal, read from the screen as a player would read it."""

import os
import re
import sys
import time

import pexpect
import pyte

from tests import last_state

PATIENCE = 90
_PROMPT = re.compile(r"^[^>]{0,30}> $")


def surroundings(home, **variables):
    """An environment whose data folder is under `home`, whatever the computer's own settings."""
    chosen = ("LANG", "LC_", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "TTY_", "PYTHONUTF8")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(chosen)}
    usual = {"LANG": "C.UTF-8", "TERM": "xterm-256color", "LOGNAME": "ann"}
    return {**kept, **usual, "HOME": str(home), "XDG_DATA_HOME": str(home), **variables}


def games_in(home):
    return sorted(home.rglob("games/*.json"), key=lambda file: file.stat().st_mtime_ns)


class Terminal:
    """80 columns by 24 lines. `output` is all that was ever written to it."""

    def __init__(self, home, *arguments, **variables):
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.Stream(self._screen)
        self.output, self._typed_at = "", 0
        self._child = pexpect.spawn(
            sys.executable,
            ["-m", "idiot", *map(str, arguments)],
            env=surroundings(home, **variables),
            cwd=home,
            dimensions=(24, 80),
            encoding="utf-8",
        )
        self._child.delaybeforesend = None
        last_state.watch(
            f"The screen of idiot {' '.join(map(str, arguments))}", lambda: self.screen
        )

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self._child.close(force=True)

    @property
    def screen(self):
        return "\n".join(line.rstrip() for line in self._screen.display)

    @property
    def news(self):
        """What has been written since the last key, without its styles."""
        return re.sub(r"\x1b\[[?\d;]*\w|\r", "", self.output[self._typed_at :])

    @property
    def asking(self):
        """True if the program has read the last line typed, and shows a new prompt."""
        cursor = self._screen.cursor
        line = self._screen.display[cursor.y][: cursor.x]
        return bool(_PROMPT.match(line)) and ("\n" in self.news or not self._typed_at)

    def read(self, timeout=0.0):
        """Read what the program has written. Returns False if there was nothing."""
        try:
            written = self._child.read_nonblocking(65536, timeout)
        except pexpect.TIMEOUT:
            return False
        except pexpect.EOF:
            raise AssertionError(f"The program ended:\n{self.output[-3000:]}") from None
        self.output += written
        self._stream.feed(written)
        return True

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"The condition was not met in {PATIENCE} seconds."
            self.read(0.5)
        return self.news

    def sees(self, text):
        return self.until(lambda: text in self.news)

    def prompt(self, after=""):
        return self.until(lambda: self.asking and after in self.news)

    def type(self, line):
        self._typed_at = len(self.output)
        self._child.sendline(line)

    def keys(self, keys):
        self._child.send(keys)

    @property
    def line(self):
        return self._screen.display[self._screen.cursor.y].rstrip()

    def ask(self, line, after=""):
        self.type(line)
        return self.prompt(after)

    def press(self, control):
        self._typed_at = len(self.output)
        self._child.sendcontrol(control)

    def end(self):
        """Wait for the program to end, and give its exit status."""
        timed_out = self._child.expect([pexpect.EOF, pexpect.TIMEOUT], timeout=PATIENCE)
        self.output += self._child.before
        self._stream.feed(self._child.before)
        assert not timed_out, f"The program did not end in {PATIENCE} seconds."
        self._child.wait()
        assert "Traceback" not in self.output
        return self._child.exitstatus

    def first_choice(self):
        """The first move on offer, which needs NO_COLOR's brackets; else Enter, or ready."""
        if "“ready”" in self.news:
            return "ready"
        offered = re.findall(r"Your moves: \[([^](]+)", self.news)
        return offered[-1].strip() if offered else ""

    def play_to_the_hat(self):
        while "The board of the night" not in self.prompt():
            self.type(self.first_choice())
        return self.news
