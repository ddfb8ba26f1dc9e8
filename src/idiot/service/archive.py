"""A room's finished games.

They are worked out from the log when first asked for, and then stored, so they add no cost to a
move. This also finds the games in logs of room format 1.
"""

import asyncio
from contextlib import suppress
from operator import attrgetter

import msgspec
from msgspec.structs import replace

from idiot.protocol.socket import FinishedGame
from idiot.room.refusal import Refusal
from idiot.service import limits
from idiot.service.context import Context
from idiot.service.finished_games import LogReader
from idiot.service.room_log import RoomLog
from idiot.service.store import GameRow
from idiot.service.work import Priority

_GAMES_AT_A_TIME = 200
_read_summary = msgspec.json.Decoder(FinishedGame).decode


class Archive:
    def __init__(self, context: Context, log: RoomLog) -> None:
        self.bucket = limits.record_bytes()
        self._context, self._log = context, log
        self._games: list[FinishedGame] = []
        self._versions: list[int] = []
        self._last_names: dict[str, str] = {}
        self._lock = asyncio.Lock()

    async def games(self) -> list[FinishedGame]:
        """The games on the board, oldest first, with each player under their present name."""
        games, room = await self.all_games(), self._log.room
        names, struck = self.names(), set(room.struck)
        return [renamed(game, names) for game in games if game.number not in struck]

    def names(self) -> dict[str, str]:
        """A player whom the room no longer remembers has the name of their last game."""
        return self._last_names | self._log.room.names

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
        names = self.names()
        places = sorted(self._games[number - 1].places, key=attrgetter("seat"))
        parts = msgspec.json.decode(file, type=dict[str, msgspec.Raw])
        return msgspec.json.encode({**parts, "names": [names[each.player] for each in places]})

    def _add(self, game: FinishedGame, version: int) -> None:
        self._games.append(game)
        self._versions.append(version)
        self._last_names |= {each.player: each.name for each in game.places}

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


def renamed(game: FinishedGame, names: dict[str, str]) -> FinishedGame:
    if all(names[each.player] == each.name for each in game.places):
        return game
    return replace(game, places=[replace(each, name=names[each.player]) for each in game.places])
