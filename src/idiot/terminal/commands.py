"""What can be typed at a table besides a move.

To add a command: its function and line in `COMMANDS`, its word in `phrases.WORDS`, and its
spellings and help in terminal.ftl.
"""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, get_args

import msgspec

from idiot import bots
from idiot.client import Refusal, fetch_log
from idiot.engine import PRESETS, RulesError, bot_named
from idiot.game import Game, RecordError, game_of, record_of
from idiot.lab.arguments import rules_from
from idiot.protocol.socket import GetRecord
from idiot.room import commands
from idiot.room.types import Level
from idiot.terminal import coach, lookups, sentences
from idiot.terminal.card_words import read_number, without_fillers
from idiot.terminal.drawing import show_table
from idiot.terminal.keyboard import in_background
from idiot.terminal.phrases import word_for
from idiot.terminal.room_state import RoomState
from idiot.terminal.saved_games import Night, SavedGame, new_path, saved_games, summary_of
from idiot.terminal.session import Session
from idiot.terminal.table_view import levels_of, may_jump_in
from idiot.terminal.typed_moves import write_move

_GAMES_LISTED = 10


class Command(NamedTuple):
    run: Callable[[Session, str], Awaitable[object]]
    """Given the rest of the line. It may raise `Refusal`."""
    offered: Callable[[Session], object]
    """Whether it can be done now, and so belongs in the help, suggestions and completions."""
    explains: bool = False
    """It is run even when it is not offered, because its refusal says why not."""
    arguments: Callable[[Session], list[str]] = lambda _: []
    """For completion."""


def available_words(session: Session) -> list[str]:
    """Those of the moves and commands that can be made now."""
    view = session.room.decision
    moves = [move.kind for move in view.moves] if view else []
    offered = [word for word, command in COMMANDS.items() if command.offered(session)]
    return [*dict.fromkeys(moves), *["all"] * ("play" in moves), *offered, "quit"]


def completions(session: Session, typed: str) -> Iterator[str]:
    words, room = session.output.words, session.room
    if view := room.decision:
        yield from (write_move(words, move, room.names) for move in view.moves)
    for word, command in COMMANDS.items():
        if command.offered(session):
            yield word_for(words, word)
            arguments = command.arguments(session) if " " in typed else []
            yield from (f"{word_for(words, word)} {each}" for each in arguments)
    yield word_for(words, "quit")


async def _help(session: Session, _rest: str) -> None:
    room, rules, topics = session.room, session.room.rules, []
    if room.playing and room.seats:
        allowed = {
            "cards": True, "several": True, "pickup": True, "flip": rules.stacks,
            "swap": rules.swap and rules.stacks, "stack": rules.stack_face_up,
            "pass": rules.opening == "call" or rules.drawn_match,
            "call": rules.two == "declare", "try": rules.try_stock,
        }  # fmt: skip
        topics = [topic for topic, applies in allowed.items() if applies]
    offered = [word for word, command in COMMANDS.items() if command.offered(session)]
    offered.remove("help")
    lookups.show_help(session.output, [*topics, *offered, "quit" if session.local else "step-away"])


async def _rules(session: Session, rest: str) -> None:
    """With a preset or a file, a host also chooses those rules for the next deal."""
    output, room = session.output, session.room
    if not rest:
        lookups.show_rules(output, room.rules, len(room.names) if room.playing else None)
        return
    try:
        rules = rules_from(rest)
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
    session.display.show_board()


async def _hint(session: Session, _rest: str) -> None:
    room, view = session.room, session.room.decision
    if not room.info.hints:
        session.output.say("terminal-hint.off", "red")
    elif view is None:
        raise Refusal("not_your_turn" if room.playing else "no_game")
    else:
        players = room.players
        hint = await in_background(partial(bots.hint, view, opponents=levels_of(players)))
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


async def _finished_game(session: Session) -> Game:
    result = (await session.connection.send(GetRecord)).result or {}
    try:
        return game_of(msgspec.json.encode(result["record"]))
    except RecordError as error:
        raise Refusal(error.code, str(error), error.details) from None


def _bots_in(room: RoomState, names: Sequence[str]) -> list[Level | None]:
    """For each seat of a finished game, as far as this version knows the level."""
    levels = {p.name: p.bot for p in room.info.players if p.bot in get_args(Level)}
    return [levels.get(name) for name in names]


async def _save(session: Session, _rest: str) -> None:
    """In a room, it is the last finished game: the one in play still has secrets."""
    try:
        if session.local:
            await session.local.save()
            saved = session.local.saved
        else:
            record = record_of(await _finished_game(session))
            last = session.last_saved
            path = last.path if last and last.record == record else new_path(joined=True)
            levels = _bots_in(session.room, record.names)
            saved = SavedGame(record, None if all(levels) else Night(levels), path)
            saved.save()
            session.last_saved = saved
    except OSError as error:
        session.say_not_saved(error)
        return
    in_play = session.local and session.room.playing
    session.output.say("terminal-saved.playing" if in_play else "terminal-recorded")
    session.output.line(str(saved.path), "dim")


async def _review(session: Session, _rest: str) -> None:
    game, room = await _finished_game(session), session.room
    own = [room.name_of(player) for player in room.state.you]
    everyone = range(len(game.names))
    seats = [seat for seat in everyone if game.names[seat] in own] or list(everyone)
    session.output.say("terminal-review.wait", "dim")
    try:
        review = await in_background(
            partial(bots.review, game, seats, 0, _bots_in(room, game.names))
        )
    except ValueError:
        raise Refusal("cannot_review") from None
    coach.show_review(session.output, game, seats, review)


async def _games(session: Session, _rest: str) -> None:
    lookups.show_saved_games(session.output, list(map(summary_of, saved_games()[:_GAMES_LISTED])))


async def _add_bot(session: Session, rest: str) -> None:
    level = bot_named(without_fillers(rest) or "lowest")
    if level in get_args(Level):
        await session.send(commands.AddBot, bot=level)
    else:
        session.output.say("terminal-no-level", "red", given=rest)


async def _remove(session: Session, name: str) -> None:
    room, player = session.room, session.room.player_named(name)
    if session.local and room.state.you == [player]:
        session.output.say("terminal-puzzled.now", "red")
    else:
        await session.send(commands.Remove, player=player)


async def _leave(session: Session, _rest: str) -> None:
    session.leaving = True
    await session.send(commands.Leave)


def _sending(kind: type[commands.Command], **fields: object) -> Callable[..., Awaitable[object]]:
    return lambda session, _rest: session.send(kind, **fields)


def _naming(kind: type[commands.Command], **fields: object) -> Callable[..., Awaitable[object]]:
    """For a command whose line goes on with a player's name."""
    return lambda s, name: s.send(kind, player=s.room.player_named(name), **fields)


def _others(session: Session) -> list[str]:
    room = session.room
    return [p.name for p in room.info.players if not p.left and p.id not in room.state.you]


def _levels(session: Session) -> list[str]:
    words = session.output.words
    return [words(f"level-{level}").lower() for level in bots.NAMES if f"level-{level}" in words]


def _always(_session: Session) -> bool:
    return True


def _dealt(session: Session) -> bool:
    return session.room.view is not None


def _between_games(session: Session) -> bool:
    return session.room.hosting and not session.room.playing


def _seating(session: Session) -> bool:
    """A saved game has one set of players, so a local table changes only between games."""
    return _between_games(session) if session.local else session.room.hosting


COMMANDS = {
    "help": Command(_help, _always),
    "hint": Command(_hint, lambda s: s.room.decision and s.room.info.hints, explains=True),
    "table": Command(_table, _dealt),
    "pile": Command(_pile, _dealt),
    "burnt": Command(_burnt, _dealt),
    "log": Command(_log, _dealt),
    "rules": Command(_rules, _always, arguments=lambda _: list(PRESETS)),
    "board": Command(_board, _always),
    "hide": Command(_hide, lambda s: s.room.shared and s.room.holder is not None),
    "jump": Command(_jump, lambda s: s.room.shared and s.room.playing and s.room.rules.jump_in),
    "undo": Command(_sending(commands.Undo), lambda s: s.room.info.can_undo, explains=True),
    "redo": Command(_sending(commands.Redo), lambda s: s.room.info.can_redo, explains=True),
    "skip": Command(_sending(commands.Skip), lambda s: s.room.info.can_skip, explains=True),
    "review": Command(_review, lambda s: s.room.info.stage == "over", explains=True),
    "save": Command(_save, lambda s: s.local or s.room.info.board, explains=True),
    "games": Command(_games, lambda s: s.local or not s.room.playing),
    "bot": Command(_add_bot, _seating, arguments=_levels),
    "remove": Command(_remove, _seating, arguments=_others),
    "host": Command(
        _naming(commands.MakeHost), lambda s: s.room.hosting and not s.local, arguments=_others
    ),
    "start": Command(_sending(commands.Start), _between_games, explains=True),
    "afresh": Command(
        _sending(commands.Start, afresh=True),
        lambda s: s.room.hosting and s.room.playing,
        explains=True,
    ),
    "leave": Command(_leave, lambda s: s.room.state.you and not s.local),
}
