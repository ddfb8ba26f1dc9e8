"""Getting a token over HTTP. Each request has a key, so it is safe to send again."""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import msgspec

from idiot.client.address import Address, is_direct, route
from idiot.client.decoding import read_message
from idiot.client.errors import Refusal, Unreachable
from idiot.protocol import MAX_MESSAGE
from idiot.protocol.routes import Admission
from idiot.protocol.socket import Refused

_RETRY_DELAYS = (0.2, 0.5, 1.0)
_TIMEOUT = 10


async def create_room(
    base: str,
    name: str,
    *,
    bots: Sequence[str] = (),
    rules: Mapping[str, Any] | None = None,
    key: str | None = None,
) -> Admission:
    body = {"name": name, "bots": list(bots), "rules": dict(rules or {})}
    return await _admission(route(base, "api", "rooms"), body, key)


async def join_room(address: Address, name: str, *, key: str | None = None) -> Admission:
    url = route(address.base, "api", "rooms", address.room, "join")
    return await _admission(url, {"name": name}, key)


async def _admission(url: str, body: Mapping[str, Any], key: str | None) -> Admission:
    data = msgspec.json.encode({**body, "key": key or secrets.token_urlsafe(24)})
    for delay in _RETRY_DELAYS:
        try:
            return await asyncio.to_thread(_post, url, data)
        except Refusal as refusal:
            if refusal.code != "unavailable":
                raise
        except Unreachable:
            pass
        await asyncio.sleep(delay)
    return await asyncio.to_thread(_post, url, data)


def _post(url: str, data: bytes) -> Admission:
    opener = build_opener(ProxyHandler({} if is_direct(url) else None))
    request = Request(url, data, {"Content-Type": "application/json"})
    try:
        try:
            response = opener.open(request, timeout=_TIMEOUT)
        except HTTPError as error:
            response = error
        with response:
            body = response.read(MAX_MESSAGE)
    except (OSError, HTTPException, ValueError) as error:
        raise Unreachable(url, str(getattr(error, "reason", error))) from None
    if isinstance(refused := read_message(body), Refused):
        raise Refusal(refused.code, refused.message, refused.args)
    try:
        return msgspec.json.decode(body, type=Admission)
    except msgspec.DecodeError:
        raise Unreachable(url, f"HTTP {response.status}") from None
