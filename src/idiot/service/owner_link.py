"""A way back for an owner who has lost their device. Only the server's operator can ask for it."""

from idiot.room import entries
from idiot.room.refusal import Refusal
from idiot.service import codes
from idiot.service.service import Service


async def owner_link(service: Service, typed: str) -> str:
    """The part after `#` of a link that gives the owner's seat to whoever opens it."""
    code, secret = codes.read_code(typed), codes.fresh_key()
    if code is None:
        raise Refusal("no_room")
    async with service.rooms.open(code) as live:
        if live.room.owner is None:
            raise Refusal("no_player")
        await live.apply(entries.MakeOwnerLink(codes.device(secret)), None)
    return f"{code}/seat/{secret}"
