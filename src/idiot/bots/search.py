"""The kernel's searches, in the engine's terms. Importing this loads the kernel."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from idiot.bots import kernel, packing
from idiot.engine import Move, State, View


class Search:
    """What can be worked out from one view. Each call goes on to fresh deals."""

    def __init__(self, view: View, seed: int) -> None:
        self._view, self._table = view, packing.table_seen(view)
        self._desk = packing.new_desk(seed)

    def best_move(self, playouts: int) -> Move:
        self._desk["playouts"] = playouts
        code = kernel.expert(self._table, self._seat, packing.network(), self._desk)
        return packing.move_for(code, self._view.moves)

    def losses(
        self, moves: Sequence[Move], deals: int, budget: int, horizon: int = kernel.TO_THE_END
    ) -> NDArray[np.float64]:
        """A row for each deal, with 1 under each move that led to the hat.

        There are fewer rows if `budget` moves are simulated first. Short of the end of the game,
        the figures are the network's estimates.
        """
        codes = np.array([packing.code_of(move) for move in moves], np.int64)
        losses = np.zeros((deals, len(moves)))
        made = kernel.try_moves(
            self._table, self._seat, codes, horizon, budget, losses.ravel(),
            packing.network(), self._desk,
        )  # fmt: skip
        return losses[:made]

    @property
    def _seat(self) -> int:
        assert self._view.seat is not None  # a spectator has no moves to search
        return self._view.seat


def hat_chances(state: State, budget: int, seed: int) -> tuple[float, ...]:
    """Each seat's share of the hats when equal players go on from `state`, hands as they are."""
    hats = np.zeros(len(state.seats))
    kernel.count_hats(
        packing.table_of(state), budget, hats, packing.network(), packing.new_desk(seed)
    )
    return tuple((hats / hats.sum()).tolist())
