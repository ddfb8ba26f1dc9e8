"""The baseline: a Starlette handler that commits one row and sends one message to four sockets.

    python -m benchmarks.bare DATABASE_FILE PORT MESSAGE_BYTES

It has the server's own uvicorn, event loop, SQLite settings and size of message, and no game.
"""

import sqlite3
import sys
from collections import Counter, defaultdict

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute

STATE = '{"type":"state","step":%d,"views":[{"phase":"play","hand":[],"moves":["7H"]}],"rest":"%s"}'


def main(file, port, size):
    database = sqlite3.connect(file, isolation_level=None)
    database.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE log (room, move)"
    )
    sockets, steps, rest = defaultdict(list), Counter(), "x" * (int(size) - len(STATE))

    async def handler(socket):
        room = socket.path_params["room"]
        await socket.accept()
        await socket.receive_text()
        sockets[room].append(socket)
        await socket.send_text(STATE % (0, rest))
        async for move in socket.iter_text():
            database.execute("INSERT INTO log VALUES (?, ?)", (room, move))
            steps[room] += 1
            state = STATE % (steps[room], rest)
            for each in sockets[room]:
                await each.send_text(state)

    app = Starlette(routes=[WebSocketRoute("/api/rooms/{room}/socket", handler)])
    options = {"ws": "websockets-sansio", "ws_per_message_deflate": False, "log_level": "critical"}
    uvicorn.run(app, host="127.0.0.1", port=int(port), **options)


if __name__ == "__main__":
    main(*sys.argv[1:])
