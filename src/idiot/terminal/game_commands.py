"""Commands about the current game, and about finished ones."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

import msgspec

from idiot import bots
from idiot.client import Refusal, fetch_log
from idiot.client.decoding import read_result
from idiot.engine import PRESETS, RulesError
from idiot.game import Game, RecordError, game_of, preset_or_file, record_of
from idiot.protocol.socket import Board, GetHistory, GetRecord
from idiot.room import commands
from idiot.terminal import coach, hats, lookups, sentences
from idiot.terminal.card_words import read_number
from idiot.terminal.command import Command, always, sending
from idiot.terminal.drawing import show_table
from idiot.terminal.keyboard import in_background
from idiot.terminal.saved_games import (
    Night,
    SavedGame,
    known_levels,
    new_path,
    saved_games,
    summary_of,
)
from idiot.terminal.session import Session
from idiot.terminal.table_view import levels_of, may_jump_in

_GAMES_LISTED = 10
_T = TypeVar("_T")


async def _rules(session: Session, rest: str) -> None:
    """Show the rules. A host who names a preset or a file also chooses it for the next deal."""
    output, room = session.output, session.room
    if not rest:
        lookups.show_rules(output, room.rules, len(room.names) if room.playing else None)
        return
    try:
        rules = preset_or_file(rest)
    except RulesError as error:
        raise Refusal(error.code, str(error), error.details) from None
    except (OSError, ValueError) as error:
        raise Refusal("", f"{rest}: {getattr(error, 'strerror', error)}") from None
    chosen = room.hosting and not room.playing
    if chosen:
        await session.send(commands.SetRules, rules=rules.to_dict())
    lookups.show_rules(output, rules, None)
    output.line()
    output.say("terminal-rules.chosen" if chosen else "terminal-rules.not-ours", "bold")


async def _table(session: Session, _rest: str) -> None:
    assert session.display.table
    show_table(session.output, session.display.table)


async def _pile(session: Session, _rest: str) -> None:
    assert session.room.view
    lookups.show_pile(session.output, session.room.view)


async def _burnt(session: Session, _rest: str) -> None:
    assert session.room.view
    lookups.show_burnt(session.output, session.room.view)


async def _log(session: Session, rest: str) -> None:
    events = (await fetch_log(session.connection)).events
    told = [event for event in events if sentences.is_told(session.output.words, event)]
    session.display.show_events(told[-(read_number(rest) or 0) :])


async def _board(session: Session, _rest: str) -> None:
    """Show the board. A local game has no history beyond tonight's."""
    if session.address and session.room.info.board:
        done = await session.connection.send(GetHistory)
        hats.show_history(session.output, read_result(done.result, Board))
    else:
        session.display.show_board()


async def _undo(session: Session, _rest: str) -> None:
    await (_unready(session, "") if _may_unready(session) else session.send(commands.Undo))


async def _unready(session: Session, _rest: str) -> None:
    await session.send(commands.Unready, seat=session.room.holder)


def _may_unready(session: Session) -> bool:
    view = session.room.view
    if view is None or view.seat is None or view.phase != "swap":
        return False
    return view.seats[view.seat].ready


def _may_undo(session: Session) -> bool:
    room = session.room
    return bool(room.info.can_undo and room.seats) or room.info.can_take_back in room.state.you


async def _ask_the_coach(question: Callable[[], _T]) -> _T:
    try:
        return await in_background(question)
    except ValueError:
        raise Refusal("cannot_review") from None


async def _hint(session: Session, _rest: str) -> None:
    room, view = session.room, session.room.decision
    if not room.info.hints:
        session.output.say("terminal-hint.off", "red")
    elif view is None:
        raise Refusal("not_your_turn" if room.playing else "no_game")
    else:
        players = room.players
        hint = await _ask_the_coach(partial(bots.hint, view, opponents=levels_of(players)))
        coach.show_hint(session.output, hint, view, players)


async def _hide(session: Session, _rest: str) -> None:
    session.room.holder = None
    session.output.clear()


async def _jump(session: Session, name: str) -> None:
    room = session.room
    for seat in room.seats:
        view = room.views[seat]
        if room.names[seat].casefold() == name.casefold() and may_jump_in(view):
            await session.play(view.moves[-1], seat, room.state.step)
            return
    session.output.say("terminal-no-jump", "red")


async def _finished_game(session: Session, typed: str) -> Game:
    """The finished game whose number on the board is `typed`, or else the last."""
    result = (await session.connection.send(GetRecord, number=read_number(typed))).result or {}
    try:
        return game_of(msgspec.json.encode(result["record"]))
    except RecordError as error:
        raise Refusal(error.code, str(error), error.details) from None


async def _save(session: Session, rest: str) -> None:
    """Save a game. An online room gives only finished ones, as the current one has secrets."""
    try:
        if session.local:
            await session.local.save()
            saved = session.local.saved
        else:
            game = await _finished_game(session, rest)
            record = record_of(game)
            last = session.last_saved
            path = last.path if last and last.record == record else new_path(joined=True)
            levels = known_levels(game.bots)
            saved = SavedGame(record, None if all(levels) else Night(levels), path)
            saved.save()
            session.last_saved = saved
    except OSError as error:
        session.say_not_saved(error)
        return
    in_play = session.local and session.room.playing
    session.output.say("terminal-saved.playing" if in_play else "terminal-recorded")
    session.output.line(str(saved.path), "dim")


async def _review(session: Session, rest: str) -> None:
    game, room = await _finished_game(session, rest), session.room
    own = [room.name_of(player) for player in room.state.you]
    everyone = range(len(game.names))
    seats = [seat for seat in everyone if game.names[seat] in own] or list(everyone)
    session.output.say("terminal-review.wait", "dim")
    review = await _ask_the_coach(partial(coach.review_with_progress, session.output, game, seats))
    coach.show_review(session.output, game, seats, review)


async def _games(session: Session, _rest: str) -> None:
    lookups.show_saved_games(session.output, list(map(summary_of, saved_games()[:_GAMES_LISTED])))


def _dealt(session: Session) -> bool:
    return session.room.view is not None


GAME_COMMANDS = {
    "hint": Command(_hint, lambda s: s.room.decision and s.room.info.hints, explains=True),
    "table": Command(_table, _dealt),
    "pile": Command(_pile, _dealt),
    "burnt": Command(_burnt, _dealt),
    "log": Command(_log, _dealt),
    "rules": Command(_rules, always, arguments=lambda _: list(PRESETS)),
    "board": Command(_board, always),
    "hide": Command(_hide, lambda s: s.room.shared and s.room.holder is not None),
    "jump": Command(_jump, lambda s: s.room.shared and s.room.playing and s.room.rules.jump_in),
    "unready": Command(_unready, _may_unready, explains=True),
    "undo": Command(_undo, _may_undo, explains=True),
    "redo": Command(sending(commands.Redo), lambda s: s.room.info.can_redo, explains=True),
    "skip": Command(sending(commands.Skip), lambda s: s.room.info.can_skip, explains=True),
    "review": Command(_review, lambda s: s.room.info.stage == "over", explains=True),
    "save": Command(_save, lambda s: s.local or s.room.info.board, explains=True),
    "games": Command(_games, lambda s: s.local or not s.room.playing),
}
