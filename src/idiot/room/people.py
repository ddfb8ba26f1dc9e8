"""Who is in the room: coming, going, and getting a seat back."""

from idiot.engine import MAX_PLAYERS
from idiot.room import commands, entries, names
from idiot.room.change import Change
from idiot.room.refusal import Refusal
from idiot.room.state import Player
from idiot.room.types import Claim, Face, Level

_DEVICES_REMEMBERED = 20


def join(change: Change, action: entries.Join) -> None:
    _refuse_if_locked(change)
    seat_person(change, action.name)


def add_player(change: Change, command: commands.AddPlayer) -> None:
    if not any(p.id == change.room.host for p in change.room.owned_by(change.entry.device)):
        _refuse_if_locked(change)
    change.outcome.result = {"player": seat_person(change, command.name).id}


def add_bot(change: Change, command: commands.AddBot) -> None:
    change.outcome.result = {"player": seat_bot(change, command.bot).id}


def seat_person(change: Change, typed: str) -> Player:
    name = names.distinct(names.tidy(typed), (player.name for player in change.room.players))
    player = _seat(change, name, device=change.entry.device)
    change.room.host = change.room.host or player.id
    return player


def seat_bot(change: Change, level: Level, called: str | None = None) -> Player:
    taken = [player.name for player in change.room.players]
    name, face = names.free_bot(taken, change.entry.luck)
    if called:
        name, face = names.distinct(names.tidy(called), taken), dict(names.BOTS).get(called, face)
    return _seat(change, name, bot=level, face=face)


def _seat(
    change: Change,
    name: str,
    device: str | None = None,
    bot: Level | None = None,
    face: Face | None = None,
) -> Player:
    room = change.room
    if len(room.staying) >= MAX_PLAYERS:
        raise Refusal("room_full", most=MAX_PLAYERS)
    used = [player.colour for player in room.players]
    colour = min(range(MAX_PLAYERS), key=used.count)
    player = Player(change.new_id("p"), name, colour, device, bot, face)
    room.players += (player,)
    change.announce("joined", player)
    return player


def watch(change: Change, _action: entries.Watch) -> None:
    _refuse_if_locked(change)
    assert change.entry.device
    change.room.watchers = (*change.room.watchers, change.entry.device)[-_DEVICES_REMEMBERED:]


def _refuse_if_locked(change: Change) -> None:
    if change.room.settings.locked:
        raise Refusal("locked")


def set_bot(change: Change, command: commands.SetBot) -> None:
    if not change.room.player(command.player).bot:
        raise Refusal("not_a_bot")
    change.update(command.player, bot=command.bot)


def rename(change: Change, command: commands.Rename) -> None:
    player = change.own(command.player)
    others = (other.name for other in change.room.players if other.id != player.id)
    change.update(player.id, name=names.distinct(names.tidy(command.name), others))


def order(change: Change, command: commands.Order) -> None:
    room = change.room
    if sorted(command.players) != sorted(player.id for player in room.staying):
        raise Refusal("bad_order")
    room.players = (*map(room.player, command.players), *(p for p in room.players if p.left))


def leave(change: Change, command: commands.Leave) -> None:
    own = change.room.owned_by(change.entry.device)
    for player in own if command.player is None else [change.own(command.player)]:
        change.announce("left", player)
        _unseat(change, player)
    _ensure_host(change)


def remove(change: Change, command: commands.Remove) -> None:
    player = change.room.player(command.player)
    change.announce("removed", player)
    _unseat(change, player)
    _ensure_host(change)


def _unseat(change: Change, player: Player) -> None:
    room = change.room
    if room.table and player.id in room.table.seats:
        change.update(player.id, left=True, device=None, stand_in=player.bot is None)
    else:
        room.players = tuple(other for other in room.players if other.id != player.id)
    _drop_claim(change, player)
    _note_gone(change, player.device)


def _note_gone(change: Change, device: str | None) -> None:
    if device and not change.room.knows(device):
        change.room.gone = (*change.room.gone, device)[-_DEVICES_REMEMBERED:]


def _ensure_host(change: Change) -> None:
    room = change.room
    if all(person.id != room.host for person in room.people):
        room.host = None
        if room.people:
            _make_host(change, min(room.people, key=lambda p: p.id in change.entry.away))


def make_host(change: Change, action: commands.MakeHost | entries.PassHost) -> None:
    _make_host(change, change.room.person(action.player))


def _make_host(change: Change, person: Player) -> None:
    change.room.host = person.id
    change.announce("new_host", person)


def stand_in(change: Change, action: entries.StandIn) -> None:
    change.update(action.player, stand_in=True)
    change.announce("stand_in", change.room.player(action.player))


def hand_back(change: Change, action: entries.Return) -> None:
    change.update(action.player, stand_in=False)
    change.announce("returned", change.room.player(action.player))


def ask_for_seat(change: Change, action: entries.AskForSeat) -> None:
    room, device = change.room, change.entry.device
    assert device
    player = _absent(change, action.player)
    _drop_claim(change, player)
    if action.owner and all(person.id in change.entry.away for person in room.people):
        # There is nobody to ask: this is a browser that has lost its token, at its own server.
        for housemate in room.owned_by(player.device):
            _hand_over(change, housemate, device)
    else:
        room.claims += ((device, Claim(change.new_id("c"), player.id)),)
        change.announce("claimed", player)


def answer_claim(change: Change, command: commands.AnswerClaim) -> None:
    for device, claim in change.room.claims:
        if claim.id == command.claim:
            if command.approve:
                _hand_over(change, _absent(change, claim.player), device)
            _drop_claim(change, change.room.player(claim.player))
            return
    raise Refusal("no_claim")


def _absent(change: Change, id: str) -> Player:
    player = change.room.person(id)
    if id not in change.entry.away:
        raise Refusal("not_absent", name=player.name)
    return player


def _hand_over(change: Change, player: Player, device: str) -> None:
    change.update(player.id, device=device)
    _note_gone(change, player.device)
    change.announce("reclaimed", player)


def _drop_claim(change: Change, player: Player) -> None:
    claims = change.room.claims
    change.room.claims = tuple(each for each in claims if each[1].player != player.id)
    for device, _claim in claims:
        _note_gone(change, device)
