"""Which devices a room lets in, and the reason why each departed device has gone."""

from idiot.room import entries
from idiot.room.change import Change
from idiot.room.refusal import Refusal
from idiot.room.state import Departure, Player, Room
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
    inside = room.owned_by(known) or known in room.watchers or departed_owner(room, known)
    if room.settings.locked and not inside:
        raise Refusal("locked")


def departed_owner(room: Room, device: str | None) -> Player | None:
    """The owner, if they have left and it was from this device."""
    for player in room.departed:
        if player.id == room.owner and player.departure and player.departure.device == device:
            return player if device else None
    return None


def note_gone(change: Change, device: str | None, why: DepartureReason) -> None:
    room = change.room
    if device and not room.knows(device):
        others = [each for each in room.gone.items() if each[0] != device]
        room.gone = dict([*others, (device, why)][-REMEMBERED:])


def drop_claims(change: Change, player: str, why: DepartureReason) -> None:
    room = change.room
    dropped = [device for device, claim in room.claims if claim.player == player]
    room.claims = tuple(each for each in room.claims if each[0] not in dropped)
    for device in dropped:
        note_gone(change, device, why)
