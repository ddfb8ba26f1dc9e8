"""Games that are kept as record files, as the terminal keeps them. No route leads here."""

from collections.abc import Sequence
from contextlib import suppress

from idiot import engine
from idiot.engine import Move
from idiot.game import Record
from idiot.protocol.routes import Admission
from idiot.room import commands, entries, names
from idiot.room.refusal import Refusal
from idiot.room.types import MAX_NAME, Hat, Level, Settings
from idiot.service import codes
from idiot.service.service import Service


async def open_saved(
    service: Service,
    record: Record,
    bots: Sequence[Level | None],
    settings: Settings,
    idiots: Sequence[tuple[int, Hat]] = (),
) -> Admission:
    """A room at the end of `record`. `bots` has None for each person, and one token has them all.

    `idiots` has the seat and the hat of each game before this one.
    """
    opening = entries.OpenSaved(
        players=tuple(map(entries.SavedPlayer, map(_seatable, record.names), bots)),
        rules=dict(record.start.rules.to_dict()),
        position=engine.write_position(record.start),
        settings=settings,
        idiots=tuple(idiots),
    )
    admission = await service.admission.open_room(codes.fresh_key(), "", opening)
    device = codes.device(admission.token)
    async with service.rooms.open(admission.room) as live:
        for seat, move in record.moves:
            if bots[seat]:
                await live.apply(entries.AutoMove(seat, str(move)), None)
            else:
                await live.apply(commands.Move("saved", live.room.step, str(move), seat), device)
        if record.called:
            await live.apply(commands.CallGame("saved"), device)
    return admission


async def record_so_far(service: Service, code: str) -> Record:
    """The game on the table, with every hidden card: for a file, and not for a screen."""
    async with service.rooms.open(code) as live:
        _room, history = await live.history()
    moves = tuple((seat, Move.parse(text)) for seat, text in history.moves)
    return Record(history.start, history.names, moves, history.called)


def _seatable(name: str) -> str:
    """A record may come from anywhere, and its names may be too long for a room, or blank."""
    for attempt in name, name[:MAX_NAME]:
        with suppress(Refusal):
            return names.tidy(attempt)
    return "?"
