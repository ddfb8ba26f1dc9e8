"""Watch a game night on the big screen, and play in it, in the Chromium of an old TV.

    uv run --group dev --with PyQt5==5.15.0 --with PyQtWebEngine==5.15.0 \\
        python -m benchmarks.old_browser

Qt 5.15.0 holds Chromium 80. With 5.14.0, which holds Chromium 77, the page must say that the
browser is too old. Pictures are kept in screenshots/.
"""

import os
import re
import sys
import tempfile
from pathlib import Path

from tests.browser.devices import PHONE
from tests.serving import ServerProcess

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_QUICK_BACKEND"] = "software"
os.environ["QTWEBENGINE_CHROMIUM_FLAGS"] = "--no-sandbox --disable-gpu"

from PyQt5.QtCore import QEventLoop, QTimer, QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

OLDEST, TV, PICTURES = 79, (1280, 720), Path("screenshots")
_NEXT_TAP = """(function () {
    var table = document.querySelector('.table[data-asked="true"]');
    if (!table) return;
    var cards = table.querySelectorAll(".table-held.goes");
    var on = function (name) {
        return table.querySelector('[data-action="' + name + '"]:not([aria-disabled="true"])');
    };
    var control = on("ready") || on("confirm") || on("play") || on("flip") || cards[0];
    (control || on("pickup") || table).click();
})()"""


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


class Window(QWebEnginePage):
    """A separate browser profile, which collects the errors that its page logs."""

    def __init__(self, app, url, size):
        super().__init__(QWebEngineProfile(app), app)
        self.errors, self.widget = [], QWebEngineView()
        self.widget.setPage(self)
        self.widget.resize(*size)
        self.widget.show()
        self.load(QUrl(url))
        self.chromium = int(re.search(r"Chrome/(\d+)", self.profile().httpUserAgent())[1])

    def javaScriptConsoleMessage(self, level, message, line, source):
        # An old browser ignores the part of the security policy that it does not know.
        if level == self.ErrorMessageLevel and "wasm-unsafe-eval" not in message:
            self.errors.append(f"{source}:{line}: {message}")

    def run(self, script):
        answers = []
        self.runJavaScript(script, answers.append)
        while not answers:
            pause(10)
        return answers[0]

    def wait_for(self, selector, meanwhile=""):
        for _ in range(6000):
            if self.run(f"{meanwhile}; !!document.querySelector('{selector}')"):
                return
            pause(50)
        raise SystemExit(f"No {selector}. Errors: {self.errors}")

    def click(self, selector):
        self.wait_for(selector)
        self.run(f"document.querySelector('{selector}').click()")

    def picture(self, name, once):
        self.wait_for(once)
        pause(2500)
        self.widget.grab().save(str(PICTURES / f"chromium-{self.chromium}-{name}.png"))


def game_night(app, server, phone):
    phone.picture("home", ".home-match")
    phone.click(".home-match ~ .gold")
    phone.picture("swap", ".table-board")
    tv = Window(app, f"{phone.run('location.href')}/tv", TV)
    phone.wait_for('.table[data-phase="play"] .table-pile .table-card', _NEXT_TAP)
    tv.picture("tv", ".table-board")
    phone.picture("table", ".table-board")
    phone.click(".game-bar button")
    phone.picture("menu", "dialog[open]")
    phone.click(".dialog-head button")
    phone.wait_for(".table-crowning", _NEXT_TAP)
    tv.picture("tv-crowning", ".table-crowning")
    phone.picture("crowning", ".table-crowning")
    room = server.post("api/rooms", name="Ann", bots=["lowest"])["room"]
    lobby = Window(app, f"{server.url}#{room}/tv", TV)
    lobby.picture("tv-lobby", ".tv-lobby .ways-in")
    return phone.errors + tv.errors + lobby.errors


def main():
    PICTURES.mkdir(exist_ok=True)
    app = QApplication(sys.argv)
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder)) as server:
        phone = Window(app, server.url, PHONE)
        if phone.chromium < OLDEST:
            phone.picture("too-old", "#too-old:not([hidden])")
            print(f"Chromium {phone.chromium} is told that it is too old.")
            errors = []
        else:
            errors = game_night(app, server, phone)
            print(f"Chromium {phone.chromium} played to the hat, with {len(errors)} errors.")
    print(*errors, sep="\n", flush=True)
    # Qt crashes if Python takes its windows apart in the wrong order.
    os._exit(1 if errors else 0)


if __name__ == "__main__":
    main()
