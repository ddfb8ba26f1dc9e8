"""A room's finished games.

They are worked out from the log when first asked for, and then stored, so they add no cost to a
move. This also finds the games in logs of room format 1.
"""

import asyncio

import msgspec

from idiot import engine
from idiot.engine import Move
from idiot.game import Record, write_record
from idiot.protocol.socket import FinishedGame, Finisher
from idiot.room import commands, hats, names
from idiot.room.entries import Entry, Outcome
from idiot.room.history import History
from idiot.room.refusal import Refusal
from idiot.service import limits
from idiot.service.context import Context
from idiot.service.room_log import RoomLog
from idiot.service.store import GameRow, LogRow
from idiot.service.work import Job, Priority

_GAMES_AT_A_TIME = 200
_read_summary = msgspec.json.Decoder(FinishedGame).decode


class Archive:
    def __init__(self, context: Context, log: RoomLog) -> None:
        self.bucket = limits.record_bytes()
        self._context, self._log = context, log
        self._games: list[FinishedGame] = []
        self._versions: list[int] = []
        self._lock = asyncio.Lock()

    async def games(self) -> list[FinishedGame]:
        """All the finished games, oldest first."""
        async with self._lock:
            finished = self._log.room.finished
            if finished and self._read_to < finished[1]:
                await self._load()
                await self._scan_log(finished[1])
            return list(self._games)

    async def record(self, number: int | None) -> bytes:
        """The record file of game `number`, or of the last game."""
        count = len(await self.games())
        number = count if number is None else number
        if not 1 <= number <= count:
            raise Refusal("no_record")
        if self.bucket.spent():
            raise Refusal("too_fast")
        file = await self._context.store.record(self._log.room.code, self._versions[number - 1])
        if file is None:
            raise Refusal("no_record")
        self.bucket.take(len(file) / 10_000)
        return file

    @property
    def _read_to(self) -> int:
        return self._versions[-1] if self._versions else 0

    async def _load(self) -> None:
        store, code = self._context.store, self._log.room.code
        while rows := await store.games(code, self._read_to, _GAMES_AT_A_TIME):
            self._versions += (row.version for row in rows)
            self._games += (_read_summary(row.summary) for row in rows)

    async def _scan_log(self, last: int) -> None:
        room, history = self._log.room, None
        ids = {player.name: player.id for player in (*room.former, *room.players)}
        async for row in self._log.rows(self._read_to + 1, last):
            outcome = self._log.outcome(row)
            if not outcome.moves:
                _follow_names(ids, self._log.entry(row), outcome)
            if outcome.deal:
                history = History(outcome)
                players = _players(outcome, ids)
            elif history:
                history.add(outcome)
            if history and any(notice.kind == "crowned" for notice in outcome.notices):
                await self._add(row, outcome, history, players)

    async def _add(
        self, row: LogRow, outcome: Outcome, history: History, players: list[Finisher]
    ) -> None:
        room, number = self._log.room, len(self._games) + 1
        places, file = await self._context.work.run(_played_out(history), Priority.RECORD)
        entry = self._log.entry(row)
        # Logs of room format 1 have no hat, so choose it again from the logged random bits.
        hat = outcome.hat or hats.next_hat([game.hat for game in self._games], entry.random_bits)
        game = FinishedGame(number, entry.at, [players[seat] for seat in places], hat)
        summary = GameRow(row.version, msgspec.json.encode(game))
        await self._context.store.add_game(room.code, summary, file)
        self._games.append(game)
        self._versions.append(row.version)


def _follow_names(ids: dict[str, str], entry: Entry, outcome: Outcome) -> None:
    """Track which id has each name, as deals in logs of room format 1 have names but no ids."""
    ids |= {each.name: each.player for each in outcome.notices if each.name and each.player}
    if isinstance(action := entry.action, commands.Rename):
        taken = [name for name, id in ids.items() if id != action.player]
        ids[names.distinct(names.tidy(action.name), taken)] = action.player


def _players(dealt: Outcome, ids: dict[str, str]) -> list[Finisher]:
    deal = dealt.deal
    assert deal
    if deal.ids:
        return list(map(Finisher, deal.ids, deal.names, map(bool, deal.bots)))
    return [Finisher(ids.get(name, name), name, False) for name in deal.names]


def _played_out(history: History) -> Job[tuple[tuple[int, ...], bytes]]:
    """The order of going out, and the record file."""
    state, moves = history.start, []
    for seat, text in history.moves:
        moves.append((seat, Move.parse(text)))
        state, _ = engine.apply_legal(state, *moves[-1])
        yield None
    if history.called:
        state, _ = engine.call_game(state)
    record = Record(history.start, history.names, tuple(moves), history.called)
    return tuple(state.places), write_record(record)
