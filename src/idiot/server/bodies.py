"""Reading a request's body, within limits of size and time."""

import asyncio
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request

from idiot.protocol import MAX_MESSAGE
from idiot.room.refusal import Refusal
from idiot.server import limits
from idiot.server.refusals import UNREADABLE, malformed

T = TypeVar("T")


async def read_bytes(request: Request, most: int) -> bytes:
    announced = request.headers.get("content-length", "")
    if announced.isdecimal() and int(announced[:20]) > most:
        raise Refusal("too_large", most=most // 1024)
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise Refusal("too_large", most=most // 1024)
    except (TimeoutError, ClientDisconnect):
        raise malformed("the body did not arrive") from None
    return bytes(body)


async def read_json(request: Request, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(await read_bytes(request, MAX_MESSAGE) or b"{}", type=kind)
    except UNREADABLE as cause:
        raise malformed(cause) from None
