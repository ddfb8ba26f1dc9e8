"""What waits for the owner's yes: an absent player's seat, or a new name while names are frozen."""

from idiot.room import commands, devices, entries, names, people, seats
from idiot.room.change import Change
from idiot.room.refusal import Refusal
from idiot.room.state import Player
from idiot.room.types import Claim, Face


def join(change: Change, action: entries.Join) -> None:
    devices.check_arrival(change, action)
    _seat_or_ask(change, action.name, action.face, action.known_as)


def add_player(change: Change, command: commands.AddPlayer) -> None:
    room, device = change.room, change.entry.device
    if not room.is_owners(device):
        devices.refuse_if_kept_out(change, device)
        if room.settings.locked:
            raise Refusal("locked")
    change.outcome.result = {"player": _seat_or_ask(change, command.name, None, device)}


def _seat_or_ask(change: Change, typed: str, face: Face | None, known_as: str | None) -> str:
    """Returns the id that the player has, or will have if the owner agrees to their name."""
    room, name, device = change.room, names.tidy(typed), change.entry.device
    assert device
    known = people.returning(room, name, known_as) or room.is_owners(device)
    if known or not room.settings.names_frozen:
        return people.seat_person(change, name, face, known_as).id
    people.follow_token(change, known_as, known_as, rejoined=True)
    return _ask(change, change.new_id("p"), people.free_name(room, name), face).player


def _ask(change: Change, player: str, name: str | None = None, face: Face | None = None) -> Claim:
    """A device waits for one answer at a time, and so does a seat."""
    room, device = change.room, change.entry.device
    assert device
    devices.drop_claims(change, player, "replaced")
    others = [each for each in room.claims if each[0] != device]
    if len(others) >= devices.REMEMBERED:
        raise Refusal("too_fast")
    claim = Claim(change.new_id("c"), player, name, face, change.entry.at)
    room.claims = (*others, (device, claim))
    return claim


def ask_for_seat(change: Change, action: entries.AskForSeat) -> None:
    room, device = change.room, change.entry.device
    assert device
    devices.refuse_if_kept_out(change, device, action.known_as)
    player = _absent(change, action.player)
    people.follow_token(change, action.known_as, action.known_as, rejoined=True)
    if player.id != room.owner:
        _claim(change, player)
    elif action.runs_server and (player.device == room.server_device or room.solo):
        # The owner was at the computer that runs the server, and its browser has lost the token.
        room.server_device = device
        seats.move_seat(change, player, device, with_hand=room.one_person)
    else:
        raise Refusal("owners_seat", name=player.name)


def claim_seat(change: Change, command: commands.ClaimSeat) -> None:
    player = _absent(change, command.player)
    if player.id == change.room.owner:
        raise Refusal("owners_seat", name=player.name)
    devices.refuse_if_kept_out(change, change.entry.device)
    _claim(change, player)


def _claim(change: Change, player: Player) -> None:
    room, device = change.room, change.entry.device
    assert device
    if room.is_owners(device):
        seats.move_seat(change, player, device, with_hand=room.one_person)
    else:
        _ask(change, player.id)
        change.announce("claimed", player)


def answer_claim(change: Change, command: commands.AnswerClaim) -> None:
    room = change.room
    device, claim = _waiting(change, command.claim)
    if command.approve and claim.name:
        people.seat_newcomer(change, claim.player, claim.name, claim.face, device)
    elif command.approve:
        # Nobody's yes opens a hand, unless there is no other person in the game to cheat.
        seats.move_seat(change, _absent(change, claim.player), device, with_hand=room.one_person)
    devices.drop_claims(change, claim.player, "refused")


def withdraw_claim(change: Change, _command: commands.WithdrawClaim) -> None:
    player = change.room.claimed_by(change.entry.device)
    if player is None:
        raise Refusal("no_claim")
    devices.drop_claims(change, player, "withdrawn")


def drop_claim(change: Change, action: entries.DropClaim) -> None:
    _device, claim = _waiting(change, action.claim)
    woke = not claim.name and claim.player not in change.entry.away
    devices.drop_claims(change, claim.player, "woke" if woke else "expired")


def _waiting(change: Change, id: str) -> tuple[str, Claim]:
    for device, claim in change.room.claims:
        if claim.id == id:
            return device, claim
    raise Refusal("no_claim")


def _absent(change: Change, id: str) -> Player:
    player = change.room.person(id)
    if id not in change.entry.away:
        raise Refusal("not_absent", name=player.name)
    return player
