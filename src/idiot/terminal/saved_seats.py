"""What this computer keeps in order to get a seat back: a key, and then the token that it got."""

import hashlib
import secrets
from contextlib import suppress
from pathlib import Path

import msgspec

from idiot.client import Address
from idiot.data_folder import data_folder
from idiot.game.files import write_atomically


class SavedSeat(msgspec.Struct):
    name: str
    bot: bool
    key: str = msgspec.field(default_factory=lambda: secrets.token_urlsafe(24))
    token: str | None = None


def saved_seats(address: Address) -> list[SavedSeat]:
    """The seats saved for this room, the most recent first."""
    found = []
    for file in _folder(address).glob("*.json"):
        with suppress(OSError, msgspec.DecodeError):
            found.append(
                (file.stat().st_mtime_ns, msgspec.json.decode(file.read_bytes(), type=SavedSeat))
            )
    return [seat for _, seat in sorted(found, key=lambda pair: -pair[0])]


def forget(address: Address, seat: SavedSeat) -> None:
    with suppress(OSError):
        _file(address, seat).unlink()


def keep(address: Address, seat: SavedSeat) -> None:
    """Save a seat. A failure is ignored, as play can go on and a host can give a seat back."""
    with suppress(OSError):
        _folder(address).mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(_file(address, seat), msgspec.json.encode(seat))


def _folder(address: Address) -> Path:
    # The server is part of the name, so that a token never goes to another one.
    return data_folder() / "seats" / _digest(address.link)


def _file(address: Address, seat: SavedSeat) -> Path:
    return _folder(address) / f"{_digest(f'{seat.bot} {seat.name}')}.json"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]
