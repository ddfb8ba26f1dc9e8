"""Who is in the room: coming, sitting out, going, and coming back."""

from msgspec.structs import replace

from idiot.engine import MAX_PLAYERS
from idiot.room import commands, devices, entries, hosting, names
from idiot.room.change import Change
from idiot.room.refusal import Refusal
from idiot.room.state import Departure, Player, Room
from idiot.room.types import DepartureReason, Face, Level

_FORMER_REMEMBERED = 50


def join(change: Change, action: entries.Join) -> None:
    devices.check_arrival(change, action)
    seat_person(change, action.name, action.face, action.known_as)


def watch(change: Change, action: entries.Watch) -> None:
    devices.check_arrival(change, action)
    assert change.entry.device
    change.room.watchers = (*change.room.watchers, change.entry.device)[-devices.REMEMBERED :]


def add_player(change: Change, command: commands.AddPlayer) -> None:
    room, device = change.room, change.entry.device
    if not room.has(device, room.host):
        devices.refuse_if_kept_out(change, device)
        if room.settings.locked:
            raise Refusal("locked")
    change.outcome.result = {"player": seat_person(change, command.name).id}


def add_bot(change: Change, command: commands.AddBot) -> None:
    change.outcome.result = {"player": seat_bot(change, command.bot).id}


def seat_person(
    change: Change, typed: str, face: Face | None = None, known_as: str | None = None
) -> Player:
    """Seat a person. Using the name of someone who left restores that player and their tally."""
    room, name, device = change.room, names.tidy(typed), change.entry.device
    assert device
    for player in reversed(room.departed):
        kept_out = player.departure and player.departure.why == "kept_out"
        if names.alike(player.name, name) and not kept_out:
            player = bring_back(change, replace(player, face=face or player.face), device, known_as)
            break
    else:
        name = names.distinct(name, (player.name for player in room.players))
        player = _seat(change, Player(change.new_id("p"), name, 0, device, face=face))
    change.announce("joined", player)
    return player


def seat_bot(change: Change, level: Level, called: str | None = None) -> Player:
    taken = [player.name for player in change.room.players]
    name, face = names.free_bot(taken, change.entry.random_bits)
    if called:
        name, face = names.distinct(names.tidy(called), taken), dict(names.BOTS).get(called, face)
    player = _seat(change, Player(change.new_id("p"), name, 0, bot=level, face=face))
    change.announce("joined", player)
    return player


def bring_back(change: Change, player: Player, device: str, known_as: str | None = None) -> Player:
    """Restore a player who left. Only a device that had their hand before gets it again."""
    room = change.room
    others = [other.name for other in room.players if other.id != player.id]
    name = names.distinct(player.name, others)
    back = replace(player, name=name, device=device, left=False, stand_in=False, departure=None)
    back = _seat(change, back)
    room.former = tuple(other for other in room.former if other.id != player.id)
    return_hand(change, player.id, device, known_as)
    return back


def return_hand(change: Change, id: str, *devices: str | None) -> None:
    game = change.room.game
    if game and set(devices) & set(game.vacated.get(id, ())):
        change.update_game(vacated={k: v for k, v in game.vacated.items() if k != id})


def _seat(change: Change, player: Player) -> Player:
    room = change.room
    if len(room.staying) >= MAX_PLAYERS:
        raise Refusal("room_full", most=MAX_PLAYERS)
    player = replace(player, colour=_colour_for(room, player))
    if any(other.id == player.id for other in room.players):
        room.players = tuple(player if other.id == player.id else other for other in room.players)
    else:
        room.players += (player,)
    if player.device and not room.owner:
        room.owner = room.host = player.id
    return player


def _colour_for(room: Room, player: Player) -> int:
    """A free colour, preferring one that no leaver still shows, and then the player's own."""
    free = set(range(MAX_PLAYERS)) - {other.colour for other in room.staying}
    shown = {other.colour for other in room.players if other.id != player.id}
    return min(free, key=lambda colour: (colour in shown, colour != player.colour, colour))


def set_bot(change: Change, command: commands.SetBot) -> None:
    if not change.room.player(command.player).bot:
        raise Refusal("not_a_bot")
    change.update(command.player, bot=command.bot)


def rename(change: Change, command: commands.Rename) -> None:
    room, player = change.room, change.own_or_hosted(command.player)
    if room.settings.names_frozen and not room.has(change.entry.device, room.host):
        raise Refusal("names_frozen")
    others = (other.name for other in room.players if other.id != player.id)
    change.update(player.id, name=names.distinct(names.tidy(command.name), others))


def set_face(change: Change, command: commands.SetFace) -> None:
    change.update(change.own(command.player).id, face=command.face)


def sit_out(change: Change, command: commands.SitOut) -> None:
    player = change.own_or_hosted(command.player)
    if player.sitting_out != command.out:
        change.update(player.id, sitting_out=command.out)
        change.announce("sat_out" if command.out else "sat_in", player)


def order(change: Change, command: commands.Order) -> None:
    room = change.room
    if sorted(command.players) != sorted(player.id for player in room.staying):
        raise Refusal("bad_order")
    room.players = (*map(room.player, command.players), *(p for p in room.players if p.left))


def leave(change: Change, command: commands.Leave) -> None:
    own = change.room.owned_by(change.entry.device)
    for player in own if command.player is None else [change.own(command.player)]:
        change.announce("left", player)
        _unseat(change, player, "left")
    hosting.ensure_host(change)


def remove(change: Change, command: commands.Remove) -> None:
    player = change.own_or_hosted(command.player)
    change.announce("removed", player)
    _unseat(change, player, "kept_out" if command.keep_out else "removed")
    hosting.ensure_host(change)


def let_back(change: Change, command: commands.LetBack) -> None:
    for player in change.room.departed:
        departure = player.departure
        if (
            player.id == command.player
            and departure
            and departure.device
            and departure.why != "left"
        ):
            change.announce("let_back", bring_back(change, player, departure.device))
            return
    raise Refusal("no_player")


def _unseat(change: Change, player: Player, why: DepartureReason) -> None:
    game = change.room.game
    devices.drop_claims(change, player, "refused")
    departure = Departure(player.device, why)
    change.update(player.id, left=True, device=None, link=None, departure=departure)
    if game and player.id in game.seats and player.device:
        had_hand = (player.device, *(each.device for each in player.earlier))
        change.update_game(vacated={player.id: had_hand, **game.vacated})
    drop_leavers(change)
    devices.note_gone(change, player.device, why)


def drop_leavers(change: Change) -> None:
    """Move players who have left to `former`, unless they have a seat in the current game."""
    room = change.room
    seats = room.game.seats if room.game else ()
    leavers = [player for player in room.players if player.left and player.id not in seats]
    room.players = tuple(player for player in room.players if player not in leavers)
    former = [*room.former, *(player for player in leavers if not player.bot)]
    while len(former) > _FORMER_REMEMBERED:
        former.remove(min(former, key=lambda player: bool(player.earlier)))
    room.former = tuple(former)


def stand_in(change: Change, action: entries.StandIn) -> None:
    change.update(action.player, stand_in=True)
    change.announce("stand_in", change.room.player(action.player))


def hand_back(change: Change, action: entries.Return) -> None:
    change.update(action.player, stand_in=False)
    change.announce("returned", change.room.player(action.player))
