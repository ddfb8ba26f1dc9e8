"""Who owns a room, and who is its host.

Whoever made the room is its owner and its host. Another player may be host while the owner is away,
until `duties` gives the role back. Such a host has no power over the owner's players.
"""

from idiot.room import commands, entries
from idiot.room.change import Change
from idiot.room.refusal import Refusal
from idiot.room.state import Player, Room


def make_host(change: Change, command: commands.MakeHost) -> None:
    room = change.room
    person = room.person(command.player)
    if room.has(change.entry.device, room.owner):
        room.owner = person.id
    set_host(change, person)


def pass_host(change: Change, action: entries.PassHost) -> None:
    set_host(change, change.room.person(action.player))


def set_host(change: Change, person: Player) -> None:
    if change.room.host != person.id:
        change.room.host = person.id
        change.announce("new_host", person)


def ensure_host(change: Change) -> None:
    """Replace a departed owner or host with a person on the same device, or else one present."""
    room, entry = change.room, change.entry
    people = {person.id: person for person in room.people}
    if not people:
        room.owner = room.host = None
        return
    heir = min(people.values(), key=lambda p: (p.device != entry.device, p.id in entry.away))
    if room.owner not in people:
        room.owner = heir.id
    if room.host not in people:
        set_host(change, heir)


def permit_deleting(room: Room, device: str | None, now: float) -> None:
    """Deleting is final, so refuse it while an earlier owner could still take back their seat."""
    if not room.has(device, room.owner):
        raise Refusal("not_owner")
    earlier = (each for player in (*room.players, *room.former) for each in player.earlier)
    if any(each.with_room and now < each.until for each in earlier):
        raise Refusal("cannot_delete_yet")
