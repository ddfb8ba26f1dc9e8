"""How much the page weighs, and how soon a tap shows, in Chromium as a slow phone.

    uv run --group dev python -m benchmarks.page

Each tap is the first of its kind on a fresh page, when the browser has compiled least.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from idiot import Rules
from tests.browser.devices import Devices, launch
from tests.browser.looking import button
from tests.browser.playing import action, cards, make_move, next_control, sit_down
from tests.serving import ServerProcess

SLOWDOWN, ROUNDS, FINGER_DOWN_MS = 4, 20, 80
SMALL = {"hand": "4 7 9", "up": "A K 10", "down": "3 5 6"}
FORTY = {**SMALL, "hand": "3 4 5 6 7 8 9 10 J Q K A 2 " * 3 + "7"}
TABLES = {"3 players": [SMALL] * 3, "12 players, 40 cards in hand": [FORTY, *[SMALL] * 11]}

# Measures from the finger lifting to the end of the first frame in which the selector matches.
_WATCH = """(selector) => {
    let lifted;
    addEventListener("pointerup", (event) => { lifted = event.timeStamp; }, {once: true});
    window.shown = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (!document.querySelector(selector)) return;
            observer.disconnect();
            const stop = () => resolve(performance.now() - lifted);
            requestAnimationFrame(() => scheduler.postTask(stop, {priority: "user-blocking"}));
        });
        observer.observe(document.body, {subtree: true, attributes: true, childList: true});
    });
}"""


def weight(device, server, locale):
    """Bytes received by a browser with an empty cache, until it is asked for its first card."""
    page = device(f"{server.url}health", locale=locale, allow=["404"])
    sizes = []
    tools = page.context.new_cdp_session(page)
    tools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    tools.on(
        "Network.webSocketFrameReceived",
        lambda frame: sizes.append(len(frame["response"]["payloadData"].encode())),
    )
    tools.send("Network.enable")
    page.goto(server.url)
    button(page, "play").click()
    make_move(page, "ready")
    next_control(page)
    return sum(sizes)


def tap(page, tools, control, selector):
    """Milliseconds until `selector` shows."""
    box = control.bounding_box()
    page.evaluate(_WATCH, selector)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    page.wait_for_timeout(FINGER_DOWN_MS)
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return page.evaluate("shown")


def delays(device, server, seats):
    position = {"seats": seats, "pile": "3 5", "stock": "J J Q Q"}
    players, rounds = ["Ann", *["bot:lowest"] * (len(seats) - 1)], []
    for _ in range(ROUNDS):
        room = server.room_at(position, players, Rules(packs=4))
        page = sit_down(device, server, room, motion=True)
        # A player's tap on Play or Join has started the sound by now.
        page.locator(".table-talk").tap()
        seven, play = cards(page, "7", "hand").first.element_handle(), action(page, "play")
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.wait_for_timeout(500)
        chosen = tap(page, tools, seven, ".table-held.chosen")
        page.wait_for_timeout(300)
        rounds.append((chosen, tap(page, tools, play, ".launched")))
        page.close()
    effects = ("a tapped card rises", "it sets off after Play")
    return dict(zip(effects, zip(*rounds, strict=True), strict=True))


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), bot_delay=1) as server,
        sync_playwright() as playwright,
    ):
        device = Devices(launch(playwright)).open
        for locale in ("en-GB", "cy-GB"):
            print(f"{locale}: {weight(device, server, locale) / 1000:.0f} KB to the first card")
        for table, seats in TABLES.items():
            for what, times in delays(device, server, seats).items():
                middle, worst = statistics.median(times), max(times)
                print(f"{table}, {what}: median {middle:.0f} ms, worst {worst:.0f} ms")


if __name__ == "__main__":
    main()
