"""Opening a room, and choosing its house rules and settings."""

from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from idiot.engine import MIN_PLAYERS, Event, Rules, new_pack, read_position
from idiot.game import preset_of
from idiot.room import challenge, commands, daily, entries, hats, people, play
from idiot.room.change import Change
from idiot.room.types import Settings


def open_room(change: Change, action: entries.Open) -> None:
    room, bots = change.room, daily.BOTS if action.daily else action.bots
    person = people.seat_person(change, action.name, action.face)
    for level in bots:
        people.seat_bot(change, level)
    _adopt(change, {} if action.daily else action.rules, action.rules_name)
    room.settings, room.daily = action.settings, action.daily
    room.server_device = person.device if action.runs_server else None
    if action.challenge and not action.daily:
        rules = Rules.from_dict(room.rules)
        challenge.check_deal(action.challenge, action.seat, rules, len(room.players))
        others = room.players[1:]
        room.players = (*others[: action.seat], person, *others[action.seat :])
        room.challenge = action.challenge


def open_saved(change: Change, action: entries.OpenSaved) -> None:
    room = change.room
    for name, level in ((player.name, player.bot) for player in action.players):
        if level:
            people.seat_bot(change, level, name)
        else:
            people.seat_person(change, name)
    rules = Rules.from_dict(action.rules)
    room.rules, room.preset, room.settings = rules.to_dict(), preset_of(rules), action.settings
    for seat, hat in action.idiots:
        room.games += 1
        hats.give(change, room.players[seat], hat)
    state = read_position(action.position, rules)
    play.begin_game(change, state, [Event("deal", state.dealer)])


def set_rules(change: Change, command: commands.SetRules) -> None:
    _adopt(change, command.rules, command.name)


def _adopt(change: Change, given: dict[str, Any], name: str | None) -> None:
    rules = Rules.from_dict(given)
    # Refuse now, rather than at the deal, if the pack is too small for the players here.
    new_pack(rules, max(MIN_PLAYERS, len(change.room.dealt_in())))
    change.room.rules, change.room.preset = rules.to_dict(), preset_of(rules)
    change.room.rules_name = name


def configure(change: Change, command: commands.Configure) -> None:
    room = change.room
    given = {name: getattr(command, name) for name in Settings.__struct_fields__}
    clocks = room.settings.turn_timer, room.settings.slow
    room.settings = replace(room.settings, **{k: v for k, v in given.items() if v is not UNSET})
    if room.game and (room.settings.turn_timer, room.settings.slow) != clocks:
        change.update_game(turn_since=change.entry.at)
