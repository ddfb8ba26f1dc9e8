"""Getting a token over HTTP. Each request has a key, so it is safe to send again."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from idiot.client.address import Address, is_this_computer, route
from idiot.client.errors import Refusal, Unreachable
from idiot.client.http import ask
from idiot.protocol.routes import Admission, Invitation, RoomPreview, SeatLink


async def create_room(
    base: str,
    name: str,
    *,
    bots: Sequence[str] = (),
    rules: Mapping[str, Any] | None = None,
    key: str | None = None,
) -> Admission:
    body = {"name": name, "bots": list(bots), "rules": dict(rules or {})}
    return await _admission(route(base, "api", "rooms"), body, key)


async def join_room(
    address: Address, name: str, *, key: str | None = None, earlier_token: str | None = None
) -> Admission:
    return await _admission(address.route("join"), {"name": name, "token": earlier_token}, key)


async def preview_room(address: Address) -> RoomPreview:
    return await ask(address.route(), None, RoomPreview)


async def claim_seat(
    address: Address, player: str, *, key: str | None = None, earlier_token: str | None = None
) -> Admission:
    """Ask for an absent player's seat. The token can only watch until the host answers."""
    return await _admission(address.route("claim"), {"player": player, "token": earlier_token}, key)


async def link_for_friends(address: Address) -> str:
    """The room's link. In place of localhost, it has an address that other devices can reach."""
    if is_this_computer(address.base):
        with suppress(Refusal, Unreachable):
            invitation = await ask(address.route("invite"), None, Invitation)
            if invitation.reachable:
                return invitation.links[0].url
    return address.link


async def make_seat_link(address: Address, token: str, player: str | None = None) -> str:
    """A link that moves the player, or all of the token's, to the device that opens it."""
    made = await ask(address.route("link"), {"token": token, "player": player}, SeatLink)
    # Ask the server for an address that another device can reach, as ours may be localhost.
    links = (await ask(address.route("invite"), made, Invitation)).links
    return links[0].url if links else f"{address.link}/seat/{made.secret}"


async def use_seat_link(address: Address, secret: str, *, key: str | None = None) -> Admission:
    return await _admission(address.route("resume"), {"secret": secret}, key)


async def _admission(url: str, body: Mapping[str, Any], key: str | None) -> Admission:
    return await ask(url, {**body, "key": key or secrets.token_urlsafe(24)}, Admission)
