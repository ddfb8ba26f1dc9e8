"""Saves and resumes games as record files, for the terminal. No route uses this."""

from collections.abc import Sequence

from idiot import engine
from idiot.engine import Move
from idiot.game import About, Record
from idiot.protocol.routes import Admission
from idiot.room import commands, entries, names
from idiot.room.types import Hat, Level, Settings
from idiot.service import codes
from idiot.service.service import Service


async def open_saved(
    service: Service,
    record: Record,
    bots: Sequence[Level | None],
    settings: Settings,
    idiots: Sequence[tuple[int, Hat]] = (),
) -> Admission:
    """Open a room at the end of `record`, with one token for all its people.

    `bots` has None for each person. `idiots` has the seat and the hat of each earlier game.
    """
    called = [names.tidy_or_cut(name) or "?" for name in record.names]
    opening = entries.OpenSaved(
        players=tuple(map(entries.SavedPlayer, called, bots)),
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
    """The current game's record. It has every hidden card, so never show it to a player."""
    async with service.rooms.open(code) as live:
        _room, history = await live.history()
    moves = tuple((seat, Move.parse(text)) for seat, text in history.moves)
    assert history.dealt.deal
    about = About(bots=history.dealt.deal.bots)
    return Record(history.start, history.names, moves, history.called, about)
