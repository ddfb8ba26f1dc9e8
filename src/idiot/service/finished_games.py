"""Finished games, read from a room's log."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from idiot import engine
from idiot.engine import Move
from idiot.game import About, Record, write_record
from idiot.protocol.socket import FinishedGame, Finisher
from idiot.room import challenge, commands, entries, hats, names
from idiot.room.entries import Entry, Outcome
from idiot.room.history import History
from idiot.room.state import Player, Room
from idiot.room.types import Level
from idiot.service.work import Job

_WEAKEST_FIRST: tuple[Level, ...] = get_args(Level)
_NEW_LEVEL = (commands.SetBot, entries.BotFailed)


class LogReader:
    """Follows a log, row by row. `deals` is how many games were dealt before its first row."""

    def __init__(self, room: Room, deals: int) -> None:
        self._players = {player.id: player for player in (*room.former, *room.players)}
        self._ids = {player.name: player.id for player in self._players.values()}
        self._levels: dict[str | None, Level] = {}
        self._deals, self._deal = deals, ""
        self._history: History | None = None
        self._seats: list[Finisher] = []

    def add_moves(self, outcome: Outcome) -> None:
        """Most rows are moves, and their entries need not be read."""
        if self._history:
            self._history.add(outcome)

    def add(self, entry: Entry, outcome: Outcome) -> None:
        self._follow_names(entry, outcome)
        if outcome.deal:
            self._begin(entry, outcome, outcome.deal)
            return
        self.add_moves(outcome)
        action = entry.action
        helped = {notice.player for notice in outcome.notices if notice.kind == "undone"}
        if isinstance(action, entries.Hinted):
            helped.add(action.player)
        for seat, each in enumerate(self._seats):
            if each.player in helped:
                self._seats[seat] = replace(each, helped=True)
            if isinstance(action, _NEW_LEVEL) and action.player == each.player:
                level = min(each.level or action.bot, action.bot, key=_WEAKEST_FIRST.index)
                self._seats[seat] = replace(each, level=level)

    def finish(
        self, entry: Entry, outcome: Outcome, earlier: Sequence[FinishedGame]
    ) -> Job[tuple[FinishedGame, bytes]]:
        """The game that this row has ended, and its record file."""
        history, seats = self._history, self._seats
        assert history and history.dealt.deal
        state, moves = history.start, []
        for seat, text in history.moves:
            moves.append((seat, Move.parse(text)))
            state, _ = engine.apply_legal(state, *moves[-1])
            yield None
        if history.called:
            state, _ = engine.call_game(state)
        # Logs of room format 1 have no hat, so choose it again from the logged random bits.
        hat = outcome.hat or hats.next_hat([game.hat for game in earlier], entry.random_bits)
        places = [seats[seat] for seat in state.places]
        game = FinishedGame(len(earlier) + 1, self._deals, entry.at, places, hat, self._deal)
        about = About(
            bots=tuple(each.level for each in seats),
            faces=tuple(each.face for each in seats),
            hat=hat,
            rules_name=history.dealt.deal.rules_name,
        )
        record = Record(history.start, history.names, tuple(moves), history.called, about)
        return game, write_record(record)

    def _begin(self, entry: Entry, outcome: Outcome, deal: entries.Deal) -> None:
        self._history = History(outcome)
        self._deals += 1
        pack = list(engine.read_cards(entry.pack))
        self._deal = challenge.write_deal(pack, self._history.start.dealer) if pack else ""
        self._seats = []
        for seat, name in enumerate(deal.names):
            id = deal.ids[seat] if deal.ids else self._ids.get(name, name)
            # An older log has no levels or faces, and the player's present ones are the best guess.
            player = self._players.get(id, Player(id, name, 0))
            level = deal.bots[seat] if deal.bots else player.bot or self._levels.get(id)
            face = deal.faces[seat] if deal.faces else player.face
            self._seats.append(Finisher(id, name, bool(level), seat, level, face, helped=False))

    def _follow_names(self, entry: Entry, outcome: Outcome) -> None:
        """Track names and bots, as deals in logs of room format 1 have no ids and no levels."""
        ids = self._ids
        ids |= {each.name: each.player for each in outcome.notices if each.name and each.player}
        if isinstance(action := entry.action, commands.Rename):
            taken = [name for name, id in ids.items() if id != action.player]
            ids[names.distinct(names.tidy(action.name), taken)] = action.player
        elif isinstance(action, commands.AddBot | entries.Open):
            levels = action.bots if isinstance(action, entries.Open) else (action.bot,)
            joined = [notice.player for notice in outcome.notices if notice.kind == "joined"]
            self._levels |= zip(joined[::-1], levels[::-1], strict=False)
