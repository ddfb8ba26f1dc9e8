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
    """Limits are counted for each address."""
    language: str = ""
    at_home: bool = False
    """On the network of somebody who is serving their own table."""
    runs_server: bool = False
    """That very person."""


@dataclass
class Request:
    read: Callable[[int], Awaitable[bytes]]
    """Gives the body, or refuses one of more than so many bytes."""
    caller: Caller = field(default_factory=Caller)
    room: str = ""
    """The code in the path, as it was typed."""
    query: Mapping[str, str] = field(default_factory=dict)
    size: int | None = None
    """Of the body, if that is known before it arrives."""

    async def json(self, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(await self.read(MAX_MESSAGE) or b"{}", type=kind)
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
    """JSON."""


Handler = Callable[[Request], Awaitable[object]]


def check_size(size: int, most: int) -> None:
    if size > most:
        raise Refusal("too_large", most=most // 1024)
