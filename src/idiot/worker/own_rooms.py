"""Routes for the page that owns this worker. Every room in its store belongs to that page."""

from contextlib import suppress

import msgspec

from idiot.room import entries
from idiot.room.refusal import Refusal
from idiot.service import Request, Service, codes
from idiot.worker.browser_store import BrowserStore


class _Recovered(msgspec.Struct):
    """The times are in seconds since 1970."""

    token: str
    opened: float
    used: float
    paired: bool


def add_routes(service: Service, store: BrowserStore) -> None:
    async def list_rooms(_request: Request) -> list[str]:
        return await store.codes()

    async def recover(request: Request) -> _Recovered:
        """Give this device's people a new token, as the page has lost the one that they had."""
        token = codes.fresh_key()
        async with service.rooms.open(request.room) as live:
            if not live.room.people:
                raise Refusal("no_player")
            rows = [await store.log(request.room, n, n) for n in (1, live.room.version)]
            opened, used = (live.log.entry(row).at for [row] in rows)
            await live.apply(entries.Recover(), codes.device(token))
            return _Recovered(token, opened, used, paired=live.room.has_guests)

    async def delete(request: Request) -> None:
        await store.delete(request.room)
        if live := service.rooms.live.get(request.room):
            with suppress(Refusal):
                await live.catch_up()

    service.routes["GET", "api/own-rooms"] = list_rooms
    service.routes["POST", "api/rooms/{room}/recover"] = recover
    service.routes["POST", "api/rooms/{room}/delete"] = delete
