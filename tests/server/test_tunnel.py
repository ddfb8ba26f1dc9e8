"""Friends in other cities: `--public-url` behind a proxy that ends TLS."""

import asyncio
import re
import socket
import ssl
import threading
from contextlib import contextmanager, suppress

import httpx
import pytest
import trustme
from websockets.exceptions import InvalidStatus

from tests.serving import Client, play_on, serve


@contextmanager
def tls_proxy(listener, context, port):
    """Like a tunnel, it connects from loopback, renames the host and drops its own sub-path."""

    def forwarded(data):
        data = re.sub(rb"^(GET|POST) /idiot/", rb"\1 /", data)
        return re.sub(rb"(?im)^host: .*\r", b"Host: 127.0.0.1:%d\r" % port, data)

    async def pipe(reader, writer, change):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(change(data))
        writer.close()

    async def relay(reader, writer):
        answers, requests = await asyncio.open_connection("127.0.0.1", port)
        # Python 3.11 logs an error for a relay that is cancelled when the proxy closes.
        with suppress(asyncio.CancelledError):
            await asyncio.gather(pipe(reader, requests, forwarded), pipe(answers, writer, bytes))

    async def run():
        proxy = await asyncio.start_server(relay, sock=listener, ssl=context)
        await asyncio.to_thread(finished.wait)
        proxy.close()

    finished = threading.Event()
    thread = threading.Thread(target=lambda: asyncio.run(run()))
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


def test_a_game_is_played_through_a_tls_proxy_under_a_sub_path(tmp_path):
    authority = trustme.CA()
    ours, theirs = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    authority.issue_cert("127.0.0.1").configure_cert(ours)
    authority.configure_trust(theirs)
    listener = socket.create_server(("127.0.0.1", 0))
    origin = f"https://127.0.0.1:{listener.getsockname()[1]}"
    base = f"{origin}/idiot/"
    with (
        serve(tmp_path, public_url=base, personal=True) as server,
        tls_proxy(listener, ours, server.port),
        httpx.Client(base_url=base, verify=theirs, trust_env=False, timeout=60) as http,
    ):
        http.headers["origin"] = origin
        request = {"name": "Ann", "bots": ["lowest"], "rules": {"stacks": 1}}
        code, token = http.post("api/rooms", json=request).json().values()
        answer = http.get(f"api/rooms/{code}/invite")
        assert [link["url"] for link in answer.json()["links"]] == [f"{base}#{code}"]
        assert origin.replace("https", "wss") in answer.headers["content-security-policy"]
        # This comes from loopback too, but not from this computer's own browser.
        assert http.post("api/network").json()["code"] == "not_local"

        with pytest.raises(InvalidStatus, match="403"):
            Client(base, code, token, ssl=theirs, origin="https://example.org")
        with Client(base, code, token, ssl=theirs, origin=origin) as ann:
            ann.do("start")
            play_on(ann)
            assert ann.room["board"]


@pytest.mark.parametrize("public_url", ["https://cards.example.org/", None])
def test_behind_a_tunnel_one_guests_typing_does_not_bar_the_rest(tmp_path, public_url):
    def look_up(code, guest):
        headers = {"x-forwarded-for": f"203.0.113.{guest}"}
        return server.http.get(f"api/rooms/{code}", headers=headers).status_code

    with serve(tmp_path, public_url=public_url, personal=True) as server:
        code = server.post("api/rooms", name="Ann")["room"]
        assert [look_up("BCDFGH", 1) for _ in range(70)][-1] == 429
        # With no tunnel, the header is only what a client says about itself.
        assert look_up(code, 2) == (200 if public_url else 429)
