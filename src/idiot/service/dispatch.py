"""A room's socket: the hello, then one message at a time."""

import asyncio
from contextlib import suppress
from typing import cast

import msgspec

from idiot.protocol import PROTOCOL
from idiot.protocol.socket import ClientMessage, DeleteRoom, Done, Hello, Ping, Pong
from idiot.room.commands import CommandId, Move, RoomCommand, TakeBackSeat
from idiot.room.refusal import Refusal
from idiot.service import codes, limits, states
from idiot.service.connection import Connection, Transport
from idiot.service.live_room import LiveRoom
from idiot.service.queries import ANSWERS
from idiot.service.refusals import REFUSALS, UNREADABLE, malformed
from idiot.service.requests import Caller
from idiot.service.rooms import Rooms

_decode = msgspec.json.Decoder(ClientMessage).decode


class _Identified(msgspec.Struct):
    id: CommandId


async def serve_socket(rooms: Rooms, code: str, transport: Transport, caller: Caller) -> None:
    connection = Connection(rooms.context, transport, caller)
    try:
        if not await _read_hello(connection):
            return
        async with rooms.find(code, caller, connection.device) as live:
            if not await _offer_seat_back(connection, live):
                return
            if not live.room.owned_by(connection.device):
                await rooms.context.work.wait_in_line()
            live.enter(connection)
            try:
                await _read_messages(connection, live)
            finally:
                live.exit(connection)
            await live.finish_duties()
    except REFUSALS as refusal:
        connection.refuse(refusal, close=True)


def _read(data: str | bytes) -> ClientMessage:
    try:
        return _decode(data)
    except UNREADABLE as cause:
        raise malformed(cause) from None


async def _read_hello(connection: Connection) -> bool:
    """Read and check the hello. Returns False if the socket closed first."""
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            data = await connection.transport.receive()
    except TimeoutError:
        raise Refusal("no_hello") from None
    if data is None:
        return False
    if not isinstance(hello := _read(data), Hello):
        raise malformed("the first message must be a hello")
    connection.language = hello.language
    if hello.protocol != PROTOCOL:
        raise Refusal("wrong_protocol")
    connection.device = None if hello.token is None else codes.device(hello.token)
    return True


async def _offer_seat_back(connection: Connection, live: LiveRoom) -> bool:
    """Give a token that lost its seat time to take it back. False if the socket closed."""
    room, device, now = live.room, connection.device, live.context.clock.now()
    if device is None or room.knows(device) or not room.lost_by(device, now):
        return True
    connection.send(states.States(room, live.info(), now).latest(device, []))
    with suppress(TimeoutError):
        async with asyncio.timeout(limits.TAKE_BACK_OFFER_SECONDS) as waiting:
            for _ in range(limits.MESSAGES_BEFORE_TAKING_BACK):
                if (data := await connection.transport.receive()) is None:
                    return False
                if isinstance(message := _read(data), Ping):
                    connection.send(Pong())
                    continue
                waiting.reschedule(None)
                if isinstance(message, TakeBackSeat):
                    await live.handle_command(connection, message)
                break
    return True


async def _read_messages(connection: Connection, live: LiveRoom) -> None:
    transport, bucket, excess = connection.transport, limits.messages(), limits.excess_messages()
    while not transport.closing and (data := await transport.receive()) is not None:
        allowed = bucket.take()
        if not allowed and not excess.take():
            raise Refusal("too_fast")
        try:
            if not allowed:
                raise Refusal("too_fast")
            message, step = _read(data), live.room.step
            await _answer(message, connection, live)
        except REFUSALS as refusal:
            connection.refuse(refusal, _id_in(data))
        else:
            # Moves are not rate-limited, except in the swap, which could go on for ever.
            game = live.room.game
            played = isinstance(message, Move) and live.room.step > step
            if played and game and game.state.phase != "swap":
                bucket.give_back()
        # Yield to other tasks, which a backlog of messages on this socket would otherwise starve.
        await asyncio.sleep(0)


async def _answer(message: ClientMessage, connection: Connection, live: LiveRoom) -> None:
    if isinstance(message, Ping):
        connection.send(Pong())
    elif isinstance(message, Hello):
        raise malformed("there has been a hello already")
    elif isinstance(message, DeleteRoom):
        await live.delete(connection, message)
    elif answer := ANSWERS.get(type(message)):
        result = await answer(live, connection, message)
        connection.send(Done(message.id, live.room.version, result or msgspec.UNSET))
    else:
        await live.handle_command(connection, cast(RoomCommand, message))


def _id_in(data: str | bytes) -> str | None:
    """Even a malformed command is answered under its id, if it has one."""
    with suppress(*UNREADABLE):
        return msgspec.json.decode(data, type=_Identified).id
    return None
