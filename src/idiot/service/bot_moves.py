"""Bots' decisions in a room."""

import logging

from idiot import bots, engine
from idiot.bots import searches
from idiot.engine import Event, Move, State
from idiot.room import daily
from idiot.room.duties import STAND_IN
from idiot.room.entries import Forward, SeatMove
from idiot.room.play import RECENT_EVENTS
from idiot.room.state import Room
from idiot.room.types import Level
from idiot.service import limits
from idiot.service.context import Context
from idiot.service.work import Job, Priority

log = logging.getLogger(__name__)


async def choose(context: Context, room: Room, seat: int, level: Level) -> str:
    state, seed = room.playing().state, _seed(context, room, seat)
    return await move_of(context, level, state, seat, seed)


async def move_of(
    context: Context,
    level: str,
    state: State,
    seat: int,
    seed: int,
    priority: Priority = Priority.BOT,
) -> str:
    if level != "expert":
        return str(_without_search(level, state, seat, seed))
    context.metrics.expert_moved()
    try:
        search = searches.best_move(engine.view_of(state, seat), seed)
        return str(await context.work.run(search, priority))
    except Exception:
        log.exception("The search failed, so tactician moved")
        return str(_without_search("tactician", state, seat, seed))


def ending(context: Context, room: Room) -> Job[Forward]:
    """Play out a game that has only bots left, without searching. Call it if it runs too long."""
    levels = ["tactician" if p.bot == "expert" else p.bot or STAND_IN for p in room.seated]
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
    view = engine.view_of(state, seat)
    try:
        return engine.resolve(state, seat, bots.make(level, seed).choose(view))
    except Exception:
        log.exception("The bot %s failed, so %s moved", level, STAND_IN)
        return engine.resolve(state, seat, bots.make(STAND_IN).choose(view))
