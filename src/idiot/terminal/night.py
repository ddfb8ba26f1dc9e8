"""An evening at one keyboard: who is playing, the game in hand, and each game's idiot.

Each game is saved as a record of its own, with one more key, `night`, which other readers ignore.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from random import Random
from secrets import token_hex
from typing import Self, get_args

import msgspec
from platformdirs import user_data_path

from idiot.engine import Rules
from idiot.game import RECORD_LIMIT, Game, RecordError, game_of, record_of, write_record
from idiot.game.files import decode, read_at_most, write_atomically
from idiot.room.types import Hat, HatRule, Level
from idiot.terminal.scene import Player, players_named


class Company(msgspec.Struct):
    """What a record does not say."""

    bots: list[Level | None]
    """By seat; None is a person."""
    hat: HatRule = "passes"
    idiots: list[tuple[int, Hat]] = msgspec.field(default_factory=list)
    """The seat and the hat, for each earlier game."""


class _Saved(msgspec.Struct):
    night: Company | None = None


@dataclass
class Night:
    game: Game
    company: Company
    path: Path

    @classmethod
    def begin(cls, names: Sequence[str], company: Company, rules: Rules, seed: int | None) -> Self:
        dealer = Random(seed).randrange(max(1, len(names)))
        return cls(Game(len(names), rules, seed, dealer, names), company, _new_path())

    @classmethod
    def load(cls, path: Path) -> Self:
        """Any other record can be played on, from its first seat. It is left as it is."""
        data = read_at_most(path, RECORD_LIMIT)
        game = game_of(data)
        seats = range(len(game.names))
        try:
            company = msgspec.convert(
                json.loads(decode(data).replace("\N{NO-BREAK SPACE}", " ")), _Saved
            ).night
        except (ValueError, msgspec.ValidationError) as cause:
            raise RecordError(f"Its 'night' is damaged: {cause}.") from None
        if company is None:
            return cls(game, Company(["lowest" if seat else None for seat in seats]), _new_path())
        if len(company.bots) != len(seats) or any(seat not in seats for seat, _ in company.idiots):
            raise RecordError("Its 'night' is damaged: the seats are not those of the game.")
        return cls(game, company, path)

    def save(self) -> None:
        record = write_record(record_of(self.game)).removeprefix(b"{\n")
        night = msgspec.json.encode(self.company)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, b'{\n "night": %s,\n%s' % (night, record))

    def players(self) -> list[Player]:
        """The game in hand counts as soon as it is over."""
        idiots = self.idiots()
        hats = dict(idiots if self.company.hat == "stays" else idiots[-1:])
        return [
            player._replace(
                bot=self.company.bots[seat],
                hat=hats.get(seat),
                losses=sum(idiot == seat for idiot, _ in idiots),
            )
            for seat, player in enumerate(players_named(self.game.names))
        ]

    def idiots(self) -> list[tuple[int, Hat]]:
        earlier, hats = self.company.idiots, get_args(Hat)
        if self.game.idiot is None:
            return earlier
        return [*earlier, (self.game.idiot, hats[len(self.game.history) % len(hats)])]

    def next_game(self, seed: int | None) -> "Night":
        """The idiot deals."""
        last = self.game
        company = msgspec.structs.replace(self.company, idiots=self.idiots())
        game = Game(len(last.names), last.rules, seed, last.idiot, last.names)
        return Night(game, company, _new_path())


def data_folder() -> Path:
    return user_data_path("idiot", appauthor=False)


def saved_games() -> list[Path]:
    """The most recently played comes first."""
    files = (data_folder() / "games").glob("*.json")
    return sorted(files, key=lambda file: file.stat().st_mtime_ns, reverse=True)


def _new_path() -> Path:
    return data_folder() / "games" / f"{datetime.now():%Y-%m-%d-%H%M}-{token_hex(3)}.json"
