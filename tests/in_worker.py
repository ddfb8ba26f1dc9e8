"""The site's worker in a real Chromium, with the same interface as the servers of serving.py."""

import asyncio
import base64
import itertools
import json
import logging
import queue
import subprocess
import tempfile
import threading
from functools import cache
from pathlib import Path

import httpx
from playwright.async_api import async_playwright
from websockets.exceptions import ConnectionClosed
from websockets.frames import Close

from idiot.service.store import GameRow, LogRow, Saved
from tests.browser.devices import ONLY_LOOPBACK, launch
from tests.serving import PATIENCE, Client, Served
from tests.static_site import ROOT, FileServer

log = logging.getLogger(__name__)

_START = """async ([script, start]) => {
    window.worker = new Worker(script, {type: "module"});
    const outcome = await new Promise((resolve) => {
        worker.onerror = () => resolve("the script failed");
        worker.onmessage = ({data}) => {
            if ("id" in data) heard(JSON.stringify(data));
            else if (data.type !== "progress") resolve(data.fault ?? data.type);
        };
        worker.postMessage(start);
    });
    if (outcome !== "ready") throw new Error(outcome);
}"""
_THROUGH_CHANNELS = """async () => {
    window.worker = await harness.overChannels(worker, (reply) => heard(JSON.stringify(reply)));
}"""
_POST = """(messages) => {
    for (const message of messages.map((json) => JSON.parse(json))) {
        if ("body" in message)
            message.body = Uint8Array.from(atob(message.body), (byte) => byte.charCodeAt());
        worker.postMessage(message);
    }
}"""
_IN_DATABASE = """async ([table, code, added]) => {
    const done = (asked, event) => new Promise((resolve, reject) => {
        asked[event] = () => resolve(asked.result);
        asked.onerror = () => reject(asked.error);
    });
    const db = await done(indexedDB.open("idiot"), "onsuccess");
    const change = db.transaction(table, "readwrite");
    if (added) change.objectStore(table).add({code, ...added});
    const key = table === "rooms" ? code : IDBKeyRange.bound([code, 0], [code, Infinity]);
    const found = change.objectStore(table).getAll(key);
    await done(change, "oncomplete");
    db.close();
    return found.result;
}"""


class Chromium:
    """A browser on a thread of its own, which any thread may use, and a server of the site."""

    def __init__(self, site):
        self.site, self.files = site, FileServer(site)
        self.files.replaced["index.html"] = b'<link rel="icon" href="icon.svg">'
        self.loop = asyncio.new_event_loop()

    def __enter__(self):
        self.files.start()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self._playwright = self.run(async_playwright().start())
        self.browser = self.run(launch(self._playwright))
        return self

    def __exit__(self, *_error):
        self.run(self.browser.close())
        self.run(self._playwright.stop())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.files.stop()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(2 * PATIENCE)


class InWorker(Served):
    port = 80

    def __init__(self, chromium, **options):
        super().__init__()
        self._chromium, self._options = chromium, {"bot_delay": 0, **options}
        self._ids, self._replies = itertools.count(1), {}
        self._outbox = asyncio.Queue()

    def start(self):
        def asset(name):
            (file,) = self._chromium.site.glob(f"assets/{name}-*")
            return {"url": f"{url}assets/{file.name}", "size": file.stat().st_size}

        def heard(text):
            reply = json.loads(text)
            self._replies[reply["id"]].put(reply)

        async def start():
            self._page = page = await self._chromium.browser.new_page()
            page.on("console", lambda said: said.type == "error" and log.error(said.text))
            await page.expose_function("heard", heard)
            await page.goto(url)
            runtime = {
                name: asset(name) for name in ("interpreter", "library", "msgspec", "kernel")
            }
            first = {"type": "start", "runtime": runtime, "options": self._options, "wanted": []}
            await page.evaluate(_START, [asset("python.worker")["url"], first])
            self._posting = asyncio.create_task(self._post_all())

        url = self._chromium.files.url
        self._chromium.run(start())
        # The worker creates its database at first use, and a test may want to put a room there.
        with self.open_http() as http:
            http.get("api/own-rooms").raise_for_status()

    def stop(self):
        self._chromium.loop.call_soon_threadsafe(self._posting.cancel)
        self._chromium.run(self._page.close())

    def begin(self, kind, **fields):
        """Send a message with a new id. Returns the id, and the queue of its replies."""
        id = next(self._ids)
        self._replies[id] = queue.SimpleQueue()
        self.tell(kind, id, **fields)
        return id, self._replies[id]

    def tell(self, kind, id, **fields):
        message = json.dumps({"type": kind, "id": id, **fields})
        self._chromium.loop.call_soon_threadsafe(self._outbox.put_nowait, message)

    async def _post_all(self):
        """Post queued messages in batches, so that a test can send as fast as to a socket."""
        while True:
            messages = [await self._outbox.get()]
            messages += (self._outbox.get_nowait() for _ in range(self._outbox.qsize()))
            await self._page.evaluate(_POST, messages)

    def with_store(self, work):
        return self._chromium.run(work(_Database(self._page)))

    def open_http(self, **fields):
        def answer(request):
            _id, replies = self.begin(
                "request",
                method=request.method,
                path=request.url.raw_path.decode(),
                body=base64.b64encode(request.read()).decode(),
                language=request.headers.get("accept-language", ""),
                **fields,
            )
            reply = replies.get(timeout=PATIENCE)
            return httpx.Response(reply["status"], content=reply["body"])

        return httpx.Client(base_url=self.url, transport=httpx.MockTransport(answer))

    def dial(self, code, token=None, **options):
        return self._clients.enter_context(_Client(self, code, token, **options))


class OverChannels(InWorker):
    """All that names a room goes through the host's relay, from the far end of a data channel."""

    def start(self):
        super().start()
        self._chromium.run(self._page.add_script_tag(content=ONLY_LOOPBACK + _channels_script()))
        self._chromium.run(self._page.evaluate(_THROUGH_CHANNELS))


@cache
def _channels_script():
    command = ["node_modules/.bin/rolldown", "tests/overChannels.ts", "-f", "iife", "-n", "harness"]
    with tempfile.NamedTemporaryFile(suffix=".js") as bundle:
        subprocess.run(
            [*command, "-o", bundle.name], cwd=ROOT / "web", check=True, capture_output=True
        )
        return Path(bundle.name).read_text(encoding="utf-8")


class _Database:
    """Has the methods of a store that the tests use, and works directly on IndexedDB."""

    def __init__(self, page):
        self._page = page

    def _rows(self, table, code, added=None):
        return self._page.evaluate(_IN_DATABASE, [table, code, added])

    async def create(self, code, snapshot, row, now):
        texts = {"entry": row.entry.decode(), "outcome": row.outcome.decode()}
        await self._rows("log", code, row._asdict() | texts)
        room = {"version": row.version, "snapshot": snapshot.decode(), "at": now}
        return bool(await self._rows("rooms", code, room))

    async def load(self, code):
        rooms = await self._rows("rooms", code)
        return Saved(rooms[0]["version"], rooms[0]["snapshot"].encode()) if rooms else None

    async def log(self, code, first, last):
        return [
            LogRow(row["version"], row["device"], row["entry"].encode(), row["outcome"].encode())
            for row in await self._rows("log", code)
            if first <= row["version"] <= last
        ]

    async def games(self, code, after, count):
        games = [game for game in await self._rows("games", code) if game["version"] > after]
        return [GameRow(game["version"], game["summary"].encode()) for game in games[:count]]


class _Client(Client):
    def open(self, served, code, **fields):
        return _Socket(served, code, fields)


class _Socket:
    """Has the methods of a `websockets` connection that `Client` uses."""

    def __init__(self, served, code, fields):
        self._served = served
        self._id, self._replies = served.begin("connect", room=code, **fields)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self._served.tell("close", self._id)

    def send(self, message):
        text = message if isinstance(message, str) else message.decode(errors="surrogateescape")
        self._served.tell("send", self._id, text=text)

    def recv(self, timeout):
        reply = self._replies.get(timeout=timeout)
        if reply["type"] == "closed":
            self._replies.put(reply)
            raise ConnectionClosed(Close(reply["code"], reply["reason"]), None)
        return reply["text"]
