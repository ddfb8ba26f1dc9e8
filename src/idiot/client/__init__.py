"""The Python side of the protocol, for the terminal, outside bots and the benchmarks."""

from idiot.client.address import Address, read_link, seat_secret
from idiot.client.admission import (
    claim_seat,
    create_room,
    join_room,
    link_for_friends,
    make_seat_link,
    preview_room,
    use_seat_link,
)
from idiot.client.connection import Connection, Offline, Online, Update
from idiot.client.errors import Refusal, Unreachable
from idiot.client.event_log import EventLog, fetch_log
from idiot.client.transports import LocalAddress

__all__ = [
    "Address", "Connection", "EventLog", "LocalAddress", "Offline", "Online", "Refusal",
    "Unreachable", "Update", "claim_seat", "create_room", "fetch_log", "join_room",
    "link_for_friends", "make_seat_link", "preview_room", "read_link", "seat_secret",
    "use_seat_link",
]  # fmt: skip
