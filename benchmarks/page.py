"""How much the page weighs, and how soon a tap shows, in Chromium as a slow phone.

Each tap is timed twice: by the clock with the CPU slowed, which needs a quiet machine, and as the
main thread's CPU time, multiplied by the same factor, which does not.

uv run --group dev python -m benchmarks.page
"""

import json
import statistics
import tempfile
from itertools import product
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

# From the finger lifting to the end of the first frame in which each selector matches.
_WATCH = """(selectors) => {
    let lifted;
    addEventListener("pointerup", (event) => { lifted = event.timeStamp; }, {once: true});
    window.shown = Promise.all(selectors.map((selector) => new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (!document.querySelector(selector)) return;
            observer.disconnect();
            const stop = () => resolve(performance.now() - lifted);
            requestAnimationFrame(() => scheduler.postTask(stop, {priority: "user-blocking"}));
        });
        observer.observe(document.body, {subtree: true, attributes: true, childList: true});
    })));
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


def tap(page, tools, control, *selectors):
    box = control.bounding_box()
    page.evaluate(_WATCH, selectors)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    page.wait_for_timeout(FINGER_DOWN_MS)
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return page.evaluate("shown")


def cpu_time(page, tools, control, selector):
    """The main thread's CPU time from the finger lifting until the next frame is handed over."""
    browser = page.context.browser
    categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
    browser.start_tracing(page=page, categories=categories)
    tap(page, tools, control, selector)
    trace = [event for event in json.loads(browser.stop_tracing())["traceEvents"] if "tts" in event]
    inputs = {e["args"]["data"]["type"]: e for e in trace if e["name"] == "EventDispatch"}
    lift, click = inputs["pointerup"], inputs["click"]
    drawn = min(
        event["tts"] + event.get("tdur", 0)
        for event in trace
        if event["name"] == "Layerize" and event["tid"] == lift["tid"] and event["ts"] > click["ts"]
    )
    return [SLOWDOWN * (drawn - lift["tts"]) / 1000]


def delays(device, server, seats, by_clock):
    """Milliseconds until each effect shows."""
    position = {"seats": seats, "pile": "3 5", "stock": "J J Q Q"}
    players = ["Ann", *["bot:lowest"] * (len(seats) - 1)]
    timed, rounds = tap if by_clock else cpu_time, []
    for _ in range(ROUNDS):
        room = server.room_at(position, players, Rules(packs=4))
        page = sit_down(device, server, room, motion=True)
        # A player's tap on Play or Join has started the sound by now.
        page.locator(".table-talk").tap()
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN if by_clock else 1})
        page.wait_for_timeout(500)
        chosen = timed(page, tools, cards(page, "7", "hand").first, ".table-held.chosen")
        page.wait_for_timeout(300)
        rounds.append(chosen + timed(page, tools, action(page, "play"), ".launched"))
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
        for (table, seats), by_clock in product(TABLES.items(), (False, True)):
            how = "clock" if by_clock else "CPU"
            for what, times in delays(device, server, seats, by_clock).items():
                middle, worst = statistics.median(times), max(times)
                print(f"{table}, {what}, {how}: median {middle:.0f} ms, worst {worst:.0f} ms")


if __name__ == "__main__":
    main()
