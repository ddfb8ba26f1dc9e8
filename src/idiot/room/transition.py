"""The only way in which a room changes. To add a command, list its handler here."""

from collections.abc import Callable, Collection
from typing import Any

from idiot.engine import IllegalMove, Rules, RulesError
from idiot.room import claims, commands, daily, entries, owning, people, play, seats, setup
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
    commands.AddPlayer: claims.add_player,
    commands.ClaimSeat: claims.claim_seat,
    commands.Rename: people.rename,
    commands.Unready: play.unready,
    commands.SetFace: people.set_face,
    commands.SitOut: people.sit_out,
    commands.Leave: people.leave,
    entries.MakeLink: seats.make_link,
}
_BY_ANY_TOKEN: _Handlers = {
    commands.WithdrawClaim: claims.withdraw_claim,
    commands.TakeBackSeat: seats.take_back,
}
_BY_THE_OWNER: _Handlers = {
    commands.Start: play.start,
    commands.AddBot: people.add_bot,
    commands.SetBot: people.set_bot,
    commands.Remove: people.remove,
    commands.LetBack: people.let_back,
    commands.Order: people.order,
    commands.SetRules: setup.set_rules,
    commands.Configure: setup.configure,
    commands.MakeHost: owning.make_host,
    commands.AnswerClaim: claims.answer_claim,
    commands.Strike: play.strike,
    commands.PlayFor: play.play_for,
    commands.Pause: play.pause,
    commands.Resume: play.resume,
    commands.CallGame: play.call_game,
    commands.Abandon: play.abandon,
}
_BY_THE_SERVICE: _Handlers = {
    entries.Open: setup.open_room,
    entries.OpenSaved: setup.open_saved,
    entries.Join: claims.join,
    entries.Watch: people.watch,
    entries.AskForSeat: claims.ask_for_seat,
    entries.UseLink: seats.use_link,
    entries.Recover: seats.recover,
    entries.Hinted: play.hinted,
    entries.BotFailed: people.replace_failed_bot,
    entries.StandIn: people.stand_in,
    entries.Return: people.hand_back,
    entries.Unattended: owning.set_unattended,
    entries.MakeOwnerLink: seats.make_owner_link,
    entries.DropClaim: claims.drop_claim,
    entries.Lapse: play.lapse,
    entries.AutoMove: play.auto_move,
    entries.TimeOut: play.time_out,
}
_HANDLERS = _BY_A_PLAYER | _BY_ANY_TOKEN | _BY_THE_OWNER | _BY_THE_SERVICE


def empty_room(code: str) -> Room:
    """The room to which the first entry, `Open`, is applied."""
    return Room(code, Rules().to_dict())


def permit(room: Room, device: str | None, action: object, away: Collection[str]) -> None:
    """Refuse an action that this device may not ask for, before any work is done for it."""
    kind = type(action)
    if room.fixed and daily.would_change(room, action):
        raise Refusal("daily_fixed")
    if kind in _BY_THE_SERVICE or kind in _BY_ANY_TOKEN:
        return
    if not room.owned_by(device):
        raise Refusal("watching")
    if kind in _BY_THE_OWNER and not (room.is_owners(device) or owning.is_open(room, action, away)):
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
    own = [room.playing().seats[seat] for seat in room.seats_of(device) if room.stage == "playing"]
    return bool(own) and (room.can_undo or room.undoable_by in own)


def apply(room: Room, entry: Entry) -> tuple[Room, Outcome]:
    """The next version of `room`, and what happened. Raises `Refusal`."""
    permit(room, entry.device, entry.action, entry.away)
    change = Change(room, entry)
    try:
        _HANDLERS[type(entry.action)](change, entry.action)
    except (IllegalMove, RulesError) as error:
        raise Refusal(error.code, **error.details) from None
    return change.room, change.outcome
