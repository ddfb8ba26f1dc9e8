"""Games among the built-in bots, from deal to hat in the kernel. Importing this loads it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from idiot.bots import kernel, packing
from idiot.engine import RANK_NAMES, Rules
from idiot.game import Game


def play_games(
    seated: Sequence[str], rules: Rules, seeds: NDArray[np.int64], playouts: int
) -> tuple[int, NDArray[np.int64]]:
    """Play a game for each seed. Returns the moves made in all, and each game's idiot."""
    idiots, blank = np.zeros_like(seeds), packing.blank_table(rules, len(seated))
    desk = packing.new_desk(0, playouts)
    moves = kernel.play_games(blank, _policies(seated), seeds, idiots, packing.network(), desk)
    return moves, idiots


def recorded_game(seated: Sequence[str], rules: Rules, seed: int, playouts: int) -> Game:
    """The game that `play_games` plays for `seed`, made again move by move in the engine."""
    table, desk = packing.blank_table(rules, len(seated)), packing.new_desk(seed, playouts)
    kernel.deal(table, desk)
    game = _dealt(table, rules, seated)
    while game.idiot is None:
        seat = kernel.mover(table)
        policy = packing.POLICIES[seated[seat]]
        code = kernel.any_move(table, seat, policy, packing.network(), desk)
        kernel.step(table, seat, code)
        game.play(packing.move_for(code, game.legal_moves(seat)), seat)
    return game


def _policies(seated: Sequence[str]) -> NDArray[np.int64]:
    return np.array([packing.POLICIES[name] for name in seated], np.int64)


def _dealt(table: kernel.Table, rules: Rules, names: Sequence[str]) -> Game:
    def listed(ranks: NDArray[np.int8]) -> str:
        return " ".join(RANK_NAMES[rank] for rank in ranks.tolist())

    def counted(zone: NDArray[np.int8]) -> str:
        return listed(np.repeat(np.arange(kernel.RANKS), zone))

    seats = [
        {
            "hand": counted(table["hand"][seat]),
            "up": counted(table["up"][seat]),
            "down": listed(table["down"][seat, : rules.stacks]),
        }
        for seat in range(len(names))
    ]
    position = {
        "phase": packing.PHASES[table["phase"]],
        "turn": int(table["turn"]),
        "dealer": int(table["dealer"]),
        "stock": listed(table["stock"][: table["stock_size"]][::-1]),
        "pile": counted(table["pile"]),
        "turned": bool(table["pile_size"]),
        "seats": seats,
    }
    if table["calling"]:
        position |= {"calling": RANK_NAMES[table["calling"]], "forced": bool(table["forced"])}
    return Game.from_position(position, rules, names)
