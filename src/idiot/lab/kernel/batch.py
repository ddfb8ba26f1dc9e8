"""Games that live in batch.wasm's memory, with NumPy arrays over what passes in and out."""

import atexit
import ctypes
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import prod
from typing import Any
from weakref import WeakSet

import numpy as np
from numpy.typing import ArrayLike, NDArray

from idiot.bots.expert import DEFAULT_PLAYOUTS
from idiot.bots.kernel import runtime
from idiot.bots.kernel.layout import POLICIES
from idiot.bots.kernel.packing import blank_table, code_of, move_for
from idiot.bots.kernel.whole_games import dealt_game
from idiot.engine import RANKS, Rules
from idiot.engine.pile import only_on
from idiot.game import About, Game, game_from, record_of
from idiot.lab import encoding
from idiot.lab.kernel import layout
from idiot.lab.matches import mover

_MOST_BYTES = 2**31
_ALIGNMENT = 64
_live: "WeakSet[Batch]" = WeakSet()


class Batch:
    """`seated` has a built-in bot's name for each seat from the learner's leftwards, or None for
    a seat that the caller plays. The arrays are the kernel's own memory, which goes with the batch,
    so copy whatever is to be kept."""

    def __init__(
        self,
        count: int,
        rules: Rules,
        seated: Sequence[str | None],
        swapper: str | None = None,
        playouts: int = DEFAULT_PLAYOUTS,
        recording: bool = False,
        compiled: Any = None,
    ) -> None:
        self._arguments = count, rules, tuple(seated), swapper, playouts, recording
        self.rules, self.seated, self.recording = rules, tuple(seated), recording
        self.actions = encoding.Actions(rules, len(seated))
        width = len(encoding.observation_of(Game(len(seated), rules).view(0)))
        rows: dict[str, tuple[np.dtype[Any], tuple[int, ...]]] = {
            "games": (np.dtype(np.uint8), (ctypes.sizeof(layout.Game),)),
            "statuses": (np.dtype(layout.Status), ()),
            "observations": (np.dtype(np.float32), (width,)),
            "masks": (np.dtype(np.int8), (self.actions.count,)),
        }
        if recording:
            rows["histories"] = np.dtype(np.int32), (layout.MOST_RECORDED,)
        sizes = {name: kind.itemsize * prod(shape) for name, (kind, shape) in rows.items()}
        if count > (most := _MOST_BYTES // sum(sizes.values())):
            raise ValueError(f"num_envs can be {most:,} at most for these games, not {count:,}.")
        spare = count * sum(sizes.values()) + len(rows) * _ALIGNMENT
        self._instance = instance = runtime.Instance(compiled or _shipped(), spare)
        self._request = request = layout.Batch.from_address(instance.address)
        self._arrays, start = {}, instance.spare
        for name, (kind, shape) in rows.items():
            memory = (ctypes.c_char * (count * sizes[name])).from_address(instance.memory + start)
            self._arrays[name] = np.frombuffer(memoryview(memory), kind).reshape(count, *shape)
            setattr(request, name, start)
            start += len(memory) + -len(memory) % _ALIGNMENT
        self.observations, self.masks = self._arrays["observations"], self._arrays["masks"]
        statuses = self._arrays["statuses"]
        self.orders, self.seats = statuses["order"], statuses["seat"]
        self.idiots, self.rewards = statuses["idiot"], statuses["reward"]
        request.count, request.playouts = count, playouts
        request.observation_size, request.mask_size = width, self.actions.count
        request.policies[: len(seated)] = list(map(_policy, seated))
        request.swapper, request.blank = _policy(swapper), blank_table(rules, len(seated))
        self._describe_encoding()
        _live.add(self)
        request.layout = layout.LAYOUT
        self.run(layout.WAIT)
        if request.layout != layout.LAYOUT:
            raise ImportError("batch.wasm is from another version: run scripts/build_kernel.py.")

    def seed(self, series: NDArray[np.uint64], where: Any = slice(None)) -> None:
        """Begin a new series of deals in each game of `where`."""
        field = slice(layout.Game.series.offset, layout.Game.series.offset + series.itemsize)
        self._arrays["games"][where, field] = series[:, None].view(np.uint8)[where]

    def run(self, orders: ArrayLike) -> None:
        """Give each game an action that its mask allows, or `DEAL`, or `WAIT`."""
        self.orders[:] = orders
        self._instance.run()

    def game(self, row: int) -> Game:
        """One game so far, made again move by move in the engine. It needs `recording`."""
        kept = layout.Game.from_buffer_copy(self._arrays["games"][row])
        if kept.length > layout.MOST_RECORDED:
            raise ValueError(f"This game has more than the {layout.MOST_RECORDED:,} moves kept.")
        bots = {policy: name for name, policy in POLICIES.items()}
        levels = tuple(map(bots.get, kept.policies[: len(self.seated)]))
        names = [level or "learner" for level in levels]
        dealt = record_of(runtime.run(dealt_game(names, self.rules, kept.deal_seed)))
        game = game_from(dealt._replace(about=About(bots=levels)), dealt.start)
        for code in self._arrays["histories"][row, : kept.length].tolist():
            seat = mover(game)
            game.play(move_for(code, game.legal_moves(seat)), seat)
        return game

    def __reduce__(self) -> tuple[Any, ...]:
        return Batch, self._arguments, {name: rows.copy() for name, rows in self._arrays.items()}

    def __setstate__(self, arrays: dict[str, NDArray[Any]]) -> None:
        for name, rows in arrays.items():
            self._arrays[name][:] = rows

    def _describe_encoding(self) -> None:
        request, rules = self._request, self.rules
        for name in encoding.ACTION_FIELDS:
            setattr(request, name, getattr(self.actions, name))
        for action in range(self.actions.count):
            request.moves[action] = code_of(self.actions.move(action, 0))
        request.shows_only, request.shows_jokers, request.shows_aim = encoding.extra_parts(rules)
        for rank in RANKS:
            only = only_on(rules, rank)
            request.only_on[rank] = 0 if only is None else sum(1 << each for each in (0, *only))


def _policy(name: str | None) -> int:
    return layout.CALLER if name is None else POLICIES[name]


@cache
def _shipped() -> Any:
    return runtime.compile_module(files("idiot.lab.kernel").joinpath("batch.wasm").read_bytes())


@atexit.register
def _release() -> None:
    """Free wasmtime's objects early, as the search kernel's runtime does."""
    _shipped.cache_clear()
    for batch in list(_live):
        vars(batch).clear()
