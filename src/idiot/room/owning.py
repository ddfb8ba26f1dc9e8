"""Only the owner moderates a room. While they are away the others can deal and play, and no more.

Whoever makes a room owns it until they name somebody else, even if they leave.
"""

from collections.abc import Collection
from typing import Literal, TypeAlias

from idiot.room import commands, entries
from idiot.room.change import Change
from idiot.room.state import Room

OpenCommand: TypeAlias = Literal["start", "afresh", "resume"]


def make_host(change: Change, command: commands.MakeHost) -> None:
    room, person = change.room, change.room.person(command.player)
    if room.owner != person.id:
        room.owner, room.owner_link, room.unattended = person.id, None, False
        change.announce("new_host", person)


def set_unattended(change: Change, action: entries.Unattended) -> None:
    change.room.unattended = action.unattended


def anyone_may(room: Room, away: Collection[str]) -> list[OpenCommand]:
    """Those of the owner's commands that any player may send now."""
    owner_is_in = any(person.id == room.owner for person in room.people)
    if owner_is_in and not (room.unattended and room.owner in away):
        return []
    if room.game is None or room.stage != "playing":
        return ["start"]
    if not room.game.lapsed:
        return ["resume"] if room.game.paused else []
    # Without its players, an old game would be finished by bots, and crown someone who is absent.
    absent = any(player.id in away for player in room.still_in)
    # One visitor must not throw away a game that the others may want to finish.
    together = sum(person.id not in away for person in room.people) > 1
    afresh: list[OpenCommand] = ["afresh"] if together else []
    return afresh if absent else [*afresh, "resume"]


def is_open(room: Room, action: object, away: Collection[str]) -> bool:
    if isinstance(action, commands.Start):
        return ("afresh" if room.stage == "playing" else "start") in anyone_may(room, away)
    return isinstance(action, commands.Resume) and "resume" in anyone_may(room, away)
