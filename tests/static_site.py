"""The built site, and a plain file server for it."""

import fcntl
import json
import os
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).parents[1]
SUB_PATH = "/games/idiot/"


def build_site(folder):
    """Builds it unless it is there. Set IDIOT_SITE_FOLDER to use one that you have built."""
    if ready := os.environ.get("IDIOT_SITE_FOLDER"):
        return Path(ready)
    # Several test processes may want it at once.
    with (folder / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "site/sw.js").exists():
            subprocess.run([ROOT / "scripts/build-site", folder / "site"], check=True)
    return folder / "site"


def built_site(tmp_path_factory):
    """One site for a whole run of the tests."""
    own = tmp_path_factory.getbasetemp()
    return build_site(own.parent if "PYTEST_XDIST_WORKER" in os.environ else own)


class FileServer:
    """Python's own file server, with the site under a sub-path. It compresses nothing.

    `replaced` has files to send in place of the folder's, and `cut_short` the starts of the names
    of files whose download is to break. `sent` lists each file that was sent, with its size.
    """

    def __init__(self, folder, bot_delay=0):
        self.folder, self.port = folder, 0
        config = {**json.loads((folder / "config.json").read_text()), "bot_delay": bot_delay}
        self.replaced = {"config.json": json.dumps(config).encode()}
        self.cut_short, self.sent = (), []
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_error):
        self.stop()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, files, *arguments):
        self._files = files
        super().__init__(*arguments, directory=files.folder)

    def do_GET(self):
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
            return
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        name = self.path[1:].partition("?")[0] or "index.html"
        if (body := self._files.replaced.get(name)) is None:
            super().do_GET()
            return
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(name))
        self.end_headers()
        self.wfile.write(body)

    def copyfile(self, source, socket):
        body, path = source.read(), Path(source.name)
        if path.name.startswith(self._files.cut_short):
            body = body[: len(body) // 2]
        self._files.sent.append((path, len(body)))
        socket.write(body)

    def log_message(self, *_arguments):
        pass
