"""Moving a seat to another device.

A hand goes only to the device that it was dealt to, or to one that this device chose by its private
link. Any other device gets the player's name and tally, and their cards from the next deal. The
device that loses a seat can take it back for a week.
"""

from itertools import takewhile

from idiot.room import commands, devices, entries, people
from idiot.room.change import Change
from idiot.room.refusal import Refusal
from idiot.room.state import EarlierDevice, Player

TAKE_BACK_SECONDS = 7 * 24 * 3600
_EARLIER_KEPT = 4
_LINKS_KEPT = 8


def move_seat(change: Change, player: Player, device: str, *, with_hand: bool) -> None:
    assert player.device
    now = change.entry.at
    earlier = [each for each in player.earlier if now < each.until]
    earlier.append(EarlierDevice(player.device, now + TAKE_BACK_SECONDS))
    if with_hand:
        people.pass_hand(change, player.id, player.device, device)
    # Keep the oldest devices, so that repeated moves cannot push out the seat's first holder.
    _give(change, player, device, earlier[:_EARLIER_KEPT])
    change.announce("reclaimed", player)
    devices.note_gone(change, player.device, "moved")


def _give(change: Change, player: Player, device: str, earlier: list[EarlierDevice]) -> None:
    before = tuple(takewhile(lambda each: each.device != device, earlier))
    change.update(player.id, device=device, earlier=before, links=(), moves=player.moves + 1)
    devices.drop_claims(change, player.id, "replaced")


def take_back(change: Change, command: commands.TakeBackSeat) -> None:
    device = change.entry.device
    lost = change.room.lost_by(device, change.entry.at)
    wanted = [player for player in lost if command.player in (None, player.id)]
    if not wanted or device is None:
        raise Refusal("nothing_to_take_back")
    for player in wanted:
        _give(change, player, device, list(player.earlier))
        change.announce("taken_back", player)
        devices.note_gone(change, player.device, "taken_back")


def make_link(change: Change, action: entries.MakeLink) -> None:
    own = change.room.owned_by(change.entry.device)
    for player in own if action.player is None else [change.own(action.player)]:
        if action.link not in player.links:
            change.update(player.id, links=(*player.links, action.link)[-_LINKS_KEPT:])


def make_owner_link(change: Change, action: entries.MakeOwnerLink) -> None:
    change.room.owner_link = action.link


def use_link(change: Change, action: entries.UseLink) -> None:
    room, device = change.room, change.entry.device
    assert device
    if action.link == room.owner_link:
        _restore_owner(change, device)
        return
    players = [player for player in room.people if action.link in player.links]
    if not players:
        raise Refusal("link_used")
    for player in players:
        if player.device != device:
            move_seat(change, player, device, with_hand=True)


def _restore_owner(change: Change, device: str) -> None:
    """The owner's old device is lost, so whoever finds it must not take the seat back."""
    room = change.room
    owner = next(player for player in (*room.players, *room.former) if player.id == room.owner)
    room.owner_link = None
    if owner.left:
        change.announce("joined", people.bring_back(change, owner, device))
    elif owner.device != device:
        move_seat(change, owner, device, with_hand=room.one_person)
    change.update(owner.id, earlier=())


def recover(change: Change, _action: entries.Recover) -> None:
    device = change.entry.device
    assert device
    if change.room.has_guests:
        _restore_owner(change, device)
        return
    for person in change.room.people:
        people.pass_hand(change, person.id, person.device, device)
        change.update(person.id, device=device)
