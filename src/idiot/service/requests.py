"""A request and its response, however they travel."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import msgspec

from idiot.protocol import MAX_MESSAGE
from idiot.room.refusal import Refusal
from idiot.service.refusals import UNREADABLE, malformed

T = TypeVar("T")
_MOST_DIGITS = 9


class Caller(NamedTuple):
    address: str = ""
    """The client's IP address, by which rate limits are counted."""
    language: str = ""
    at_home: bool = False
    """True if the server is private and the request comes from its local network."""
    runs_server: bool = False
    """True if the server is private and the request comes from the computer that runs it."""
    guest_of: str | None = None
    """The one room that a guest of a phone may reach. Any other caller has None."""


@dataclass
class Request:
    read: Callable[[int], Awaitable[bytes]]
    """Returns the body, or refuses it if it has more bytes than the argument."""
    caller: Caller = field(default_factory=Caller)
    room: str = ""
    """The code in the path, as it was typed."""
    query: Mapping[str, str] = field(default_factory=dict)
    size: int | None = None
    """The body's size in bytes, if that is known before it arrives."""

    async def json(self, kind: type[T], most: int = MAX_MESSAGE) -> T:
        try:
            return msgspec.json.decode(await self.read(most) or b"{}", type=kind)
        except UNREADABLE as cause:
            raise malformed(cause) from None

    def number(self, name: str) -> int:
        given = self.query.get(name) or "0"
        if not given.isdecimal() or len(given) > _MOST_DIGITS:
            raise malformed(f"{name} must be a whole number from 0 up")
        return int(given)


class Response(NamedTuple):
    status: int
    body: bytes
    """The body, as JSON."""


Handler = Callable[[Request], Awaitable[object]]


def check_size(size: int, most: int) -> None:
    if size > most:
        raise Refusal("too_large", most=most // 1024)
