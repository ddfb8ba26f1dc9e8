"""Who is in the room: coming, sitting out, going, and coming back."""

from msgspec.structs import replace

from idiot.engine import MAX_PLAYERS
from idiot.room import cast, commands, devices, entries, names
from idiot.room.change import Change
from idiot.room.refusal import Refusal
from idiot.room.state import Departure, Player, Room
from idiot.room.types import DepartureReason, Face, Level

_FORMER_REMEMBERED = 50
_HOLDERS_KEPT = 4


def watch(change: Change, action: entries.Watch) -> None:
    devices.check_arrival(change, action)
    assert change.entry.device
    change.room.watchers = (*change.room.watchers, change.entry.device)[-devices.REMEMBERED :]
    follow_token(change, action.known_as, change.entry.device, rejoined=False)


def add_bot(change: Change, command: commands.AddBot) -> None:
    change.outcome.result = {"player": seat_bot(change, command.bot).id}


def returning(room: Room, name: str, known_as: str | None) -> Player | None:
    """The player who is coming back: by their name or, if it is the owner, only by their device."""
    for player in reversed(room.departed):
        kept_out = player.departure and player.departure.why == "kept_out"
        if names.alike(player.name, name) and not kept_out:
            return devices.departed_owner(room, known_as) if player.id == room.owner else player
    # Someone who adds a player to a device that still has some is not the one who left it.
    return None if room.owned_by(known_as) else devices.departed_owner(room, known_as)


def seat_person(
    change: Change, typed: str, face: Face | None = None, known_as: str | None = None
) -> Player:
    """Seat a person. One who is coming back has their id and their tally again."""
    room, name, device = change.room, names.tidy(typed), change.entry.device
    assert device
    if player := returning(room, name, known_as):
        pass_hand(change, player.id, known_as, device)
        player = bring_back(change, replace(player, face=face or player.face), device)
        change.announce("joined", player)
    else:
        player = seat_newcomer(change, change.new_id("p"), name, face, device)
    follow_token(change, known_as, device, rejoined=True)
    return player


def free_name(room: Room, name: str) -> str:
    """`name`, numbered if a player has it. An owner who has left still has theirs."""
    owner = (player for player in room.former if player.id == room.owner)
    return names.distinct(name, [player.name for player in (*room.players, *owner)])


def seat_newcomer(change: Change, id: str, name: str, face: Face | None, device: str) -> Player:
    player = _seat(change, Player(id, free_name(change.room, name), 0, device, face=face))
    change.announce("joined", player)
    return player


def follow_token(
    change: Change, earlier: str | None, device: str | None, *, rejoined: bool
) -> None:
    """The players who left the token `earlier` go by `device` from now on.

    If it has joined again as somebody else, there is nobody for the owner to let back.
    """
    room = change.room
    if not earlier or not device or room.knows(earlier):
        return

    def updated(player: Player) -> Player:
        if not player.departure or player.departure.device != earlier:
            return player
        pass_hand(change, player.id, earlier, device)
        why = "left" if rejoined else player.departure.why
        return replace(player, departure=Departure(device, why))

    room.players, room.former = tuple(map(updated, room.players)), tuple(map(updated, room.former))


def seat_bot(change: Change, level: Level, called: str | None = None) -> Player:
    name = names.tidy(called) if called else ""
    if called:
        name = names.distinct(name, [player.name for player in change.room.players])
    face = cast.FACES.get(cast.stock_name(name) or "") or cast.parts_for([(level, "")], ())[0][1]
    id = _seat(change, Player(change.new_id("p"), name, 0, bot=level, face=face)).id
    if not called:
        name_bots(change)
    change.announce("joined", change.room.player(id))
    return change.room.player(id)


def _unnamed_bots(room: Room) -> dict[str, tuple[Level, str]]:
    """The level and the name so far of each bot that nobody has named, by its id."""
    return {
        player.id: (player.bot, player.name)
        for player in room.staying
        if player.bot and (not player.name or cast.stock_name(player.name))
    }


def name_bots(change: Change) -> None:
    """Give the bots the names and faces of their levels. One that somebody named keeps its name."""
    bots = _unnamed_bots(change.room)
    taken = [player.name for player in change.room.players if player.id not in bots]
    for id, (name, face) in zip(bots, cast.parts_for(list(bots.values()), taken), strict=True):
        change.update(id, name=name, face=face)


def bring_back(change: Change, player: Player, device: str) -> Player:
    room = change.room
    others = [other.name for other in room.players if other.id != player.id]
    name = names.distinct(player.name, others)
    back = replace(player, name=name, device=device, left=False, stand_in=False, departure=None)
    back = _seat(change, back)
    room.former = tuple(other for other in room.former if other.id != player.id)
    return back


def pass_hand(change: Change, id: str, holder: str | None, device: str) -> None:
    """Let `device` see this player's hand, if `holder` may."""
    game = change.room.game
    if game and holder in (holders := game.hands.get(id, ())) and device not in holders:
        kept = (holders[0], *holders[1:][-_HOLDERS_KEPT:], device)
        change.update_game(hands={**game.hands, id: kept})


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
        room.owner = player.id
    return player


def _colour_for(room: Room, player: Player) -> int:
    """A free colour, preferring one that no leaver still shows, and then the player's own."""
    free = set(range(MAX_PLAYERS)) - {other.colour for other in room.staying}
    shown = {other.colour for other in room.players if other.id != player.id}
    return min(free, key=lambda colour: (colour in shown, colour != player.colour, colour))


def set_bot(change: Change, command: commands.SetBot | entries.BotFailed) -> None:
    if not change.room.player(command.player).bot:
        raise Refusal("not_a_bot")
    change.update(command.player, bot=command.bot)
    name_bots(change)


def replace_failed_bot(change: Change, action: entries.BotFailed) -> None:
    change.announce("bot_failed", change.room.player(action.player))
    set_bot(change, action)


def rename(change: Change, command: commands.Rename) -> None:
    room, player = change.room, change.own_or_hosted(command.player)
    if room.settings.names_frozen and not room.is_owners(change.entry.device):
        raise Refusal("names_frozen")
    # A person comes before a bot that nobody has named, which takes another name or a number.
    giving_way = {} if player.bot else _unnamed_bots(room)
    others = (p.name for p in room.players if p.id != player.id and p.id not in giving_way)
    change.update(player.id, name=names.distinct(names.tidy(command.name), others))
    if giving_way:
        name_bots(change)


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


def remove(change: Change, command: commands.Remove) -> None:
    player = change.own_or_hosted(command.player)
    change.announce("removed", player)
    why: DepartureReason = "kept_out" if command.keep_out else "removed"
    _unseat(change, player, "left" if player.id == change.room.owner else why)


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
    devices.drop_claims(change, player.id, "refused")
    departure = Departure(player.device, why)
    change.update(player.id, left=True, device=None, links=(), earlier=(), departure=departure)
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
        former.remove(min(former, key=lambda player: player.id == room.owner))
    room.former = tuple(former)


def stand_in(change: Change, action: entries.StandIn) -> None:
    change.update(action.player, stand_in=True)
    change.announce("stand_in", change.room.player(action.player))


def hand_back(change: Change, action: entries.Return) -> None:
    change.update(action.player, stand_in=False)
    change.announce("returned", change.room.player(action.player))
