"""Visiting the built site, and looking at what it has stored."""

import json

from idiot.room import formats
from tests.browser.looking import button
from tests.browser.playing import SHORT_GAME, make_move, next_control
from tests.serving import opened_at

# What Chromium logs when a stopped server is asked for config.json, or a download breaks.
NO_SIGNAL = ("net::ERR_", "fetching the script")

_DUMP = """async () => {
    const done = (asked) => new Promise((resolve) => {
        asked.onsuccess = () => resolve(asked.result);
    });
    const db = await done(indexedDB.open("idiot"));
    // One transaction, or a bot's move could be saved between two tables.
    const [tables, reading] = [{}, db.transaction(db.objectStoreNames)];
    for (const name of db.objectStoreNames)
        tables[name] = await done(reading.objectStore(name).getAll());
    db.close();
    return tables;
}"""
# This creates the database in its first format. Do not update it when the worker's format changes.
_RESTORE = """({tables, localStorage: items}) => new Promise((resolve) => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, value);
    const asked = indexedDB.open("idiot", 1);
    asked.onupgradeneeded = () => {
        for (const [name, rows] of Object.entries(tables)) {
            const keyPath = name === "rooms" ? "code" : ["code", "version"];
            const table = asked.result.createObjectStore(name, {keyPath});
            if (name === "log") table.createIndex("device", ["code", "device", "version"]);
            for (const row of rows) table.add(row);
        }
    };
    asked.onsuccess = () => resolve(asked.result.close());
})"""


def visit(device, files, stored=SHORT_GAME, **options):
    """A first visit, which lasts until the page says that it no longer needs the internet."""
    page = device(files.url, stored=stored, allow=NO_SIGNAL, **options)
    page.locator('[data-offline="ready"]').wait_for(timeout=120_000)
    return page


def put_rooms(page, *changes):
    """Create the worker's database, with a room for each change from `opened_at`."""
    tables = {"rooms": [], "log": [], "games": []}
    for change in changes:
        key = {"code": change.room.code, "version": 1}
        entry, outcome = (formats.encode(part).decode() for part in (change.entry, change.outcome))
        snapshot = formats.write_snapshot(change.room).decode()
        tables["rooms"].append(key | {"snapshot": snapshot, "at": change.entry.at})
        tables["log"].append(key | {"device": None, "entry": entry, "outcome": outcome})
    page.evaluate(_RESTORE, {"tables": tables, "localStorage": {}})


def before_visit(device, files, **options):
    """A page at the site's address that has not started the game, so its storage can be set."""
    return device(f"{files.url}licences.txt", allow=("404", *NO_SIGNAL), **options)


def visit_at(device, files, position, players):
    """Like `visit`, on a device whose own table already has a game at this position."""
    change, tokens = opened_at(position, players)
    code, (token,) = change.room.code, tokens.values()
    own = {"tickets": {code: token}, "device-rooms": [code], "own-table": code}
    page = before_visit(device, files, stored=own)
    put_rooms(page, change)
    page.goto(files.url)
    page.locator('[data-offline="ready"]').wait_for(timeout=120_000)
    return page


def deal(page):
    """Press Play and Ready, and wait until the table asks for a move."""
    button(page, "play").click()
    make_move(page, "ready")
    next_control(page)


def stored(page):
    return page.evaluate(_DUMP)


def restore(page, file):
    page.evaluate(_RESTORE, json.loads(file.read_text(encoding="utf-8")))


def table(page):
    """The moves made and the cards held, once the table asks for a move."""
    page.locator(".table-crowning").wait_for(state="detached")
    next_control(page)
    return page.evaluate(
        """() => [
            document.querySelector(".table").dataset.moves,
            [...document.querySelectorAll(".table-held")].map((card) => card.ariaLabel),
        ]"""
    )


def python_worker(page):
    return next(worker for worker in reversed(page.workers) if "python.worker" in worker.url)


def empty_caches(page):
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
