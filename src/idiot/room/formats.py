"""Rooms and their logs as the bytes that are stored."""

from functools import lru_cache
from typing import Any

import msgspec

from idiot import engine
from idiot.engine import Rules
from idiot.engine.repeats import Pickups
from idiot.room.entries import Entry, Outcome
from idiot.room.hats import BOARD_LINES
from idiot.room.refusal import Refusal
from idiot.room.state import Room, StoredState

# Adding a field that has a default needs no new format number.
FORMAT = 3


class _Snapshot(msgspec.Struct):
    format: int
    room: msgspec.Raw


@lru_cache(maxsize=256)
def _rules(encoded: bytes) -> Rules:
    """Cached, so that rooms with the same rules share one `Rules`."""
    return Rules.from_dict(msgspec.json.decode(encoded))


def _write_state(stored: StoredState) -> dict[str, Any]:
    state = stored.state
    position = engine.write_position(state)
    return {"rules": state.rules.to_dict(), "position": position, "pickups": state.pickups.keys}


def _read_state(_kind: type, saved: dict[str, Any]) -> StoredState:
    state = engine.read_position(saved["position"], _rules(encode(saved["rules"])))
    return StoredState(state._replace(pickups=Pickups(tuple(saved.get("pickups", ())))))


encode = msgspec.json.Encoder(enc_hook=_write_state).encode
canonical = msgspec.json.Encoder(order="deterministic").encode
read_entry = msgspec.json.Decoder(Entry).decode
read_outcome = msgspec.json.Decoder(Outcome).decode
_read_room = msgspec.json.Decoder(Room, dec_hook=_read_state).decode


def write_snapshot(room: Room) -> bytes:
    return encode({"format": FORMAT, "room": room})


def read_snapshot(data: bytes) -> Room:
    snapshot = msgspec.json.decode(data, type=_Snapshot)
    if snapshot.format > FORMAT:
        raise Refusal("room_newer")
    try:
        room = _read_room(snapshot.room if snapshot.format == FORMAT else _upgraded(snapshot))
    except (LookupError, TypeError, AttributeError) as cause:
        raise ValueError("The snapshot is damaged.") from cause
    # House rules that were added since this was saved get their defaults.
    room.rules = _rules(encode(room.rules)).to_dict()
    return room


def _upgraded(snapshot: _Snapshot) -> bytes:
    room = msgspec.json.decode(snapshot.room)
    if snapshot.format == 1:
        _from_format_1(room)
    _from_format_2(room)
    return encode(room)


def _from_format_1(room: dict[str, Any]) -> None:
    """Format 1 has no owner, and no reasons for departures."""
    room["owner"] = room.get("host")
    room["gone"] = dict.fromkeys(room.get("gone", ()), "gone")
    board = room.get("board", ())
    for number, result in enumerate(board, start=1):
        result["number"] = number if len(board) < BOARD_LINES else result["game"]
    if game := room.get("table"):
        game["vacated"] = {p["id"]: [] for p in room["players"] if p.get("left")}


def _from_format_2(room: dict[str, Any]) -> None:
    """Format 2 has one link for a seat, and lists the hands that their devices have given up."""
    for player in room.get("players", ()):
        player["links"] = [player["link"]] if player.get("link") else []
    if game := room.get("table"):
        held = {p["id"]: [p["device"]] for p in room["players"] if p.get("device")}
        game["hands"] = held | game.get("vacated", {})
    # Nobody can approve a claim to the owner's seat any more.
    room["claims"] = [
        each for each in room.get("claims", ()) if each[1]["player"] != room.get("owner")
    ]
