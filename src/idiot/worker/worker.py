"""Passes the page's messages to the service, and posts its answers back."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from urllib.parse import parse_qsl, unquote

import msgspec

from idiot.game.say import Say
from idiot.protocol.socket import Close
from idiot.service import Caller, Context, InProcessSocket, Options, Service
from idiot.service.refusals import REFUSALS
from idiot.service.store import Unavailable
from idiot.worker.browser import Browser, JsBytes
from idiot.worker.browser_store import BrowserStore
from idiot.worker.own_rooms import add_routes

log = logging.getLogger(__name__)


class Worker:
    """JavaScript calls the public methods, none of which waits. Options and callers are JSON."""

    def __init__(self, browser: Browser, options: str) -> None:
        self._browser = browser
        store = BrowserStore(
            browser, lambda problem: self._post("storage", problem=problem), self._reopen
        )
        chosen = Options(**msgspec.json.decode(options))
        self._service = Service(Context(store, _Kernel(browser), self._words, chosen))
        add_routes(self._service, store)
        self._sockets: dict[int, InProcessSocket] = {}
        self._tasks: set[asyncio.Future[None]] = set()

    def request(self, id: int, method: str, address: str, body: JsBytes, caller: str) -> None:
        self._spawn(self._answer(id, method, address, body.to_bytes(), _caller(caller)))

    def connect(self, id: int, room: str, caller: str) -> None:
        self._sockets[id] = InProcessSocket(
            lambda text: self._post("message", id=id, text=text),
            lambda code, reason: self._post("closed", id=id, code=code, reason=reason),
        )
        self._spawn(self._serve(id, room, _caller(caller)))

    def send(self, id: int, text: str) -> None:
        if socket := self._sockets.get(id):
            socket.client_send(text)

    def close(self, id: int) -> None:
        if socket := self._sockets.get(id):
            socket.client_close()

    def changed(self, room: str) -> None:
        """Called when another tab has saved a change to this room."""
        self._spawn(self._catch_up(room))

    async def _answer(
        self, id: int, method: str, address: str, body: bytes, caller: Caller
    ) -> None:
        path, _, query = address.partition("?")
        try:
            status, answer = await self._service.request(
                method, unquote(path), body, dict(parse_qsl(query)), caller
            )
        except Exception:
            log.exception("A request failed")
            status, answer = 500, b"null"
        self._post("response", id=id, status=status, body=answer.decode())

    async def _serve(self, id: int, room: str, caller: Caller) -> None:
        try:
            await self._service.connect(room, self._sockets[id], caller)
        except Exception:
            log.exception("A socket failed")
        self._sockets.pop(id).close(Close.TRY_LATER, "")

    async def _catch_up(self, room: str) -> None:
        if live := self._service.rooms.live.get(room):
            # Ignore a refusal here. The room's next change gets the same one, and reports it.
            with suppress(*REFUSALS):
                await live.catch_up()

    def _reopen(self, room: str) -> None:
        """Close the room's sockets. When they come back, it is read again from the store."""
        if live := self._service.rooms.live.get(room):
            live.refuse_all(Unavailable(), close=True)

    def _words(self, language: str) -> Say:
        def say(message: str, /, **args: object) -> str:
            return self._browser.say(language, message, msgspec.json.encode(args).decode())

        return say

    def _post(self, kind: str, **fields: object) -> None:
        self._browser.post(msgspec.json.encode({"type": kind, **fields}).decode())

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _caller(json: str) -> Caller:
    return Caller(**msgspec.json.decode(json))


class _Kernel:
    at_once = 1

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def call(self, request: bytes) -> bytes:
        return (await self._browser.search(request)).to_bytes()
