"""Saved games. Each is a record with one more key, `night`, which other readers ignore."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from typing import Literal, NamedTuple, get_args

import msgspec

from idiot.data_folder import data_folder
from idiot.game import RECORD_LIMIT, Game, Record, RecordError, game_of, read_record, write_record
from idiot.game.files import decode, read_at_most, without_fence, write_atomically
from idiot.room.types import Hat, HatRule, Level


class Night(msgspec.Struct):
    """What a resumed game needs that a record does not hold."""

    bots: list[Level | None]
    """Each seat's bot level, or None for a person."""
    hat: HatRule = "passes"
    idiots: list[tuple[int, Hat]] = msgspec.field(default_factory=list)
    """The seat and the hat, for each earlier game."""


class _NightKey(msgspec.Struct):
    night: Night | None = None


class SavedGame(NamedTuple):
    record: Record
    night: Night | None
    path: Path

    def save(self) -> None:
        data = write_record(self.record)
        if self.night:
            night = msgspec.json.encode(self.night)
            data = b'{\n "night": %s,\n%s' % (night, data.removeprefix(b"{\n"))
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, data)


class Summary(NamedTuple):
    played: datetime
    state: Literal["unfinished", "over", "unreadable"]
    names: tuple[str, ...] = ()
    idiot: str = ""


def load_game(path: Path) -> SavedGame:
    data = read_at_most(path, RECORD_LIMIT)
    record, _ = read_record(data)
    return SavedGame(record, _night_in(data, len(record.names)), path)


def load_with_bots(path: Path) -> tuple[Game, list[Level | None]]:
    """Any record, and each seat's level. An older one has them in its `night`, or as its names."""
    data = read_at_most(path, RECORD_LIMIT)
    game = game_of(data)
    if any(game.bots):
        return game, known_levels(game.bots)
    with suppress(RecordError):
        if night := _night_in(data, len(game.names)):
            return game, night.bots
    return game, known_levels(game.names)


def known_levels(names: Iterable[str | None]) -> list[Level | None]:
    levels: dict[str | None, Level] = {level: level for level in get_args(Level)}
    return list(map(levels.get, names))


def _night_in(data: bytes, players: int) -> Night | None:
    try:
        night = msgspec.json.decode(without_fence(decode(data)), type=_NightKey).night
    except msgspec.DecodeError as cause:
        raise RecordError(f"Its 'night' is damaged: {cause}.") from None
    seats = range(players)
    if night and (len(night.bots) != players or any(s not in seats for s, _ in night.idiots)):
        raise RecordError("Its 'night' is damaged: the seats are not those of the game.")
    if night and all(night.bots):
        raise RecordError("Its 'night' is damaged: no seat is a person's.")
    return night


def summary_of(path: Path) -> Summary:
    played = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        record, end = read_record(read_at_most(path, RECORD_LIMIT))
    except (RecordError, OSError):
        return Summary(played, "unreadable")
    if end.idiot is None:
        return Summary(played, "unfinished", record.names)
    return Summary(played, "over", record.names, record.names[end.idiot])


def saved_games(joined: bool = True) -> list[Path]:
    """The saved games, the latest first. `joined` includes those saved from online rooms."""
    files = [file for file in (data_folder() / "games").glob("*.json") if file.is_file()]
    wanted = (file for file in files if joined or not file.stem.endswith("-room"))
    return sorted(wanted, key=lambda file: file.stat().st_mtime_ns, reverse=True)


def new_path(joined: bool = False) -> Path:
    name = f"{datetime.now():%Y-%m-%d-%H%M}-{token_hex(3)}{'-room' * joined}.json"
    return data_folder() / "games" / name
