"""The service's requests, over HTTP."""

import asyncio
from functools import partial

from starlette import requests, responses
from starlette.routing import Route

from idiot.server.config import Config
from idiot.server.http.callers import caller_of
from idiot.service import Request, Response, Service, limits
from idiot.service.refusals import malformed
from idiot.service.requests import Handler, check_size


def route(service: Service, config: Config, method: str, path: str, handler: Handler) -> Route:
    async def endpoint(http: requests.Request) -> responses.Response:
        return json_response(await service.answer(handler, request_of(http, config)))

    return Route(f"/{path}", endpoint, methods=[method])


def request_of(http: requests.Request, config: Config) -> Request:
    room = http.path_params.get("room", "")
    announced = http.headers.get("content-length", "")
    size = int(announced[:20]) if announced.isdecimal() else None
    read = partial(_read_body, http, size)
    return Request(read, caller_of(http, config), room, http.query_params, size)


def json_response(response: Response) -> responses.Response:
    headers = {"cache-control": "no-store"}
    return responses.Response(response.body, response.status, headers, "application/json")


async def _read_body(http: requests.Request, announced: int | None, most: int) -> bytes:
    check_size(announced or 0, most)
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in http.stream():
                body += chunk
                check_size(len(body), most)
    except (TimeoutError, requests.ClientDisconnect):
        raise malformed("the body did not arrive") from None
    return bytes(body)
