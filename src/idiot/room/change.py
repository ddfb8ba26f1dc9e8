"""A working copy of a room for one change. A refused change is discarded with its copy."""

from collections.abc import Iterable
from copy import copy
from typing import Any

from msgspec.structs import replace

from idiot.engine import Event
from idiot.room.entries import Entry, Outcome
from idiot.room.refusal import Refusal
from idiot.room.state import Player, Room
from idiot.room.types import Notice, NoticeKind


class Change:
    def __init__(self, room: Room, entry: Entry) -> None:
        self.room = copy(room)
        self.room.version += 1
        self.entry = entry
        self.outcome = Outcome()

    def new_id(self, prefix: str) -> str:
        self.room.last_id += 1
        return f"{prefix}{self.room.last_id}"

    def own(self, id: str) -> Player:
        player = self.room.player(id)
        if player.device is None or player.device != self.entry.device:
            raise Refusal("not_your_player")
        return player

    def own_or_hosted(self, id: str) -> Player:
        """The player, if they are on this device or this is the owner's."""
        return self.room.player(id) if self.room.is_owners(self.entry.device) else self.own(id)

    def update(self, id: str, **fields: Any) -> None:
        players = self.room.players
        self.room.players = tuple(replace(p, **fields) if p.id == id else p for p in players)

    def update_game(self, **fields: Any) -> None:
        assert self.room.game
        self.room.game = replace(self.room.game, **fields)

    def announce(self, kind: NoticeKind, player: Player | None = None) -> None:
        self.outcome.notices.append(
            Notice(kind, player.id, player.name) if player else Notice(kind)
        )

    def report(self, events: Iterable[Event]) -> None:
        outcome = self.outcome
        for event in events:
            public, own = event.seen_by(None), event.seen_by(event.seat)
            if own is not public and own != public:
                outcome.private[len(outcome.events)] = own.to_dict()
            outcome.events.append(public.to_dict())
