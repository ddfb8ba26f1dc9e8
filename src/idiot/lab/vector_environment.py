"""Many games as a Gymnasium vector environment, stepped by one call to the kernel."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from idiot.engine.errors import shown, whole_number
from idiot.game import Game
from idiot.lab.kernel.batch import Batch
from idiot.lab.kernel.layout import DEAL, WAIT
from idiot.lab.learning import Seen, observation_space_of, refusal, series_from

Info = dict[str, Any]
Flags = NDArray[np.bool_]


class VectorEnvironment(VectorEnv[Seen, ArrayLike, NDArray[Any]]):
    """An episode is one game. The reward is -1 if the seat that acted is the idiot, or else 0."""

    def __init__(self, batch: Batch, autoreset_mode: AutoresetMode | str) -> None:
        modes = [mode.value for mode in AutoresetMode]
        if not isinstance(autoreset_mode, AutoresetMode) and autoreset_mode not in modes:
            raise ValueError(f"autoreset_mode is one of {modes}, not {shown(autoreset_mode)}.")
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = {"autoreset_mode": self._mode, "render_modes": []}
        self._batch, self._is_reset, self.num_envs = batch, False, len(batch.orders)
        self._first_actions = np.arange(self.num_envs) * batch.actions.count
        self.single_observation_space = observation_space_of(batch)
        self.single_action_space = spaces.Discrete(batch.actions.count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Seen, Info]:
        """Deal every game, or those of `options["reset_mask"]`. A seed fixes later deals too."""
        chosen = self._chosen(options or {})
        if seed is None or np.ndim(seed) == 0:
            super().reset(seed=None if seed is None else _checked_seed(seed))
            series = series_from(self.np_random, self.num_envs)
        elif isinstance(seed, Sequence | np.ndarray) and len(seed) == self.num_envs:
            generators = (seeding.np_random(_checked_seed(each))[0] for each in seed)
            series = np.concatenate([series_from(each, 1) for each in generators])
        else:
            raise ValueError(f"seed must be a number, or {self.num_envs} of them.")
        self._batch.seed(series, chosen)
        self._batch.run(np.where(chosen, DEAL, WAIT))
        self._is_reset = True
        return self._seen(), self._info()

    def step(self, actions: ArrayLike) -> tuple[Seen, NDArray[np.float32], Flags, Flags, Info]:
        """An action that its mask rules out raises `ValueError`, and no game changes."""
        batch = self._batch
        batch.run(self._orders(actions))
        rewards, ended, info = batch.rewards.copy(), batch.idiots >= 0, self._info()
        if self._mode is AutoresetMode.SAME_STEP and ended.any():
            final = np.full(self.num_envs, None)
            rows = zip(batch.observations[ended], batch.masks[ended], strict=True)
            final[ended] = [{"observation": row, "action_mask": mask} for row, mask in rows]
            final_info = self._info(ended)
            batch.run(np.where(ended, DEAL, WAIT))
            info |= {"seat": batch.seats.copy(), "final_obs": final, "final_info": final_info}
            info |= {"_final_obs": ended.copy(), "_final_info": ended.copy()}
        return self._seen(), rewards, ended, np.zeros(self.num_envs, np.bool_), info

    def action_masks(self) -> Flags:
        """The masks of the latest observations, as true and false."""
        self._check_is_reset()
        return np.array(self._batch.masks, np.bool_)

    def game(self, index: int) -> Game:
        """One game so far, with every hidden card. It needs `record=True`."""
        self._check_is_reset()
        if not self._batch.recording:
            raise ValueError("No moves were kept. Make the environment with record=True.")
        row = whole_number(index)
        if row is None or not 0 <= row < self.num_envs:
            raise ValueError(f"A game is from 0 to {self.num_envs - 1}, not {shown(index)}.")
        return self._batch.game(row)

    def _orders(self, actions: ArrayLike) -> NDArray[np.int64]:
        self._check_is_reset()
        batch, given = self._batch, np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be {self.num_envs} whole numbers, one for each game, "
                f"not {given.dtype} of shape {given.shape}."
            )
        over, orders = batch.idiots >= 0, given.astype(np.int64)
        if self._mode is AutoresetMode.DISABLED and over.any():
            raise ResetNeeded(f"Game {over.argmax()} is over. Reset it, with a reset_mask.")
        # As an unsigned number, a negative action is too large.
        exists = orders.view(np.uint64) < batch.actions.count
        legal = batch.masks.take(self._first_actions + orders, mode="clip").view(np.bool_)
        allowed = over | exists & legal
        if not allowed.all():
            row, *others = np.flatnonzero(~allowed).tolist()
            more = f" {len(others)} more of the games had an illegal action." if others else ""
            raise ValueError(f"Game {row} {refusal(batch, row, given[row])}{more}")
        orders[over] = DEAL
        return orders

    def _chosen(self, options: dict[str, Any]) -> Flags:
        if unknown := options.keys() - {"reset_mask"}:
            raise ValueError(f"The only option is 'reset_mask', not {shown(unknown.pop())}.")
        chosen = np.asarray(options.get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, one for each game.")
        if not chosen.all():
            self._check_is_reset()
        return chosen

    def _check_is_reset(self) -> None:
        if not self._is_reset:
            raise ResetNeeded("There are no games yet. Call reset() first.")

    def _seen(self) -> Seen:
        batch = self._batch
        return {"observation": batch.observations.copy(), "action_mask": batch.masks.copy()}

    def _info(self, rows: Flags | None = None) -> Info:
        """Gymnasium gives each key a twin, which says for which games it holds."""
        holds = np.ones(self.num_envs, np.bool_) if rows is None else rows.copy()
        seats, idiots = self._batch.seats.copy(), self._batch.idiots.copy()
        return {"seat": seats, "_seat": holds, "idiot": idiots, "_idiot": holds.copy()}


def _checked_seed(given: object) -> int:
    seed = whole_number(given)
    if seed is None or seed < 0:
        raise ValueError(f"A seed must be a whole number from 0 up, not {shown(given)}.")
    return seed
