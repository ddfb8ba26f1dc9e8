"""Starting a server from the command line, and telling its owner where it is."""

import gc
import io
import logging
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import unquote

import segno

from idiot.data_folder import data_folder
from idiot.locales import Words
from idiot.server import USUAL_PORT
from idiot.server.config import Config
from idiot.server.process import logs, metrics, network
from idiot.server.process.run import Server
from idiot.service.store import Unavailable
from idiot.store import CannotOpen, sqlite_url

_MOST_FILES_ON_MACOS = 10_240
log = logging.getLogger(__name__)


class CannotStart(Exception):
    pass


def default_database() -> str:
    file = data_folder() / "rooms.sqlite"
    # Version 1 read this path as a URL, so a folder with %20 or ? may have its database elsewhere.
    misplaced = Path(unquote(str(file).partition("?")[0]))
    return sqlite_url(misplaced if misplaced.is_file() and not file.exists() else file)


def launch(config: Config, host: str, port: int | None, words: Words, browser: bool) -> None:
    """Serve until a signal comes. With no `port`, the same one as last time if it is free."""
    logs.start(config.personal)
    _allow_many_sockets()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    if config.metrics_port:
        with _listening(host, config.metrics_port, words):
            metrics.serve(host, config.metrics_port)
    last_port = last_used_port() if port is None else None
    with _listening(host, port or USUAL_PORT, words):
        listener = _listen(host, port, last_port)
    try:
        server = Server(config, listener)
    except CannotOpen as error:
        listener.close()
        raise CannotStart(str(error)) from None
    if port is None:
        _remember(server.port)

    async def ready() -> None:
        address = network.url_of(server.host, server.port)
        if not config.personal:
            print(words("server-serving", url=address))
            log.info("Serving", extra={"url": address})
            return
        here = network.url_of("127.0.0.1", server.port)
        if last_port not in (None, server.port):
            # A browser keeps its tokens by port, so link to the room where it can claim its seat.
            with suppress(Unavailable):
                code = await server.store.latest()
                here += f"#{code}" if code else ""
        _welcome(server, here, words)
        if browser:
            # Use a thread, because a text browser or a badly behaved one would block.
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()

    # A save passes between threads many times, and by default may wait 5 ms at each.
    sys.setswitchinterval(0.001)
    # A garbage collection stops every room. So freeze what is loaded, keep young collections short,
    # and make full ones rare: nearly all that a move allocates is freed without one.
    gc.freeze()
    gc.set_threshold(10_000, 1, 25)
    with suppress(KeyboardInterrupt):
        server.run(ready)


def _allow_many_sockets() -> None:
    """Raise the limit on open files, as 250 rooms would reach the usual 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = max(soft, _MOST_FILES_ON_MACOS) if sys.platform == "darwin" else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def _listen(host: str, port: int | None, last_port: int | None) -> socket.socket:
    if port is not None:
        return network.listen(host, port)
    usual = range(USUAL_PORT, USUAL_PORT + 10)
    return network.listen_on_any(host, [last_port, *usual] if last_port else usual)


@contextmanager
def _listening(host: str, port: int, words: Words) -> Iterator[None]:
    try:
        yield
    except (OSError, TypeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise CannotStart(
            words("server-cannot-listen", host=host, port=str(port), cause=cause)
        ) from None


def _welcome(server: Server, here: str, words: Words) -> None:
    print(words("server-here", url=here))
    if not network.is_loopback(server.host):
        public = server.config.public_url
        found = [network.url_of(a.ip, server.port) for a in network.reachable_at(server.host)]
        if urls := [public] if public else found:
            print(words("server-friends", url=urls[0]))
            _print_qr(urls[0])
            for url in urls[1:]:
                print(words("server-other-address", url=url))
        else:
            print(words("server-no-network"))
    print(words("server-stop"))


def _print_qr(url: str) -> None:
    code = segno.make_qr(url, error="l")
    if sys.stdout.encoding.lower().startswith("utf"):
        drawn = io.StringIO()
        code.terminal(drawn, border=2, compact=True)
        # The blocks are the light squares, whatever colours the terminal has.
        line = "\x1b[97;40m{}\x1b[0m" if sys.stdout.isatty() and sys.platform != "win32" else "{}"
        print(*map(line.format, drawn.getvalue().splitlines()), sep="\n")
    else:
        for row in code.matrix_iter(border=2):
            print("".join("  " if dark else "##" for dark in row))


def last_used_port() -> int | None:
    with suppress(OSError, ValueError):
        port = int((data_folder() / "port").read_text(encoding="ascii"))
        return port if 0 < port < 65536 else None
    return None


def _remember(port: int) -> None:
    with suppress(OSError):
        (data_folder() / "port").write_text(str(port), encoding="ascii")
