"""The only way in which a room changes. To add a command, list its handler here."""

from collections.abc import Callable
from typing import Any

from idiot.engine import IllegalMove, Rules, RulesError
from idiot.room import commands, daily, entries, hosting, people, play, seats, setup
from idiot.room.change import Change
from idiot.room.entries import Entry, Outcome
from idiot.room.refusal import Refusal
from idiot.room.state import Room

_Handlers = dict[type, Callable[[Change, Any], None]]

_BY_A_PLAYER: _Handlers = {
    commands.Move: play.move,
    commands.Undo: play.undo,
    commands.Redo: play.redo,
    commands.Skip: play.skip,
    commands.AddPlayer: people.add_player,
    commands.Rename: people.rename,
    commands.Unready: play.unready,
    commands.SetFace: people.set_face,
    commands.SitOut: people.sit_out,
    commands.Leave: people.leave,
    entries.MakeLink: seats.make_link,
}
_BY_ANY_TOKEN: _Handlers = {
    commands.WithdrawClaim: seats.withdraw_claim,
    commands.TakeBackSeat: seats.take_back,
}
_BY_THE_HOST: _Handlers = {
    commands.Start: play.start,
    commands.AddBot: people.add_bot,
    commands.SetBot: people.set_bot,
    commands.Remove: people.remove,
    commands.LetBack: people.let_back,
    commands.Order: people.order,
    commands.SetRules: setup.set_rules,
    commands.Configure: setup.configure,
    commands.MakeHost: hosting.make_host,
    commands.AnswerClaim: seats.answer_claim,
    commands.PlayFor: play.play_for,
    commands.Pause: play.pause,
    commands.Resume: play.resume,
    commands.CallGame: play.call_game,
    commands.Abandon: play.abandon,
}
_BY_THE_SERVICE: _Handlers = {
    entries.Open: setup.open_room,
    entries.OpenSaved: setup.open_saved,
    entries.Join: people.join,
    entries.Watch: people.watch,
    entries.AskForSeat: seats.ask_for_seat,
    entries.UseLink: seats.use_link,
    entries.Recover: seats.recover,
    entries.Hinted: play.hinted,
    entries.StandIn: people.stand_in,
    entries.Return: people.hand_back,
    entries.PassHost: hosting.pass_host,
    entries.AutoMove: play.auto_move,
    entries.TimeOut: play.time_out,
}
_HANDLERS = _BY_A_PLAYER | _BY_ANY_TOKEN | _BY_THE_HOST | _BY_THE_SERVICE


def empty_room(code: str) -> Room:
    """The room to which the first entry, `Open`, is applied."""
    return Room(code, Rules().to_dict())


def permit(room: Room, device: str | None, action: object) -> None:
    """Refuse an action that this device may not ask for, before any work is done for it."""
    kind = type(action)
    if room.fixed and daily.would_change(room, action):
        raise Refusal("daily_fixed")
    if kind in _BY_THE_SERVICE or kind in _BY_ANY_TOKEN:
        return
    own = room.owned_by(device)
    if not own:
        raise Refusal("watching")
    if kind in _BY_THE_HOST and all(player.id != room.host for player in own):
        raise Refusal("not_host")
    if isinstance(action, commands.Undo | commands.Redo) and action.step not in (None, room.step):
        raise Refusal("stale")
    if kind is commands.Undo and not _may_undo(room, device):
        raise Refusal("cannot_undo")
    if kind is commands.Redo and not (room.can_redo and room.seats_of(device)):
        raise Refusal("cannot_redo")
    if kind is commands.Skip and not room.can_skip:
        raise Refusal("cannot_skip")


def _may_undo(room: Room, device: str | None) -> bool:
    return (room.can_undo and bool(room.seats_of(device))) or room.has(device, room.undoable_by)


def apply(room: Room, entry: Entry) -> tuple[Room, Outcome]:
    """The next version of `room`, and what happened. Raises `Refusal`."""
    permit(room, entry.device, entry.action)
    change = Change(room, entry)
    try:
        _HANDLERS[type(entry.action)](change, entry.action)
    except (IllegalMove, RulesError) as error:
        raise Refusal(error.code, **error.details) from None
    return change.room, change.outcome
