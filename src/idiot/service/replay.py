"""A record as frames with every card shown, a stretch of the game at a time."""

from dataclasses import replace
from itertools import chain, islice

from idiot import engine
from idiot.engine import Event, State
from idiot.engine.cards import in_order
from idiot.game import Record
from idiot.protocol import REPLAY_FRAMES
from idiot.protocol.routes import Hidden, OpenFrame, Replay
from idiot.room import names
from idiot.service.work import Job


def replay_of(record: Record, first: int) -> Job[Replay]:
    """Frame 0 is the start, frame `n` follows move `n`, and a call adds one more."""
    start = record.start, [Event("deal", record.start.dealer)]
    frames = []
    for number, step in enumerate(islice(chain([start], record.steps()), first + REPLAY_FRAMES)):
        if number >= first:
            frames.append(_frame(*step))
        yield None
    shown = [names.tidy_or_cut(name) or str(seat + 1) for seat, name in enumerate(record.names)]
    about, unknown = record.about, [None] * len(shown)
    return Replay(
        names=shown,
        bots=list(about.bots or unknown),
        faces=list(about.faces or unknown),
        hat=about.hat,
        rules_name=about.rules_name,
        last=len(record.moves) + record.called,
        frames=frames,
    )


def _frame(state: State, events: list[Event]) -> OpenFrame:
    view = engine.view_of(state, None)
    # A private swap hides face-up cards from a spectator, but not from a replay.
    seats = tuple(
        seen._replace(up=seat.up) for seen, seat in zip(view.seats, state.seats, strict=True)
    )
    return OpenFrame(
        view=replace(view, seats=seats, hidden_up=()).to_dict(),
        events=[e.seen_by(e.seat if e.how == "private" else None).to_dict() for e in events],
        hidden=[
            Hidden([str(card) for card in in_order(seat.hand)], [str(card) for card in seat.down])
            for seat in state.seats
        ],
    )
