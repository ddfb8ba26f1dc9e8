"""The Python side of the protocol, for the terminal, outside bots and the benchmarks."""

from idiot.client.address import Address, read_link
from idiot.client.admission import create_room, join_room
from idiot.client.connection import Connection, Offline, Online, Update
from idiot.client.errors import Refusal, Unreachable
from idiot.client.event_log import EventLog, fetch_log
from idiot.client.transports import LocalAddress

__all__ = [
    "Address", "Connection", "EventLog", "LocalAddress", "Offline", "Online", "Refusal",
    "Unreachable", "Update", "create_room", "fetch_log", "join_room", "read_link",
]  # fmt: skip
