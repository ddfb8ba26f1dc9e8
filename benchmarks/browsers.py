"""Play a whole game in WebKit or Firefox, through WebDriver, and keep pictures of it.

    xvfb-run uv run --group dev python -m benchmarks.browsers webkit
    xvfb-run uv run --group dev python -m benchmarks.browsers firefox

WebKit needs Debian's webkit2gtk-driver. Firefox needs geckodriver on the PATH.
"""

import argparse
import base64
import random
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.browser.playing import NEXT_TAP
from tests.databases import free_port
from tests.serving import serve, wait_for

DRIVERS = {"webkit": "WebKitWebDriver", "firefox": "geckodriver"}
PICTURES = Path("screenshots")
_COLLECT_ERRORS = """window.errors = [];
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(kind, (e) => errors.push(`${kind}: ${e.message ?? e.reason}`));"""
_MIDDLE_OF = """const box = document.querySelector(arguments[0])?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];"""


class Window:
    def __init__(self, http, name):
        self._http, self._name = http, name

    def ask(self, path, body=None):
        answer = self._http.request("GET" if body is None else "POST", path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def run(self, script, *arguments):
        return self.ask("execute/sync", {"script": script, "args": arguments})

    def find(self, selector):
        return self.run(_MIDDLE_OF, selector)

    def click_at(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.ask("actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def click(self, selector):
        self.click_at(*wait_for(lambda: self.find(selector)))

    def type(self, selector, text):
        """Types into a field, and presses Enter."""
        wait_for(lambda: self.find(selector))
        [id] = self.ask("element", {"using": "css selector", "value": selector}).values()
        for keys in (text, "\ue007"):
            self.ask(f"element/{id}/value", {"text": keys})

    def tap_next(self):
        """Touches the next control of a move, if the table asks for one."""
        if point := self.run(f"return ({NEXT_TAP})(arguments[0])", random.random()):
            self.click_at(*point)

    def picture(self, name, once):
        wait_for(lambda: self.find(once))
        time.sleep(2)
        width = self.run("return innerWidth")
        path = PICTURES / f"{self._name}-{name}-{width}.png"
        path.write_bytes(base64.b64decode(self.ask("screenshot")))


@contextmanager
def opened(name):
    port = free_port()
    with (
        subprocess.Popen([DRIVERS[name], f"--port={port}"], stdout=subprocess.DEVNULL) as driver,
        httpx.Client(base_url=f"http://127.0.0.1:{port}/", timeout=90, trust_env=False) as http,
    ):

        def start():
            with suppress(httpx.ConnectError):
                return http.post("session", json={"capabilities": {}}).json()["value"]

        try:
            started = wait_for(start)
            print(name, started["capabilities"]["browserVersion"])
            session = http.base_url.join(f"session/{started['sessionId']}")
            http.base_url = session
            try:
                yield Window(http, name)
            finally:
                http.delete(session)
        finally:
            driver.terminate()


def play(window, url):
    window.ask("url", {"url": url})
    window.run(_COLLECT_ERRORS)
    window.picture("home", ".home-match")
    window.click(".panel .button.gold")
    window.picture("swap", '[data-action="ready"]')
    moves, deadline = 0, time.monotonic() + 600
    while not window.find(".table-crowning"):
        assert time.monotonic() < deadline, f"the game is stuck at move {moves}"
        window.tap_next()
        before, moves = moves, window.run("return +document.querySelector('.table').dataset.moves")
        if before < 25 <= moves:
            window.picture("table", ".table-board")
    window.picture("crowning", ".table-crowning")
    window.click(".game-bar button")
    window.picture("menu", "dialog[open]")
    assert window.run("return errors") == []
    print(f"  {window.run('return innerWidth')} px wide: the hat after {moves} moves, no errors")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browser", choices=DRIVERS)
    name = parser.parse_args().browser
    PICTURES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(Path(folder)) as server,
        opened(name) as window,
    ):
        for width, height in ((390, 800), (1280, 800)):
            window.ask("window/rect", {"width": width, "height": height})
            play(window, server.url)


if __name__ == "__main__":
    main()
