"""A service with no server, with the same interface as the servers of tests/serving.py."""

import asyncio
import queue
import threading

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.frames import Close

from idiot.bots.threads import KernelThreads
from idiot.locales import words_in
from idiot.service import Caller, Context, InProcessSocket, MemoryStore, Options, Service
from tests.serving import PATIENCE, Client, RepeatableRandomness, Served


class InProcess(Served):
    port = 80

    def __init__(self, randomness=None, **options):
        super().__init__()
        self._store, self._randomness = MemoryStore(), randomness or RepeatableRandomness()
        self._options = Options(**{"bot_delay": 0, **options})

    def start(self):
        self.loop, self._kernel = asyncio.new_event_loop(), KernelThreads()
        context = Context(
            self._store, self._kernel, words_in, self._options, randomness=self._randomness
        )
        self.service = Service(context)
        self._thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self._thread.start()

    def stop(self):
        async def cancel_everything():
            while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)

        self.run(cancel_everything())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join(PATIENCE)
        self._kernel.close()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(PATIENCE)

    def with_store(self, work):
        return self.run(work(self._store))

    def open_http(self, guest_of=None):
        def answer(request):
            url, language = request.url, request.headers.get("accept-language", "")
            caller = Caller(language=language, guest_of=guest_of)
            asked = request.method, url.path, request.read(), dict(url.params), caller
            response = self.run(self.service.request(*asked))
            return httpx.Response(response.status, content=response.body)

        return httpx.Client(base_url=self.url, transport=httpx.MockTransport(answer))

    def dial(self, code, token=None, **options):
        return self._clients.enter_context(_Client(self, code, token, **options))


class _Client(Client):
    def open(self, served, code, guest_of=None):
        return _Socket(served, code, Caller(guest_of=guest_of))


class _Socket:
    """Has the methods of a `websockets` connection that `Client` uses."""

    def __init__(self, served, code, caller):
        self._loop, self._heard = served.loop, queue.SimpleQueue()
        self._socket = InProcessSocket(self._heard.put, lambda *why: self._heard.put(Close(*why)))
        serving = served.service.connect(code, self._socket, caller)
        self._served = asyncio.run_coroutine_threadsafe(serving, self._loop)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        if not self._served.cancelled():
            self._loop.call_soon_threadsafe(self._socket.client_close)
            self._served.result(PATIENCE)

    def send(self, message):
        self._loop.call_soon_threadsafe(self._socket.client_send, message)

    def recv(self, timeout):
        heard = self._heard.get(timeout=timeout)
        if isinstance(heard, Close):
            self._heard.put(heard)
            raise ConnectionClosed(heard, None)
        return heard
