"""Rooms and their logs as the bytes that are stored."""

from functools import lru_cache
from typing import Any

import msgspec

from idiot import engine
from idiot.engine import Rules
from idiot.room.entries import Entry, Outcome
from idiot.room.hats import BOARD_LINES
from idiot.room.refusal import Refusal
from idiot.room.state import Room, StoredState

# Adding a field that has a default needs no new format number.
FORMAT = 2


class _Snapshot(msgspec.Struct):
    format: int
    room: msgspec.Raw


@lru_cache(maxsize=256)
def _rules(encoded: bytes) -> Rules:
    """Cached, so that rooms with the same rules share one `Rules`."""
    return Rules.from_dict(msgspec.json.decode(encoded))


def _write_state(stored: StoredState) -> dict[str, Any]:
    return {"rules": stored.state.rules.to_dict(), "position": engine.write_position(stored.state)}


def _read_state(_kind: type, saved: dict[str, Any]) -> StoredState:
    return StoredState(engine.read_position(saved["position"], _rules(encode(saved["rules"]))))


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
    room = _read_room(snapshot.room if snapshot.format == FORMAT else _from_format_1(snapshot.room))
    # House rules that were added since this was saved get their defaults.
    room.rules = _rules(encode(room.rules)).to_dict()
    return room


def _from_format_1(encoded: msgspec.Raw) -> bytes:
    """Upgrade a snapshot of format 1, which has no owner and no reasons for departures."""
    room = msgspec.json.decode(encoded)
    room["owner"] = room.get("host")
    room["gone"] = dict.fromkeys(room.get("gone", ()), "gone")
    board = room.get("board", ())
    for number, result in enumerate(board, start=1):
        result["number"] = number if len(board) < BOARD_LINES else result["game"]
    if game := room.get("table"):
        game["vacated"] = {p["id"]: [] for p in room["players"] if p.get("left")}
    return encode(room)
