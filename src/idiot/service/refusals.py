"""Turning whatever went wrong into a `refused` message."""

import msgspec

from idiot.engine import RulesError
from idiot.game.say import Say
from idiot.protocol.socket import Close, Refused
from idiot.room.refusal import Refusal
from idiot.room.state import Room
from idiot.service.metrics import Metrics
from idiot.service.store import Unavailable

REFUSALS = (Refusal, RulesError, Unavailable)
UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
_STATUS = {
    "wrong_origin": 403,
    "not_local": 403,
    "not_for_guests": 403,
    "locked": 403,
    "hints_off": 403,
    "kept_out": 403,
    "link_used": 410,
    "no_room": 404,
    "no_exercise": 404,
    "room_full": 409,
    "room_newer": 409,
    "room_damaged": 409,
    "not_absent": 409,
    "cannot_open": 409,
    "too_large": 413,
    "rules_too_big": 413,
    "record_too_big": 413,
    "too_fast": 429,
    "too_many_rooms": 429,
    "too_many_guesses": 429,
    "busy": 503,
    "unavailable": 503,
}
_CLOSES = {
    "malformed": Close.MALFORMED,
    "bad_token": Close.BAD_TOKEN,
    "locked": Close.LOCKED,
    "no_room": Close.NO_ROOM,
    "room_damaged": Close.NO_ROOM,
    "removed": Close.REMOVED,
    "wrong_protocol": Close.WRONG_PROTOCOL,
}


def refused(error: Exception, say: Say, metrics: Metrics, id: str | None = None) -> Refused:
    known = error if isinstance(error, Refusal | RulesError) else Refusal("unavailable")
    metrics.refused(known.code)
    return Refused(id, known.code, known.details, say(f"refused-{known.code}", **known.details))


def status_of(refusal: Refused) -> int:
    return _STATUS.get(refusal.code, 400)


def close_code_of(refusal: Refused) -> Close:
    return _CLOSES.get(refusal.code, Close.TRY_LATER)


def departure_refusal(room: Room, device: str, now: float) -> Refusal:
    """The refusal that tells a device why it is not a member of the room."""
    if room.lost_by(device, now):
        return Refusal("removed", why="can_take_back")
    return (
        Refusal("removed", why=room.gone[device]) if device in room.gone else Refusal("bad_token")
    )


def malformed(cause: object) -> Refusal:
    return Refusal("malformed", detail=str(cause)[:200])
