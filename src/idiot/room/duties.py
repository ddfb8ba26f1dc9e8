"""What a room does by itself, and when: bots' moves, forced passes, stand-ins and time limits."""

import math
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from idiot import engine
from idiot.room.entries import (
    Automatic,
    AutoMove,
    DropClaim,
    Lapse,
    Return,
    StandIn,
    TimeOut,
    Unattended,
)
from idiot.room.state import Player, Room, RoomGame
from idiot.room.types import Level, Speed

# The stand-in plays soundly but plainly, so that being away is neither punished nor rewarded.
STAND_IN: Level = "lowest"
_PACE: dict[Speed, float] = {"slow": 1.8, "normal": 1.0, "fast": 0.45}
_HURRY = 0.3
LAPSE_SECONDS = 2 * 3600
# A claim waits for this long, and then only while its device is connected.
_CLAIM_SECONDS = 60
# After a guest of a phone comes back, the next has this long to pair before any clock starts.
_PAIRING_SECONDS = 180
# The shortest and longest of each pause, in seconds.
_TURN = (0.9, 1.3)
_BOT_OPENING = (0.5, 1.1)
_FORCED_PASS = (0.9, 2.8)
_JUMP = (1.5, 2.0)
_TURN_AMONG_JUMPERS = (1.5, 2.4)
# On a shared device a jump takes a second tap, to say whose it is.
_SECOND_TAP = 1.5


class Presence(NamedTuple):
    away: Mapping[str, float]
    """The time at which each absent person went away."""
    attended_since: float
    """The time since which at least one player has been connected. No timer starts earlier."""
    seen: float = math.inf
    """When this version of the room was first seen. Later times in the room are clock errors."""
    devices: Container[str] = ()
    """The devices that are connected."""
    now: float = 0
    waited_for: Container[str] = ()
    """The absent people who may have to pair their phones again."""
    cut_off: bool = False
    """True while a phone's table has no guest connected, which may be its own fault."""


class Timing(NamedTuple):
    bot_delay: float
    host_grace: float


class Think(NamedTuple):
    """A bot must choose this seat's move."""

    seat: int
    level: Level


class Duty(NamedTuple):
    at: float
    task: Automatic | Think


def duties(room: Room, presence: Presence, timing: Timing) -> list[Duty]:
    """Everything that will fall due if nothing changes, soonest first."""
    present = [person for person in room.people if person.id not in presence.away]
    if not present and not room.settings.slow:
        return []
    found = [Duty(0, Return(person.id)) for person in present if person.stand_in]
    found += _owner_duties(room, presence, timing.host_grace)
    for device, claim in room.claims:
        if not claim.name and claim.player not in presence.away:
            found.append(Duty(0, DropClaim(claim.id)))
        elif device not in presence.devices:
            found.append(Duty(claim.at + _CLAIM_SECONDS, DropClaim(claim.id)))
    if room.game and room.stage == "playing":
        if _has_lapsed(room, room.game, presence):
            found.append(Duty(0, Lapse()))
        elif not room.game.paused:
            found += _game_duties(room, room.game, presence, timing.bot_delay)
    return sorted(found, key=lambda duty: duty.at)


def _owner_duties(room: Room, presence: Presence, grace: float) -> Iterator[Duty]:
    if room.owner is None or room.owner not in presence.away:
        if room.unattended:
            yield Duty(0, Unattended(False))
    elif not room.unattended and len(presence.away) < len(room.people):
        since = max(presence.away[room.owner], presence.attended_since)
        yield Duty(since + grace, Unattended(True))


def _has_lapsed(room: Room, game: RoomGame, presence: Presence) -> bool:
    """True for a game that has stood for hours, which bots must not finish for absent people."""
    if room.settings.slow or game.lapsed or presence.now - game.moved_at <= LAPSE_SECONDS:
        return False
    return any(player.id in presence.away for player in room.still_in)


def pass_due(room: Room, presence: Presence, delay: float) -> float:
    """When a forced pass would be made now. Among people, a chosen one must come no sooner."""
    game = room.playing()
    span = _BOT_OPENING if room.one_person else _FORCED_PASS
    return _moved_at(game, presence) + delay * _pause(room, game, span)


def _moved_at(game: RoomGame, presence: Presence) -> float:
    return max(min(game.moved_at, presence.seen), presence.attended_since)


def _game_duties(room: Room, game: RoomGame, presence: Presence, delay: float) -> Iterator[Duty]:
    state, awaited = game.state, game.awaited()
    moved_at = _moved_at(game, presence)
    for seat, player in enumerate(room.seated):
        level = player.bot or (STAND_IN if room.bot_plays_for(player) else None)
        if player.id not in awaited:
            if level and state.rules.jump_in and engine.legal_moves(state, seat):
                yield Duty(moved_at + delay * _pause(room, game, _JUMP), Think(seat, level))
        elif level:
            yield Duty(moved_at + delay * _bot_pause(room, game), Think(seat, level))
        else:
            if not room.settings.slow:
                yield from _clocks(room, game, player, presence)
            # An absent player's forced pass is not made, as not passing would reveal a held rank. A
            # slow game makes it anyway: everyone is absent, and holds back with `opens_with`.
            attends = room.settings.slow or player.id not in presence.away
            if attends and game.passes_for(seat) and not room.asks_at_each_call(seat):
                yield Duty(pass_due(room, presence, delay), AutoMove(seat, "pass"))


def _clocks(room: Room, game: RoomGame, player: Player, presence: Presence) -> Iterator[Duty]:
    settings = room.settings
    since = max(min(game.turn_since, presence.seen), presence.attended_since)
    if player.id in presence.waited_for:
        if presence.cut_off:
            return
        since = max(since, presence.attended_since + _PAIRING_SECONDS)
    if settings.turn_timer:
        yield from _turn_timer(room, game, player, since, settings.turn_timer)
    if player.id in presence.away:
        waiting = max(since, presence.away[player.id])
        yield Duty(waiting + settings.stand_in_after, StandIn(player.id))


def _turn_timer(
    room: Room, game: RoomGame, player: Player, since: float, seconds: int
) -> Iterator[Duty]:
    if game.state.phase == "swap":
        # People who share a device swap one after another, and each gets the whole time.
        if next(id for id in game.awaited() if room.has(player.device, id)) != player.id:
            return
        since = max(since, game.ready_at.get(player.device or "", 0))
    yield Duty(since + seconds, TimeOut(player.id))


def _bot_pause(room: Room, game: RoomGame) -> float:
    """The pause before a bot's move. It uses only public facts, so it reveals no cards."""
    state = game.state
    if state.phase == "swap":
        each = min(0.45, 1.2 / len(game.seats))
        return _pause(room, game, (each, each))
    if state.phase == "opening":
        return _pause(room, game, _BOT_OPENING)
    if state.rules.jump_in and state.phase == "play" and state.pile:
        return _pause(room, game, _TURN_AMONG_JUMPERS)
    return _pause(room, game, _TURN)


def _pause(room: Room, game: RoomGame, span: tuple[float, float]) -> float:
    pace = _PACE[room.settings.speed]
    if not room.still_in:
        pace *= _HURRY
    elif span in (_JUMP, _TURN_AMONG_JUMPERS, _FORCED_PASS):
        # These pauses give people time to react, so the fast setting does not shorten them.
        pace = max(pace, 1)
    # A jumping bot's jitter mirrors that of the bot whose turn it is, so either may be first.
    jitter = 1 - game.jitter if span == _JUMP else game.jitter
    seconds = span[0] + jitter * (span[1] - span[0]) + game.linger
    if span in (_JUMP, _TURN_AMONG_JUMPERS) and _device_is_shared(room):
        seconds += _SECOND_TAP
    return pace * seconds


def _device_is_shared(room: Room) -> bool:
    """True if someone who is still in has their hand on a device with another's."""
    return any(len(room.seats_of(player.device)) > 1 for player in room.still_in)
