"""Whether a device slows as it fills: 10,000 results and 200 tables, against 10 and 2.

    uv run --group dev python -m benchmarks.remembering

Each device is Chromium with a profile on disk, and the page comes from a server over loopback. Each
result has a real game's record. Each table is a real room with a friend in it, which is the kind
that the first screen must keep asking about. The two devices take turns, so that other work on the
machine slows both alike.

The first screen is timed from the start of navigation to the frame that shows Play and the next
opponent. Saving is timed from the message that ends a game to the end of the transaction that
stores its result, with all the results in memory. It fails if a median is more than doubled.
"""

import json
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.devices import find_chromium
from tests.browser.first_screen import a_result
from tests.browser.looking import button
from tests.browser.playing import NEARLY_OUT, make_move
from tests.browser.remembered import put_entries
from tests.serving import ServerProcess, play_on

ROUNDS, MOST_RATIO = 15, 2
SMALL, LARGE = (10, 2), (10_000, 200)

_WATCH = """
window.times = {};
new MutationObserver((_, observer) => {
    if (!document.querySelector(".home-match:not(.loading)")) return;
    observer.disconnect();
    const stop = () => { times.drawn = performance.now() };
    requestAnimationFrame(() => scheduler.postTask(stop, {priority: "user-blocking"}));
}).observe(document, {subtree: true, childList: true});
let ended;
window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({data}) => {
            if (data.includes('"stage":"over"')) ended ??= performance.now();
        });
    }
};
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (entry) {
    if (entry.folder.startsWith("results/"))
        this.transaction.addEventListener("complete", () => {
            times.saved ??= performance.now() - ended;
        });
    return put.call(this, entry);
};
"""


def entry(folder, name, value):
    return {"folder": folder, "name": name, "value": value}


def table_entry(room):
    table = {"key": room.code, "token": room.tokens["Ann"], "onDevice": False}
    return entry("tables", room.code, table | {"purpose": "others", "person": "first", "used": 0})


def a_record(server):
    with server.host(bots=["lowest", "lowest"]) as ann:
        ann.do("start")
        play_on(ann)
        [own] = server.post(f"api/rooms/{ann.code}/games", token=ann.token)["games"]
    return json.dumps(own["record"])


def fill(page, server, results, tables):
    page.goto(f"{server.url}health")
    record = a_record(server)
    for first in range(0, results, 500):
        games = [a_result(number) for number in range(first, min(results, first + 500))]
        put_entries(page, [entry("results/first", game["id"], game) for game in games])
        put_entries(page, [entry("records/first", game["id"], record) for game in games])
    rooms = [server.room_at(NEARLY_OUT, ["Ann", "Ben"]) for _ in range(tables)]
    choices = [entry("choices/first", "name", "Ann"), entry("choices/first", "has_results", True)]
    put_entries(page, [*choices, *map(table_entry, rooms)])
    page.goto(server.url)
    if tables > 5:
        button(page, "your-tables.all", count=tables - 1).click()
    page.locator(".home-table.yours").nth(tables - 1).wait_for()


def first_screen(page, server):
    page.goto(server.url)
    return page.wait_for_function("() => times.drawn", polling=100).json_value()


def saving(page, server):
    room = server.room_at(NEARLY_OUT)
    page.goto(f"{server.url}health")
    put_entries(page, [table_entry(room)])
    page.goto(server.url)
    button(page, "profile").click()
    page.locator(".figures").wait_for()
    page.goto(f"{server.url}#{room.code}")
    make_move(page, "K")
    taken = page.wait_for_function("() => times.saved", polling=100).json_value()
    page.goto(f"{server.url}health")
    put_entries(page, [entry("tables", room.code, None)])
    return taken


MEASURES = {"the first screen": first_screen, "saving a result": saving}


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        pages, times = {}, defaultdict(list)
        for size in SMALL, LARGE:
            context = playwright.chromium.launch_persistent_context(
                Path(folder, str(size[0])),
                executable_path=find_chromium(),
                viewport={"width": 390, "height": 800},
                reduced_motion="reduce",
                locale="en-GB",
            )
            context.add_init_script(_WATCH)
            pages[size] = context.pages[0]
            fill(pages[size], server, *size)
        for _ in range(ROUNDS):
            for what, measure in MEASURES.items():
                for size, page in pages.items():
                    times[what, size].append(measure(page, server))
                    page.goto("about:blank")
        for page in pages.values():
            page.context.close()
    ratios = []
    for what in MEASURES:
        small, large = (statistics.median(times[what, size]) for size in (SMALL, LARGE))
        ratios.append(large / small)
        print(f"{what}: {small:.0f} ms, and {large:.0f} ms when full: {ratios[-1]:.2f} times")
    sys.exit(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    main()
