"""The site that needs no server, in Chromium: its weight and its speed.

    uv run --group dev python -m benchmarks.site [weight] [speed] [review]
    xvfb-run uv run --group dev python -m benchmarks.site webkit firefox

The last two play a whole game with the file server stopped, and need what browsers.py does.
Set IDIOT_SITE_FOLDER to measure a site that is built already.
"""

import gzip
import statistics
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import browsers
from tests.browser.devices import find_chromium
from tests.browser.looking import button, close_sheet
from tests.browser.on_device import deal
from tests.browser.playing import next_control, play_a_move, play_to_the_hat
from tests.serving import wait_for
from tests.static_site import FileServer, build_site

STARTS, HINTS, MOVES, REVIEWS = 7, 15, 60, 5
# Notes when the table is first drawn, when the worker first shows it, and how long after a tap
# each move is answered, which is after it has been saved.
_WATCH = """
localStorage["idiot.bot-count"] = 3;
localStorage["idiot.bot-level"] = '"expert"';
window.times = {moves: []};
let tapped, moved;
addEventListener("pointerup", (event) => { tapped = event.timeStamp; }, true);
new MutationObserver(() => {
    const now = performance.now();
    if (document.querySelector('.table[data-asked="true"]')) times.drawn ??= now;
    if (document.querySelector(".hint-move")) times.hint ??= now - tapped;
    if (document.querySelector(".plot")) times.review ??= now - tapped;
}).observe(document, {subtree: true, childList: true, attributes: true});
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({data: {text = ""}}) => {
            if (text.startsWith('{"type":"state"')) times.ready ??= performance.now();
            if (moved && text.startsWith('{"type":"done"') && text.includes(moved.id))
                times.moves.push(performance.now() - moved.tapped);
        });
    }
    postMessage(message) {
        const command = JSON.parse(message.text ?? "{}");
        if (command.type === "move") moved = {id: command.id, tapped};
        super.postMessage(message);
    }
};
"""


@contextmanager
def phone(playwright, profile):
    """A browser with a profile on disk, as a private window keeps everything in memory."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=find_chromium(whole=True),
        viewport={"width": 390, "height": 800},
        reduced_motion="reduce",
        locale="en-GB",
    ) as context:
        context.set_default_timeout(120_000)
        context.add_init_script(_WATCH)
        yield context.pages[0]


def first_visit(page, files):
    page.goto(files.url)
    page.locator('[data-offline="ready"]').wait_for()


def summary(times):
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms of {len(times)}"


def weight(playwright, files, folder):
    def sent():
        bodies = [path.read_bytes() for path, _size in files.sent]
        files.sent.clear()
        zipped = sum(min(len(body), len(gzip.compress(body, 6))) for body in bodies)
        return f"{zipped / 1000:.0f} KB with gzip, {sum(map(len, bodies)) / 1000:.0f} KB without"

    files.sent.clear()
    with phone(playwright, folder / "screen") as page:
        page.add_init_script("window.Worker = class { postMessage() {} }")
        page.goto(files.url, wait_until="networkidle")
        button(page, "play").wait_for()
    print("the first screen:", sent())
    with phone(playwright, folder / "whole") as page:
        first_visit(page, files)
    print("everything:", sent())


def speed(playwright, files, folder):
    with phone(playwright, folder) as page:
        first_visit(page, files)
        deal(page)
        starts = []
        for _ in range(STARTS):
            page = page.context.new_page()
            page.context.pages[0].close()
            page.goto(files.url)
            page.wait_for_function("times.ready", polling=200)
            starts.append(page.evaluate("times"))
        print("the last table is drawn:", summary([start["drawn"] for start in starts]))
        print("a card can be played:", summary([start["ready"] for start in starts]))

        hints = []
        while len(page.evaluate("times.moves")) < MOVES:
            made = len(page.evaluate("times.moves"))
            if next_control(page) is None:
                button(page, "deal-again").click()
                page.locator(".table-crowning").wait_for(state="detached")
                continue
            if len(hints) < HINTS and made >= 2 * len(hints):
                page.evaluate("times.hint = undefined")
                button(page, "hint").click()
                hints.append(page.wait_for_function("times.hint", polling=100).json_value())
                close_sheet(page)
            play_a_move(page)
        print("a move is saved:", summary(page.evaluate("times.moves")))
        print("a hint with four players:", summary(hints))


def review(playwright, files, folder):
    """No hint is asked for, so the coach has no opinion of these games ready."""
    with phone(playwright, folder) as page:
        first_visit(page, files)
        deal(page)
        waits = []
        for _ in range(REVIEWS):
            play_to_the_hat(page)
            page.evaluate("times.review = undefined")
            button(page, "review").click()
            waits.append(page.wait_for_function("times.review", polling=100).json_value())
            page.go_back()
            button(page, "deal-again").click()
            page.locator(".table-crowning").wait_for(state="detached")
        print("the first of a review is drawn:", summary(waits))


def play_offline(name, files):
    browsers.PICTURES.mkdir(exist_ok=True)
    with browsers.opened(name) as window:
        window.ask("window/rect", {"width": 390, "height": 800})
        window.ask("url", {"url": files.url})
        wait_for(lambda: window.find('[data-offline="ready"]'))
        window.run("localStorage['idiot.bot-level'] = JSON.stringify('expert')")
        files.stop()
        browsers.play(window, files.url)
        files.start()


def main():
    parts = {part.__name__: part for part in (weight, speed, review)}
    with (
        tempfile.TemporaryDirectory() as folder,
        FileServer(build_site(Path(folder))) as files,
        sync_playwright() as playwright,
    ):
        for name in sys.argv[1:] or parts:
            if name in browsers.DRIVERS:
                play_offline(name, files)
            else:
                parts[name](playwright, files, Path(folder, name))


if __name__ == "__main__":
    main()
