"""The Python side of the protocol, for the terminal, outside bots and the benchmarks."""

from idiot.client.address import Address, read_link
from idiot.client.admission import create_room, join_room
from idiot.client.connection import Connection, Heard, Offline, Online
from idiot.client.errors import Refusal, Unreachable

__all__ = [
    "Address", "Connection", "Heard", "Offline", "Online", "Refusal", "Unreachable",
    "create_room", "join_room", "read_link",
]  # fmt: skip
