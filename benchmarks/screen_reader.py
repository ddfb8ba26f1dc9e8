"""Play a whole game by ear, with the Orca screen reader and Chromium, and print all that it says.

    xvfb-run dbus-run-session uv run --group dev python -m benchmarks.screen_reader

It needs Debian's orca, openbox and xdotool. Every key is chosen from Orca's speech alone. The page
is read only to check, at the end, that each line of its news was spoken once and in order.
"""

import os
import re
import subprocess
import tempfile
import time
from contextlib import contextmanager
from difflib import unified_diff
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.devices import find_chromium
from tests.serving import serve, wait_for

# Orca runs this file as it starts. Speech goes to a file, as there may be no sound card.
_WRITE_SPEECH = """
import os, orca.speech
heard = open(os.environ["SPEECH_FILE"], "a", buffering=1)
orca.speech.init = lambda: None
orca.speech._speak = lambda text, *_: print(" ".join(text.split()), file=heard)
"""
_COLLECT_NEWS = """window.news = [];
    new MutationObserver((changes) => changes.forEach(({target, addedNodes}) => {
        if (target.role === "log") news.push(...[...addedNodes].map((line) => line.textContent));
    })).observe(document, {subtree: true, childList: true});"""
QUIET = 0.7
PROMPT = r"(?:Your turn!|Open with|You must open|Now cover|You drew a match|Nothing fits).*"
CARD = r".*toggle button|Face-down card"


class Ear:
    def __init__(self, speech):
        self._speech, self.heard = speech, ""

    def listen(self, patience=3):
        """All that is said from now until Orca falls quiet."""
        start, until = len(self.heard), time.monotonic() + patience
        while time.monotonic() < until:
            if said := self._speech.read():
                print(said, end="", flush=True)
                self.heard += said
                until = time.monotonic() + QUIET
            time.sleep(0.05)
        return self.heard[start:]

    def press(self, key):
        print(f"    [{key}]")
        subprocess.run(["xdotool", "key", key], check=True)
        return self.listen()

    def reach(self, wanted, key="Tab"):
        for _ in range(30):
            if re.match(wanted, self.focus):
                return
            self.press(key)
        raise AssertionError(f"{key} never leads to {wanted}")

    @property
    def focus(self):
        """The control that Orca named last."""
        return ["", *re.findall(r"^.* (?:push|toggle) button.*", self.heard, re.M)][-1]


@contextmanager
def running(command, env):
    with subprocess.Popen(command, env=env) as process:
        try:
            yield
        finally:
            process.kill()


@contextmanager
def listening(folder):
    speech = folder / "speech"
    speech.touch()
    (folder / "orca").mkdir()
    (folder / "orca/orca-customizations.py").write_text(_WRITE_SPEECH)
    env = os.environ | {
        "SPEECH_FILE": str(speech),
        "XDG_DATA_HOME": str(folder),
        "GSETTINGS_BACKEND": "memory",
    }
    with running(["openbox"], env), running(["orca"], env), speech.open() as file:
        wait_for(speech.read_text)
        yield Ear(file)


def take_turn(ear, prompt):
    """Play the first card that is not said to be blocked, or else use the button asked for."""
    if "Pick up" in prompt:
        ear.reach("Pick up", "Tab" if re.match(CARD, ear.focus) else "shift+Tab")
    else:
        ear.reach(CARD, "shift+Tab")
        if "Flip" not in prompt:
            ear.press("End")  # This makes Orca name the first card again.
            ear.press("Home")
            ear.reach("(?!Face-down|.*can't go)", "Right")
            if "not pressed" in ear.focus:
                ear.press("space")
    ear.press("Return")


def deal(ear, button):
    """Deal, and wait for the bots' swaps to be spoken, as any key makes Orca drop its queue."""
    ear.reach(button)
    ear.press("Return")
    while ear.listen(5):
        pass


def play(ear):
    ear.listen(10)
    deal(ear, "Play push")
    ear.reach("Ready push")
    answered = len(ear.heard)
    ear.press("Return")
    while "is the idiot!" not in ear.heard:
        if prompts := re.findall(PROMPT, ear.heard[answered:]):
            answered = len(ear.heard)
            take_turn(ear, prompts[-1])
        else:
            assert ear.listen(30), "the game has fallen silent"
    ear.listen()
    deal(ear, "Deal again")
    ear.reach("Menu push")
    for key in ("Return", "Tab", "Escape"):
        ear.press(key)
    ear.listen()


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(Path(folder), bot_delay=1) as server,
        listening(Path(folder)) as ear,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=find_chromium(whole=True),
            headless=False,
            args=["--force-renderer-accessibility"],
            env=os.environ | {"ACCESSIBILITY_ENABLED": "1"},
        )
        page = browser.new_page(no_viewport=True)
        page.add_init_script(_COLLECT_NEWS)
        page.goto(server.url)
        play(ear)
        news = page.evaluate("news")
    written = set(news)
    spoken = [line for line in ear.heard.splitlines() if line in written]
    assert spoken == news, "\n".join(unified_diff(news, spoken, "written", "spoken", lineterm=""))
    print(f"All {len(news)} lines of news were spoken once, in order.")


if __name__ == "__main__":
    main()
