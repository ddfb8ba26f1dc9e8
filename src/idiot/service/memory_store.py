"""A store that lasts as long as the program does."""

from dataclasses import dataclass, field

from idiot.service.store import GameRow, LogRow, Saved


@dataclass
class _Kept:
    snapshot: bytes = b""
    log: list[LogRow] = field(default_factory=list)
    games: dict[int, tuple[bytes, bytes]] = field(default_factory=dict)


class MemoryStore:
    def __init__(self) -> None:
        self._rooms: dict[str, _Kept] = {}

    async def create(self, code: str, snapshot: bytes, row: LogRow, now: float) -> bool:
        if code in self._rooms:
            return False
        self._rooms[code] = _Kept(snapshot, [row])
        return True

    async def save(self, code: str, snapshot: bytes, row: LogRow, now: float) -> bool:
        room = self._rooms.get(code)
        if room is None or len(room.log) != row.version - 1:
            return False
        room.snapshot = snapshot
        room.log.append(row)
        return True

    async def load(self, code: str) -> Saved | None:
        room = self._rooms.get(code)
        return Saved(len(room.log), room.snapshot) if room else None

    async def log(self, code: str, first: int, last: int) -> list[LogRow]:
        return self._room(code).log[max(0, first - 1) : last]

    async def sent_by(self, code: str, device: str, last: int, count: int) -> list[LogRow]:
        return [row for row in self._room(code).log[:last] if row.device == device][-count:]

    async def add_game(self, code: str, row: GameRow, record: bytes) -> None:
        self._room(code).games[row.version] = (row.summary, record)

    async def games(self, code: str, after: int, count: int) -> list[GameRow]:
        games = sorted(self._room(code).games.items())
        return [GameRow(version, game[0]) for version, game in games if version > after][:count]

    async def record(self, code: str, version: int) -> bytes | None:
        game = self._room(code).games.get(version)
        return game[1] if game else None

    async def delete(self, code: str) -> None:
        self._rooms.pop(code, None)

    def _room(self, code: str) -> _Kept:
        return self._rooms.get(code) or _Kept()
