"""A room's finished games.

They are worked out from the log when first asked for, and then stored, so they add no cost to a
move. This also finds the games in logs of room format 1.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from operator import attrgetter
from typing import TypeAlias

import msgspec
from msgspec.structs import replace

from idiot.protocol.socket import FinishedGame, Finisher
from idiot.room import cast
from idiot.room.refusal import Refusal
from idiot.room.types import Level
from idiot.service import limits
from idiot.service.context import Context
from idiot.service.finished_games import LogReader
from idiot.service.room_log import RoomLog
from idiot.service.store import GameRow
from idiot.service.work import Priority

_NamesAndLevels: TypeAlias = dict[str, tuple[str, Level | None]]
_GAMES_AT_A_TIME = 200
_read_summary = msgspec.json.Decoder(FinishedGame).decode


class Archive:
    def __init__(self, context: Context, log: RoomLog) -> None:
        self.bucket = limits.record_bytes()
        self._context, self._log = context, log
        self._games: list[FinishedGame] = []
        self._versions: list[int] = []
        self._last_seen: _NamesAndLevels = {}
        self._lock = asyncio.Lock()

    async def games(self) -> list[FinishedGame]:
        """The games on the board, oldest first, with each player under their present name."""
        games, struck = await self.all_games(), set(self._log.room.struck)
        return self.renamed(game for game in games if game.number not in struck)

    def renamed(self, games: Iterable[FinishedGame]) -> list[FinishedGame]:
        """A player whom the room no longer remembers has the name of their last game."""
        room = self._log.room
        now = self._last_seen | {p.id: (p.name, p.bot) for p in (*room.former, *room.players)}
        return [_renamed(game, now) for game in games]

    async def all_games(self) -> list[FinishedGame]:
        """Every game as it was played, those that are struck among them."""
        async with self._lock:
            finished = self._log.room.finished
            if finished and self._read_to < finished[1]:
                await self._load()
                await self._scan_log(finished[1])
            return list(self._games)

    async def record(self, number: int | None) -> bytes:
        """The record file of game `number`, or of the last game."""
        count = len(await self.all_games())
        number = count if number is None else number
        if not 1 <= number <= count:
            raise Refusal("no_record")
        if self.bucket.spent():
            raise Refusal("too_fast")
        file = await self._context.store.record(self._log.room.code, self._versions[number - 1])
        if file is None:
            raise Refusal("no_record")
        self.bucket.take(len(file) / 10_000)
        [game] = self.renamed([self._games[number - 1]])
        names = [each.name for each in sorted(game.places, key=attrgetter("seat"))]
        parts = msgspec.json.decode(file, type=dict[str, msgspec.Raw])
        return msgspec.json.encode({**parts, "names": names})

    def _add(self, game: FinishedGame, version: int) -> None:
        self._games.append(game)
        self._versions.append(version)
        self._last_seen |= {each.player: (each.name, each.level) for each in game.places}

    @property
    def _read_to(self) -> int:
        return self._versions[-1] if self._versions else 0

    async def _load(self) -> None:
        store, code = self._context.store, self._log.room.code
        # A summary in an older form ends the loading. It is then made again from the log.
        with suppress(msgspec.ValidationError):
            while rows := await store.games(code, self._read_to, _GAMES_AT_A_TIME):
                for row in rows:
                    self._add(_read_summary(row.summary), row.version)

    async def _scan_log(self, last: int) -> None:
        log = self._log
        reader = LogReader(log.room, self._games[-1].game if self._games else 0)
        async for row in log.rows(self._read_to + 1, last):
            outcome = log.outcome(row)
            if outcome.moves:
                reader.add_moves(outcome)
            else:
                reader.add(log.entry(row), outcome)
            if any(notice.kind == "crowned" for notice in outcome.notices):
                finishing = reader.finish(log.entry(row), outcome, self._games)
                game, file = await self._context.work.run(finishing, Priority.RECORD)
                summary = GameRow(row.version, msgspec.json.encode(game))
                await self._context.store.add_game(log.room.code, summary, file)
                self._add(game, row.version)


def _renamed(game: FinishedGame, now: _NamesAndLevels) -> FinishedGame:
    if all(now[each.player][0] == each.name for each in game.places):
        return game
    return replace(game, places=[_as_called_now(each, *now[each.player]) for each in game.places])


def _as_called_now(then: Finisher, name: str, level: Level | None) -> Finisher:
    """A bot at another level is another character, who did not play the earlier one's games."""
    recast = level != then.level and cast.stock_name(then.name) and cast.stock_name(name)
    return then if recast else replace(then, name=name)
