"""What a room does by itself, and when: bots' moves, forced passes, stand-ins, a new host."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from idiot import engine
from idiot.room.entries import Automatic, AutoMove, PassHost, Return, StandIn, TimeOut
from idiot.room.state import Player, Room, Table
from idiot.room.types import Level, Speed

# Sound but plain, so that wandering off is neither punished nor rewarded.
STAND_IN: Level = "lowest"
_PACE: dict[Speed, float] = {"slow": 1.8, "normal": 1.0, "fast": 0.45}
_HURRY = 0.3
# The shortest and longest of each pause, in seconds.
_TURN = (0.9, 1.3)
_BOT_OPENING = (0.5, 1.1)
_FORCED_PASS = (0.9, 2.8)
_JUMP = (1.5, 2.0)
_TURN_AMONG_JUMPERS = (1.5, 2.4)


class Presence(NamedTuple):
    away: Mapping[str, float]
    """Since when each absent person has been."""
    awake: float
    """Since when some player has been connected. No clock runs from before that."""
    seen: float = math.inf
    """When this version of the room was first seen. A later time in it is a clock's mistake."""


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
    if room.owner and room.owner != room.host and room.owner not in presence.away:
        found.append(Duty(0, PassHost(room.owner)))
    # Before the first deal, a host who is away is probably sending the link.
    elif room.host and room.host in presence.away and present and room.games:
        since = max(presence.away[room.host], presence.awake)
        found.append(Duty(since + timing.host_grace, PassHost(present[0].id)))
    if room.table and room.stage == "playing" and not room.table.paused:
        found += _at_the_table(room, room.table, presence, timing.bot_delay)
    return sorted(found, key=lambda duty: duty.at)


def _at_the_table(room: Room, table: Table, presence: Presence, delay: float) -> Iterator[Duty]:
    state, awaited = table.state, table.awaited()
    moved_at = max(min(table.moved_at, presence.seen), presence.awake)
    for seat, player in enumerate(room.seated):
        level = _bot_for(room, table, player)
        if player.id not in awaited:
            if level and state.rules.jump_in and engine.legal_moves(state, seat):
                yield Duty(moved_at + delay * _pause(room, table, _JUMP), Think(seat, level))
        elif level:
            yield Duty(moved_at + delay * _bot_pause(room, table), Think(seat, level))
        else:
            if not room.settings.slow:
                yield from _clocks(room, table, player, presence)
            # Passing for the absent only when it is forced would show when they hold the card.
            # In a slow game everyone is absent, and holds back by saying so with Ready.
            attends = room.settings.slow or player.id not in presence.away
            if attends and table.passes_for(seat):
                span = _BOT_OPENING if room.one_person else _FORCED_PASS
                yield Duty(moved_at + delay * _pause(room, table, span), AutoMove(seat, "pass"))


def _bot_for(room: Room, table: Table, player: Player) -> Level | None:
    absent = player.id in table.vacated or (player.stand_in and not room.settings.slow)
    return player.bot or (STAND_IN if absent or player.id in table.played_for else None)


def _clocks(room: Room, table: Table, player: Player, presence: Presence) -> Iterator[Duty]:
    since, settings = max(min(table.turn_since, presence.seen), presence.awake), room.settings
    if settings.turn_timer:
        yield from _turn_timer(room, table, player, since, settings.turn_timer)
    if player.id in presence.away:
        waiting = max(since, presence.away[player.id])
        yield Duty(waiting + settings.stand_in_after, StandIn(player.id))


def _turn_timer(
    room: Room, table: Table, player: Player, since: float, seconds: int
) -> Iterator[Duty]:
    if table.state.phase == "swap":
        # People who share a device swap one after another, and each gets the whole time.
        if next(id for id in table.awaited() if room.has(player.device, id)) != player.id:
            return
        since = max(since, table.passed_at.get(player.device or "", 0))
    yield Duty(since + seconds, TimeOut(player.id))


def _bot_pause(room: Room, table: Table) -> float:
    """It depends only on what everyone can see."""
    state = table.state
    if state.phase == "swap":
        each = min(0.45, 1.2 / len(table.seats))
        return _pause(room, table, (each, each))
    if state.phase == "opening":
        return _pause(room, table, _BOT_OPENING)
    if state.rules.jump_in and state.phase == "play" and state.pile:
        return _pause(room, table, _TURN_AMONG_JUMPERS)
    return _pause(room, table, _TURN)


def _pause(room: Room, table: Table, span: tuple[float, float]) -> float:
    pace = _PACE[room.settings.speed]
    if room.only_bots_in:
        pace *= _HURRY
    elif span in (_JUMP, _TURN_AMONG_JUMPERS, _FORCED_PASS):
        # These match a person's reactions, which fast bots do not make any faster.
        pace = max(pace, 1)
    # A jumper's luck is the opposite of the luck of the bot whose turn it is, so either may win.
    jitter = 1 - table.jitter if span == _JUMP else table.jitter
    return pace * (span[0] + jitter * (span[1] - span[0]) + table.linger)
