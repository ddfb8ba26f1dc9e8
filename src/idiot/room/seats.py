"""Moving a seat to another device: by asking the host, by a private link, or by taking it back.

The device that loses a seat can take it back for a week, and an earlier device always outranks a
later one. So a host cannot lock a player out by approving a claim.
"""

from itertools import takewhile

from msgspec.structs import replace

from idiot.room import commands, devices, entries, hosting, people
from idiot.room.change import Change
from idiot.room.refusal import Refusal
from idiot.room.state import EarlierDevice, Player
from idiot.room.types import Claim

TAKE_BACK_SECONDS = 7 * 24 * 3600
_EARLIER_KEPT = 4


def ask_for_seat(change: Change, action: entries.AskForSeat) -> None:
    room, device = change.room, change.entry.device
    assert device
    devices.refuse_if_kept_out(change, device, action.known_as)
    player = _absent(change, action.player)
    devices.drop_claims(change, player, "replaced")
    if action.owner and room.host in change.entry.away:
        # No host is here to ask, and the server's own computer has lost its token: let it in.
        _move_seats(change, room.owned_by(player.device), device)
    else:
        room.claims += ((device, Claim(change.new_id("c"), player.id)),)
        change.announce("claimed", player)


def answer_claim(change: Change, command: commands.AnswerClaim) -> None:
    room = change.room
    for device, claim in room.claims:
        if claim.id == command.claim:
            if command.approve:
                same_device = room.owned_by(_absent(change, claim.player).device)
                _move_seats(change, same_device, device, by_another=True)
            devices.drop_claims(change, room.player(claim.player), "refused")
            return
    raise Refusal("no_claim")


def withdraw_claim(change: Change, _command: commands.WithdrawClaim) -> None:
    player = change.room.claimed_by(change.entry.device)
    if player is None:
        raise Refusal("no_claim")
    devices.drop_claims(change, change.room.player(player), "withdrawn")


def make_link(change: Change, action: entries.MakeLink) -> None:
    own = change.room.owned_by(change.entry.device)
    for player in own if action.player is None else [change.own(action.player)]:
        change.update(player.id, link=action.link)


def use_link(change: Change, action: entries.UseLink) -> None:
    device = change.entry.device
    assert device
    players = [player for player in change.room.people if player.link == action.link]
    if not players:
        raise Refusal("link_used")
    devices.drop_claims(change, players[0], "replaced")
    _move_seats(change, [player for player in players if player.device != device], device)


def take_back(change: Change, _command: commands.TakeBackSeat) -> None:
    room, device = change.room, change.entry.device
    lost = room.lost_by(device, change.entry.at)
    if not lost or device is None:
        raise Refusal("nothing_to_take_back")
    for player in lost:
        index = [each.device for each in player.earlier].index(device)
        earlier = player.earlier[:index]
        if player.left:
            back = people.bring_back(change, replace(player, earlier=earlier), device)
        else:
            devices.drop_claims(change, player, "refused")
            change.update(player.id, device=device, earlier=earlier, link=None)
            people.return_hand(change, player.id, device)
            back = room.player(player.id)
        change.announce("taken_back", back)
        devices.note_gone(change, player.device, "taken_back")
        if player.earlier[index].with_room:
            room.owner = back.id
            hosting.set_host(change, back)


def recover(change: Change, _action: entries.Recover) -> None:
    for person in change.room.people:
        change.update(person.id, device=change.entry.device)


def _absent(change: Change, id: str) -> Player:
    player = change.room.person(id)
    if id not in change.entry.away:
        raise Refusal("not_absent", name=player.name)
    return player


def _move_seats(
    change: Change, players: list[Player], device: str, by_another: bool = False
) -> None:
    now = change.entry.at
    for player in players:
        assert player.device
        with_room = by_another and player.id == change.room.owner
        earlier = [each for each in player.earlier if now < each.until]
        earlier.append(EarlierDevice(player.device, now + TAKE_BACK_SECONDS, with_room))
        # Keep the oldest devices, so that repeated moves cannot push out the seat's first holder.
        before = takewhile(lambda each: each.device != device, earlier[:_EARLIER_KEPT])
        change.update(player.id, device=device, link=None, earlier=tuple(before))
        change.announce("reclaimed", player)
        devices.note_gone(change, player.device, "moved")
