"""Commands about the room: who sits in it, and what its host decides."""

import io
import re
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import get_args

import segno
from babel.dates import LOCALTZ

from idiot import bots
from idiot.client import Refusal, make_seat_link
from idiot.client.http import ask
from idiot.engine import bot_named
from idiot.locales import LANGUAGES, Words
from idiot.protocol.routes import ExportRequest
from idiot.protocol.socket import DeleteRoom
from idiot.room import commands
from idiot.room.types import Level
from idiot.terminal.card_words import read_number, without_fillers
from idiot.terminal.command import Command, Handler, sending
from idiot.terminal.session import Session

_SWITCHES = ("locked", "hints", "slow", "take_backs", "names_frozen", "reactions")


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
    """Leave the room. If several share the keyboard, only its current holder leaves."""
    room = session.room
    session.leaving = len(room.state.you) == 1
    if room.own_player == room.info.owner:
        session.output.say("terminal-owner-leaves")
    await session.send(commands.Leave, player=None if session.leaving else room.own_player)


async def _cancel(session: Session, _rest: str) -> None:
    session.leaving = True
    await session.send(commands.WithdrawClaim)


async def _delete(session: Session, code: str) -> None:
    """Delete the room. That is final, so the room's code must be typed too."""
    if code.upper() != session.room.info.code:
        session.output.say("terminal-delete", "bold", code=session.room.info.code)
        return
    session.leaving = True
    try:
        await session.connection.send(DeleteRoom)
        await session.connection.closed()
    except Refusal as refusal:
        session.leaving = refusal.code == "no_room"
        raise


async def _rename(session: Session, rest: str) -> None:
    """Rename oneself, or someone else as in "Ben to Benjamin"."""
    room, to = session.room, "|".join(_in_any_language("terminal-rename-to"))
    for split in re.finditer(rf"(?i)\s+({to})\s+", rest):
        if player := room.player_named(rest[: split.start()]):
            name = rest[split.end() :]
            break
    else:
        player, name = room.own_player, rest
    await session.send(commands.Rename, player=player, name=name)
    session.output.say("terminal-renamed", name=session.latest_name(player))


async def _link(session: Session, _rest: str) -> None:
    output, player = session.output, session.room.own_player or None
    assert session.address
    link = await make_seat_link(session.address, session.token, player)
    if output.moves_cursor:
        code = io.StringIO()
        segno.make(link, error="l").terminal(code, compact=True, border=2)
        for row in code.getvalue().splitlines():
            output.line(row, "color(231) on color(16)")
    output.say("terminal-seat-link", "bold")
    output.line(link)


async def _export(session: Session, _rest: str) -> None:
    assert session.address
    offset = datetime.now().astimezone().utcoffset()
    minutes = int(offset.total_seconds()) // 60 if offset else 0
    asked = ExportRequest(session.token, session.output.words.language, minutes, str(LOCALTZ))
    sheet = (await ask(session.address.route("export"), asked, dict[str, bytes]))["xlsx"]
    names = (Path(f"idiot-board{f'-{n}' * (n > 1)}.xlsx") for n in count(1))
    path = next(name for name in names if not name.exists())
    try:
        path.write_bytes(sheet)
    except OSError as error:
        raise Refusal("", f"{path}: {error.strerror}") from None
    session.output.line(session.output.words("terminal-exported", file=str(path.resolve())))


async def _set(session: Session, rest: str) -> None:
    """Change a setting, as in "slow on". With any other text, show every setting."""
    output, (name, _, value) = session.output, rest.lower().rpartition(" ")
    named = (
        s for s in _SWITCHES if name.replace(" ", "-") in _in_any_language(f"terminal-setting.{s}")
    )
    switch = next(named, None)
    states = [on for on in (True, False) if value in _in_any_language(_on_or_off(on))]
    if switch and states:
        await session.send(commands.Configure, **{switch: states[0]})
    elif rest:
        output.say("terminal-setting", "red")
    assert session.connection.state
    info = session.connection.state.room
    for each in [switch] if switch and states else _SWITCHES:
        on = info.hints if each == "hints" else getattr(info.settings, each)
        said = (f"terminal-setting.{each}", _on_or_off(on), f"terminal-setting-does.{each}")
        output.show(output.text("{} {}: {}".format(*map(output.words, said))))


def _on_or_off(on: bool) -> str:
    return f"terminal-setting.{'on' if on else 'off'}"


def _answering(approve: bool) -> Handler:
    """A handler that answers the named player's claim, or with no name the only claim."""

    async def answer(session: Session, name: str) -> None:
        room = session.room
        named = {claim: room.claimed_name(claim.player).casefold() for claim in room.info.claims}
        claims = [claim for claim in named if name.casefold() in ("", named[claim])]
        if len(claims) > 1:
            session.output.say("terminal-claim.which", "red")
        else:
            await session.send(
                commands.AnswerClaim, claim=claims[0].id if claims else "", approve=approve
            )

    return answer


async def _let_back(session: Session, name: str) -> None:
    removed = (
        each.id for each in session.room.info.removed if each.name.casefold() == name.casefold()
    )
    await session.send(commands.LetBack, player=next(removed, ""))


async def _strike(session: Session, number: str) -> None:
    await session.send(commands.Strike, number=read_number(number) or 0)


async def _play_for(session: Session, name: str) -> None:
    room = session.room
    await session.send(commands.PlayFor, step=room.state.step, player=room.player_named(name))


def _naming(kind: type[commands.Command], **fields: object) -> Handler:
    """A handler for a command that is followed by a player's name."""
    return lambda s, name: s.send(kind, player=s.room.player_named(name), **fields)


def _sitting(out: bool) -> Handler:
    return lambda s, name: s.send(
        commands.SitOut, player=s.room.player_named(name) if name else s.room.own_player, out=out
    )


def _in_any_language(message: str) -> list[str]:
    return [Words(language)(message) for language in LANGUAGES]


def _others(session: Session) -> list[str]:
    room = session.room
    return [p.name for p in room.info.players if not p.left and p.id not in room.state.you]


def _levels(session: Session) -> list[str]:
    words = session.output.words
    return [words(f"level-{level}").lower() for level in bots.LADDER]


def _settings(session: Session) -> list[str]:
    words = session.output.words
    names = (words(f"terminal-setting.{switch}") for switch in _SWITCHES)
    return [f"{name} {words(_on_or_off(on))}" for name in names for on in (True, False)]


def _claimed(session: Session) -> list[str]:
    room = session.room
    return [room.claimed_name(claim.player) for claim in room.info.claims if room.hosting]


def _removed(session: Session) -> list[str]:
    return [each.name for each in session.room.info.removed if _hosting(session)]


def _member(session: Session) -> bool:
    return bool(session.address and session.room.state.you)


def _hosting(session: Session) -> bool:
    return _member(session) and session.room.hosting


def _hosting_a_game(session: Session) -> bool:
    return _hosting(session) and session.room.playing


def _can_sit(session: Session, out: bool) -> bool:
    room = session.room
    players = (p for p in room.info.players if room.hosting or p.id in room.state.you)
    return _member(session) and any(player.sitting_out != out for player in players)


def _between_games(session: Session) -> bool:
    return session.room.hosting and not session.room.playing


def _seating(session: Session) -> bool:
    """True if players may be added or removed. A local room waits for the saved game to end."""
    return _between_games(session) if session.local else session.room.hosting


ROOM_COMMANDS = {
    "bot": Command(_add_bot, _seating, arguments=_levels),
    "start": Command(
        sending(commands.Start), lambda s: s.room.may("start") and not s.room.playing, explains=True
    ),
    "afresh": Command(
        sending(commands.Start, afresh=True),
        lambda s: s.room.may("afresh") and s.room.playing,
        explains=True,
    ),
    "remove": Command(_remove, _seating, arguments=_others),
    "allow": Command(_answering(True), _claimed, arguments=_claimed),
    "refuse": Command(_answering(False), _claimed, arguments=_claimed),
    "sit-out": Command(_sitting(out=True), lambda s: _can_sit(s, out=True)),
    "sit-in": Command(_sitting(out=False), lambda s: _can_sit(s, out=False)),
    "rename": Command(_rename, _member),
    "link": Command(_link, _member),
    "export": Command(_export, lambda s: _member(s) and s.room.info.board),
    "cancel": Command(_cancel, lambda s: s.room.state.claiming),
    "leave": Command(_leave, _member),
    "set": Command(_set, _hosting, arguments=_settings),
    "host": Command(_naming(commands.MakeHost), _hosting, arguments=_others),
    "keep-out": Command(_naming(commands.Remove, keep_out=True), _hosting, arguments=_others),
    "let-back": Command(_let_back, _removed, arguments=_removed),
    "play-for": Command(_play_for, _hosting_a_game, arguments=_others),
    "pause": Command(
        sending(commands.Pause), lambda s: _hosting_a_game(s) and not s.room.info.paused
    ),
    "resume": Command(
        sending(commands.Resume),
        lambda s: _member(s) and s.room.may("resume") and s.room.info.paused,
    ),
    "strike": Command(_strike, lambda s: _hosting(s) and s.room.info.board),
    "delete": Command(_delete, lambda s: _member(s) and s.room.info.owner in s.room.state.you),
}
FOR_THE_HOST = (
    "bot",
    "remove",
    "allow",
    "refuse",
    "set",
    "host",
    "keep-out",
    "let-back",
    "play-for",
    "pause",
    "resume",
    "strike",
    "delete",
)
