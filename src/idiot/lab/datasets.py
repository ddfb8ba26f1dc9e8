"""A folder of game records as arrays, for learning from games that have been played."""

import re
from collections import defaultdict
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from idiot import engine
from idiot.engine.errors import shown
from idiot.game import Game, record_of
from idiot.lab.encoding import Actions, observation_of

_TYPES = {
    "observation": np.float32, "action_mask": np.int8, "action": np.int64, "outcome": np.float32,
    "game": np.int64, "seat": np.int64,
}  # fmt: skip


def arrays_of(folder: str | PathLike[str], name: str | None) -> dict[str, NDArray[Any]]:
    if not Path(folder).is_dir():
        raise ValueError(f"There is no folder {folder}.")
    paths = sorted(Path(folder).glob("*.json"), key=_in_counting_order)
    if not paths:
        raise ValueError(f"There are no records in {folder}.")
    parts: defaultdict[str, list[NDArray[Any]]] = defaultdict(list)
    names: dict[str, None] = {}
    for number, path in enumerate(paths):
        try:
            game = Game.load(path)
            rows = _rows(game, number, name)
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None
        if game.idiot is None:
            raise ValueError(f"{path} is a game that did not finish, so it has no outcome.")
        if not number:
            table = game.rules, len(game.names)
        elif (game.rules, len(game.names)) != table:
            raise ValueError(f"{path} has other rules or another number of seats than {paths[0]}.")
        names |= dict.fromkeys(game.names)
        for key, values in rows.items():
            parts[key].append(np.array(values, _TYPES[key]))
    if not parts:
        raise ValueError(f"Nobody called {shown(name)} moves in {folder}: try {shown([*names])}.")
    return {key: np.concatenate(parts.pop(key)) for key in _TYPES}


def _rows(game: Game, number: int, name: str | None) -> dict[str, list[Any]]:
    rows: defaultdict[str, list[Any]] = defaultdict(list)
    record, actions = record_of(game), Actions(game.rules, len(game.names))
    state = record.start
    for seat, move in record.moves:
        if name in (None, game.names[seat]):
            view = engine.view_of(state, seat)
            seen = observation_of(view), actions.mask(actions.legal(view))
            row = *seen, actions.number(move, seat), -(game.idiot == seat), number, seat
            for key, value in zip(_TYPES, row, strict=True):
                rows[key].append(value)
        state, _ = engine.apply_legal(state, seat, move)
    return rows


def _in_counting_order(path: Path) -> str:
    """A sort key that puts game-2 before game-10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), path.name)
