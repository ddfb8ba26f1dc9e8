"""What this computer keeps in order to get a seat back: a key, and then the token that it got."""

import hashlib
import secrets
from contextlib import suppress
from pathlib import Path

import msgspec

from idiot.client import Address, create_room, join_room
from idiot.engine import Rules
from idiot.game.files import write_atomically
from idiot.terminal.night import data_folder


class Ticket(msgspec.Struct):
    name: str
    bot: bool
    key: str = msgspec.field(default_factory=lambda: secrets.token_urlsafe(24))
    token: str | None = None


def kept_tickets(address: Address) -> list[Ticket]:
    """The most recent comes first."""
    found = []
    for file in _folder(address).glob("*.json"):
        with suppress(OSError, msgspec.DecodeError):
            found.append(
                (file.stat().st_mtime_ns, msgspec.json.decode(file.read_bytes(), type=Ticket))
            )
    return [ticket for _, ticket in sorted(found, key=lambda pair: -pair[0])]


async def admit(address: Address, ticket: Ticket, rules: Rules) -> Address:
    """Give `ticket` its token. An address with no room makes a new one, with these `rules`."""
    if not address.room:
        made = await create_room(address.base, ticket.name, rules=rules.to_dict(), key=ticket.key)
        address, ticket.token = Address(address.base, made.room), made.token
    elif ticket.token is None:
        # Kept before asking, so that if the answer is lost, running again leaves no ghost.
        _keep(address, ticket)
        ticket.token = (await join_room(address, ticket.name, key=ticket.key)).token
    _keep(address, ticket)
    return address


def forget(address: Address, ticket: Ticket) -> None:
    with suppress(OSError):
        _file(address, ticket).unlink()


def _keep(address: Address, ticket: Ticket) -> None:
    """Without a disk the game can still be played, and a host can give a seat back."""
    with suppress(OSError):
        _folder(address).mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(_file(address, ticket), msgspec.json.encode(ticket))


def _folder(address: Address) -> Path:
    # The server is part of the name, so that a token never goes to another one.
    return data_folder() / "seats" / _digest(address.link)


def _file(address: Address, ticket: Ticket) -> Path:
    return _folder(address) / f"{_digest(f'{ticket.bot} {ticket.name}')}.json"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]
