"""One HTTP request, sent again while the server cannot be reached or cannot save."""

import asyncio
from http.client import HTTPException
from typing import TypeVar
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import msgspec

from idiot.client.address import is_direct
from idiot.client.decoding import read_message
from idiot.client.errors import Refusal, Unreachable
from idiot.protocol.socket import Refused

_RETRY_DELAYS = (0.2, 0.5, 1.0)
_TIMEOUT = 10
_LARGEST_ANSWER = 50_000_000

_T = TypeVar("_T")


async def ask(url: str, body: object, answer: type[_T]) -> _T:
    """POST `body`, or GET if it is None, and decode the answer."""
    try:
        return msgspec.json.decode(await _fetch(url, body), type=answer)
    except msgspec.DecodeError as error:
        raise Unreachable(url, f"not an answer of Idiot's: {error}") from None


async def _fetch(url: str, body: object) -> bytes:
    data = None if body is None else msgspec.json.encode(body)
    for delay in _RETRY_DELAYS:
        try:
            return await asyncio.to_thread(_send, url, data)
        except Refusal as refusal:
            if refusal.code != "unavailable":
                raise
        except Unreachable:
            pass
        await asyncio.sleep(delay)
    return await asyncio.to_thread(_send, url, data)


def _send(url: str, data: bytes | None) -> bytes:
    opener = build_opener(ProxyHandler({} if is_direct(url) else None))
    request = Request(url, data, {"Content-Type": "application/json"})
    try:
        try:
            response = opener.open(request, timeout=_TIMEOUT)
        except HTTPError as error:
            response = error
        with response:
            body: bytes = response.read(_LARGEST_ANSWER)
    except (OSError, HTTPException, ValueError) as error:
        raise Unreachable(url, str(getattr(error, "reason", error))) from None
    if not isinstance(response, HTTPError):
        return body
    if isinstance(refused := read_message(body), Refused):
        raise Refusal(refused.code, refused.message, refused.args)
    raise Unreachable(url, f"HTTP {response.status}")
