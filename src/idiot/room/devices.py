"""What a room remembers of devices: who is let in, and why each that has gone did."""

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
    """A lock keeps out newcomers. Those inside can still open a screen, or sit down."""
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
    """Those for this player's seat, and so for any on the same device."""
    room = change.room
    ids = {player.id, *(other.id for other in room.owned_by(player.device))}
    dropped = [device for device, claim in room.claims if claim.player in ids]
    room.claims = tuple(each for each in room.claims if each[0] not in dropped)
    for device in dropped:
        note_gone(change, device, why)
