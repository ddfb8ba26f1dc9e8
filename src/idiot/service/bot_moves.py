"""Bots' decisions in a room."""

import logging

from idiot import bots, engine
from idiot.bots import searches
from idiot.bots.ladder import character_move, needs_kernel
from idiot.engine import Event, Move, State
from idiot.room import daily
from idiot.room.duties import STAND_IN
from idiot.room.entries import AutoMove, BotFailed, Forward, SeatMove
from idiot.room.play import RECENT_EVENTS
from idiot.room.state import Room
from idiot.room.types import Level
from idiot.service import limits
from idiot.service.context import Context
from idiot.service.work import Job, Priority

_SEARCHLESS: Level = "tactician"
log = logging.getLogger(__name__)


async def choose(context: Context, room: Room, seat: int, level: Level) -> AutoMove | BotFailed:
    """The bot's move. A bot that fails gives up its seat, so the game counts as what was played."""
    state, seed = room.playing().state, _seed(context, room, seat)
    try:
        return AutoMove(seat, await move_of(context, level, state, seat, seed))
    except Exception:
        simpler = _SEARCHLESS if needs_kernel(level) else STAND_IN
        if level == simpler:
            raise
        log.exception("The bot %s failed, so %s has its seat", level, simpler)
        return BotFailed(room.playing().seats[seat], simpler)


async def move_of(
    context: Context,
    level: str,
    state: State,
    seat: int,
    seed: int,
    priority: Priority = Priority.BOT,
) -> str:
    if not needs_kernel(level):
        return str(_without_search(level, state, seat, seed))
    view = engine.view_of(state, seat)
    if level != "expert":
        return str(await context.work.run(character_move(level, view, seed), priority))
    context.metrics.expert_moved()
    return str(await context.work.run(searches.best_move(view, seed), priority))


def ending(context: Context, room: Room) -> Job[Forward]:
    """Play out a game that has only bots left, without searching. Call it if it runs too long."""
    seated = (player.bot or STAND_IN for player in room.seated)
    levels = [_SEARCHLESS if needs_kernel(level) else level for level in seated]
    state = room.playing().state
    moves: list[SeatMove] = []
    events: list[Event] = []
    while state.phase != "over" and len(moves) < limits.LONGEST_SKIP:
        seat = state.turn
        move = _without_search(levels[seat], state, seat, _seed(context, room, seat))
        moves.append((seat, str(move)))
        state, latest = engine.apply_legal(state, seat, move)
        events = [*events, *latest][-RECENT_EVENTS:]
        yield None
    if called := state.phase != "over":
        state, latest = engine.call_game(state)
        events += latest
    seen = [event.seen_by(None).to_dict() for event in events]
    return Forward(moves, engine.write_position(state), seen, called)


def _seed(context: Context, room: Room, seat: int) -> int:
    if room.fixed:
        return daily.random_bits(room.fixed, f"seat {seat}")
    return context.randomness.bot_seed(seat)


def _without_search(level: str, state: State, seat: int, seed: int) -> Move:
    return engine.resolve(state, seat, bots.make(level, seed).choose(engine.view_of(state, seat)))
