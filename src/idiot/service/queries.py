"""Commands that change nothing. To add one, give it a line in `ANSWERS`."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import msgspec

from idiot import engine
from idiot.engine import EventData
from idiot.protocol.socket import GetHistory, GetLog, GetRecord, Log, Nudge, Nudged, React, Reacted
from idiot.room.history import History, replay
from idiot.room.play import marked
from idiot.room.refusal import Refusal
from idiot.service import states
from idiot.service.board import board_of
from idiot.service.connection import Connection, text_of
from idiot.service.limits import TokenBucket
from idiot.service.live_room import LiveRoom
from idiot.service.store import Unavailable
from idiot.service.work import Job, Priority

Result = dict[str, Any] | None


async def react(live: LiveRoom, connection: Connection, query: React) -> Result:
    player = _speaker(live, connection, query.player)
    if not live.room.settings.reactions:
        raise Refusal("reactions_off")
    await _tell_everyone(live, connection, Reacted(player, query.reaction))
    return None


async def nudge(live: LiveRoom, connection: Connection, query: Nudge) -> Result:
    by = _speaker(live, connection)
    await _tell_everyone(live, connection, Nudged(live.room.person(query.player).id, by))
    return None


async def get_record(live: LiveRoom, connection: Connection, query: GetRecord) -> Result:
    """Only a finished game has a record, because a record shows every hidden card."""
    _refuse_if_shut_out(live, connection)
    if live.room.finished is None:
        raise Refusal("no_record")
    _take(connection.gestures)
    return {"record": msgspec.Raw(await live.archive.record(query.number))}


async def get_history(live: LiveRoom, connection: Connection, query: GetHistory) -> Result:
    _refuse_if_shut_out(live, connection)
    _take(connection.logs)
    games, now = await live.archive.games(), live.context.clock.now()
    job = board_of(live.room, games, now, query.before)
    return msgspec.structs.asdict(await live.context.work.run(job, Priority.RECORD))


async def get_log(live: LiveRoom, connection: Connection, _query: GetLog) -> Result:
    _refuse_if_shut_out(live, connection)
    _take(connection.logs)
    room, history = await live.history()
    _take(live.archive.bucket, len(history.moves) / 100)
    job = _events(history, states.viewpoint(room, connection.device))
    return msgspec.structs.asdict(Log(room.step, await live.context.work.run(job, Priority.RECORD)))


ANSWERS: dict[type, Callable[[LiveRoom, Connection, Any], Awaitable[Result]]] = {
    React: react,
    Nudge: nudge,
    GetRecord: get_record,
    GetLog: get_log,
    GetHistory: get_history,
}


def _events(history: History, seat: int | None) -> Job[list[EventData]]:
    seen, end = list(history.dealt.seen_by(seat)), history.start
    for index, (state, events) in enumerate(replay(history.start, history.moves)):
        end, told = state, [event.seen_by(seat).to_dict() for event in events]
        seen += map(marked, told) if index in history.by_bot else told
        yield None
    if history.called:
        seen += (event.to_dict() for event in engine.call_game(end)[1])
    return seen


def _speaker(live: LiveRoom, connection: Connection, wanted: str | None = None) -> str:
    own = [player.id for player in live.room.owned_by(connection.device)]
    if not own:
        raise Refusal("watching")
    if wanted is not None and wanted not in own:
        raise Refusal("not_your_player")
    return wanted or own[0]


def _refuse_if_shut_out(live: LiveRoom, connection: Connection) -> None:
    if states.shut_out(live.room, connection.device):
        raise Refusal("locked")


def _take(bucket: TokenBucket, cost: float = 1) -> None:
    if not bucket.take(cost):
        raise Refusal("too_fast")


async def _tell_everyone(live: LiveRoom, sender: Connection, message: Reacted | Nudged) -> None:
    _take(sender.gestures)
    text = text_of(message)
    live.send_all(text)
    if live.shared:
        with suppress(Unavailable):
            await live.context.peers.relay(live.room.code, text)
