"""Commands that change nothing. To add one, give it a line in `ANSWERS`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import msgspec

from idiot.game import Record, write_record
from idiot.protocol.socket import GetRecord, Nudge, Nudged, React, Reacted
from idiot.room import history
from idiot.room.refusal import Refusal
from idiot.server.live import LiveRoom
from idiot.server.screen import Screen, text_of
from idiot.store import Unavailable

Result = dict[str, Any] | None


async def react(live: LiveRoom, screen: Screen, request: React) -> Result:
    await _gesture(live, screen, Reacted(_speaker(live, screen, request.player), request.reaction))
    return None


async def nudge(live: LiveRoom, screen: Screen, request: Nudge) -> Result:
    by = _speaker(live, screen)
    await _gesture(live, screen, Nudged(live.room.person(request.player).id, by))
    return None


async def get_record(live: LiveRoom, screen: Screen, _request: GetRecord) -> Result:
    record = await finished_game(live, screen)
    return {"record": msgspec.json.decode(write_record(record))}


async def finished_game(live: LiveRoom, screen: Screen) -> Record:
    """The last game that reached its end, in which nothing is secret any more."""
    room = live.room
    if room.claimed_by(screen.device) and room.settings.locked:
        raise Refusal("locked")
    if room.finished is None:
        raise Refusal("no_record")
    _ration(screen)
    return await asyncio.to_thread(history.record, await live.ledger.outcomes(*room.finished))


ANSWERS: dict[type, Callable[[LiveRoom, Screen, Any], Awaitable[Result]]] = {
    React: react,
    Nudge: nudge,
    GetRecord: get_record,
}


def _speaker(live: LiveRoom, screen: Screen, wanted: str | None = None) -> str:
    own = [player.id for player in live.room.owned_by(screen.device)]
    if not own:
        raise Refusal("watching")
    if wanted is not None and wanted not in own:
        raise Refusal("not_your_player")
    return wanted or own[0]


def _ration(screen: Screen) -> None:
    if not screen.gestures.take():
        raise Refusal("too_fast")


async def _gesture(live: LiveRoom, screen: Screen, message: Reacted | Nudged) -> None:
    _ration(screen)
    text = text_of(message)
    live.say(text)
    if live.shared:
        with suppress(Unavailable):
            await live.services.store.relay(live.room.code, text)
