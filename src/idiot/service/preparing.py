"""Turns an action into an entry, by adding the inputs that the pure room cannot get itself."""

from collections.abc import Sequence

from msgspec.structs import replace

from idiot import engine
from idiot.engine import Position, State
from idiot.room import challenge, commands, daily, play, transition
from idiot.room.entries import AnyAction, Entry, Forward, Open, Rewind, SeatMove
from idiot.room.history import replay
from idiot.service import bot_moves
from idiot.service.context import Context
from idiot.service.room_log import RoomLog
from idiot.service.work import Job, Priority

_NEED_MORE = (commands.Start, commands.Skip, commands.Undo, commands.Redo)


async def entry_for(
    context: Context, log: RoomLog, action: AnyAction, device: str | None, away: tuple[str, ...]
) -> Entry:
    room, work = log.room, context.work
    fixed = (action.daily or action.challenge) if isinstance(action, Open) else room.fixed
    # Until a set game starts, bits from its text name the bots and choose the dealer.
    naming = fixed if not room.games else None
    bits = daily.random_bits(naming, "luck") if naming else context.randomness.random_bits()
    entry = Entry(action, context.clock.now(), bits, device, away)
    if not isinstance(action, _NEED_MORE):
        return entry
    transition.permit(room, device, action, away)
    if isinstance(action, commands.Start):
        pack = play.pack_for(room, away)
        if room.challenge:
            pack = challenge.pack_of(room.challenge)
        elif room.daily:
            pack = daily.shuffled(room.daily, pack)
        else:
            pack = context.randomness.shuffled(pack)
        return replace(entry, pack=" ".join(pack))
    if isinstance(action, commands.Skip):
        return replace(
            entry, forward=await work.run(bot_moves.ending(context, room), Priority.RECORD)
        )
    history = await log.history()
    if isinstance(action, commands.Undo):
        kept = history.choices[-1]
        position = await work.run(_after(history.start, history.moves[:kept]), Priority.PERSON)
        return replace(entry, rewind=Rewind(kept, position))
    moves = history.undone[-1]
    position = await work.run(_after(room.playing().state, moves), Priority.PERSON)
    return replace(entry, forward=Forward(moves, position))


def _after(start: State, moves: Sequence[SeatMove]) -> Job[Position]:
    end = start
    for state, _events in replay(start, moves):
        end = state
        yield None
    return engine.write_position(end)
