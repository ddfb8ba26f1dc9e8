"""A room's socket: the hello, then one message at a time."""

import asyncio
from contextlib import suppress
from typing import cast

import msgspec
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from idiot.protocol import PROTOCOL
from idiot.protocol.socket import ClientMessage, Done, Hello, Ping, Pong
from idiot.room.commands import CommandId, Move, RoomCommand
from idiot.room.refusal import Refusal
from idiot.server import codes, limits
from idiot.server.live import LiveRoom
from idiot.server.refusals import REFUSALS, UNREADABLE, malformed, words_in
from idiot.server.requests import ANSWERS
from idiot.server.screen import Screen
from idiot.server.site import site_of

# So many messages beyond the allowance, with no pause, and it is not worth answering them.
_FLOOD = (100, 1)
_decode = msgspec.json.Decoder(ClientMessage).decode


class _Identified(msgspec.Struct):
    id: CommandId


async def socket(websocket: WebSocket) -> None:
    await websocket.accept()
    screen = Screen(websocket)
    try:
        hello = await _hello(websocket, screen)
        screen.device = None if hello.token is None else codes.device(hello.token)
        async with site_of(websocket).visit(websocket, screen.device) as live:
            live.enter(screen)
            try:
                await _converse(websocket, screen, live)
            finally:
                live.exit(screen)
    except REFUSALS as refusal:
        screen.turn_away(refusal)
    except WebSocketDisconnect:
        pass
    finally:
        await screen.finish()


async def _receive(websocket: WebSocket) -> str | bytes:
    message = await websocket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


def _read(data: str | bytes) -> ClientMessage:
    try:
        return _decode(data)
    except UNREADABLE as cause:
        raise malformed(cause) from None


async def _hello(websocket: WebSocket, screen: Screen) -> Hello:
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            hello = _read(await _receive(websocket))
    except TimeoutError:
        raise Refusal("no_hello") from None
    if not isinstance(hello, Hello):
        raise malformed("the first message must be a hello")
    screen.words = words_in(hello.language)
    if hello.protocol != PROTOCOL:
        raise Refusal("wrong_protocol")
    return hello


async def _converse(websocket: WebSocket, screen: Screen, live: LiveRoom) -> None:
    allowance, patience = limits.messages(), limits.Allowance(*_FLOOD)
    while not screen.closing:
        data = await _receive(websocket)
        allowed = allowance.take()
        if not allowed and not patience.take():
            raise Refusal("too_fast")
        try:
            if not allowed:
                raise Refusal("too_fast")
            message, step = _read(data), live.room.step
            await _answer(message, screen, live)
        except REFUSALS as refusal:
            screen.refuse(refusal, _id_in(data))
        else:
            # Programs may play as fast as they like, as only the swap can go on for ever.
            table = live.room.table
            played = isinstance(message, Move) and live.room.step > step
            if played and table and table.state.phase != "swap":
                allowance.give_back()
        # Messages that are already here would otherwise be read without a turn for anyone else.
        await asyncio.sleep(0)


async def _answer(message: ClientMessage, screen: Screen, live: LiveRoom) -> None:
    if isinstance(message, Ping):
        screen.send(Pong())
    elif isinstance(message, Hello):
        raise malformed("there has been a hello already")
    elif answer := ANSWERS.get(type(message)):
        result = await answer(live, screen, message)
        screen.send(Done(message.id, live.room.version, result or msgspec.UNSET))
    else:
        await live.obey(screen, cast(RoomCommand, message))


def _id_in(data: str | bytes) -> str | None:
    """Even a malformed command is answered under its id, if it has one."""
    with suppress(*UNREADABLE):
        return msgspec.json.decode(data, type=_Identified).id
    return None


ROUTES = [WebSocketRoute("/api/rooms/{room}/socket", socket)]
