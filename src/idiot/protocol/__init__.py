"""The messages between a server and its clients, as docs/protocol.md describes them.

`scripts/protocol_types.py` writes the page's types from `socket` and `routes`.
"""

PROTOCOL = 1
MAX_MESSAGE = 16 * 1024
REPLAY_FRAMES = 200
