"""Which devices a room lets in, and the reason why each departed device has gone."""

from idiot.room import entries
from idiot.room.change import Change
from idiot.room.refusal import Refusal
from idiot.room.state import Departure, Player
from idiot.room.types import DepartureReason

REMEMBERED = 50


def refuse_if_kept_out(change: Change, *devices: str | None) -> None:
    barred = {Departure(device, "kept_out") for device in devices if device}
    if any(player.departure in barred for player in change.room.departed):
        raise Refusal("kept_out")


def check_arrival(change: Change, arrival: entries.Arrival) -> None:
    """Refuse a newcomer to a locked room. A device that is inside can still watch or join."""
    room, known = change.room, arrival.known_as
    refuse_if_kept_out(change, change.entry.device, known)
    if room.settings.locked and not (room.owned_by(known) or known in room.watchers):
        raise Refusal("locked")


def note_gone(change: Change, device: str | None, why: DepartureReason) -> None:
    room = change.room
    if device and not room.knows(device):
        others = [each for each in room.gone.items() if each[0] != device]
        room.gone = dict([*others, (device, why)][-REMEMBERED:])


def drop_claims(change: Change, player: Player, why: DepartureReason) -> None:
    """Drop the claims to this player's seat, and to any other seat on the same device."""
    room = change.room
    ids = {player.id, *(other.id for other in room.owned_by(player.device))}
    dropped = [device for device, claim in room.claims if claim.player in ids]
    room.claims = tuple(each for each in room.claims if each[0] not in dropped)
    for device in dropped:
        note_gone(change, device, why)
