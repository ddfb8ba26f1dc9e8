"""One game and one learner as a Gymnasium environment: `gymnasium.make("idiot/Idiot-v0")`."""

from operator import index
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from idiot.engine.errors import shown
from idiot.engine.rules import DEFAULT_RULES
from idiot.game import Game
from idiot.lab.arguments import OpponentsGiven, RulesGiven, check_render_mode
from idiot.lab.kernel.layout import DEAL
from idiot.lab.learning import Seen, batch_from, observation_space_of, refusal, series_from


class SingleEnvironment(gymnasium.Env[Seen, SupportsIndex]):
    """An episode is one game against built-in bots. The reward is -1 for the hat, or else 0.

    Gymnasium's checkers take actions with no regard to the mask. So an illegal action forfeits
    the game, unless `strict` has it raise `ValueError`.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        players: int = 2,
        rules: RulesGiven = DEFAULT_RULES,
        opponents: OpponentsGiven = "easy",
        swap: str | None = None,
        playouts: int | None = None,
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = check_render_mode(render_mode)
        self._batch = batch_from(1, players, rules, opponents, swap, playouts, recording=True)
        if None in self._batch.seated[1:]:
            raise ValueError("Idiot-v0 has one learner. For self-play, use lab.vector_env.")
        self._strict, self._is_reset, self._is_over = strict, False, False
        self.observation_space = observation_space_of(self._batch)
        self.action_space = spaces.Discrete(self._batch.actions.count)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Seen, dict[str, Any]]:
        if options:
            raise ValueError(f"Idiot-v0 has no options, and was given {shown(options)}.")
        super().reset(seed=None if seed is None else index(seed))
        self._batch.seed(series_from(self.np_random, 1))
        self._is_reset = True
        return self._run(DEAL)

    def step(self, action: SupportsIndex) -> tuple[Seen, float, bool, bool, dict[str, Any]]:
        batch, number = self._batch, index(action)
        if self._is_over or not self._is_reset:
            raise ResetNeeded("There is no game in play. Call reset() first.")
        if 0 <= number < batch.actions.count and batch.masks[0, number]:
            seen, info = self._run(number)
            return seen, float(batch.rewards[0]), self._is_over, False, info
        message = f"The learner {refusal(batch, 0, number)}"
        if self._strict:
            raise ValueError(message)
        self._is_over, seat = True, int(batch.seats[0])
        return self._seen(), -1.0, True, False, {"seat": seat, "idiot": seat, "illegal": message}

    def action_masks(self) -> NDArray[np.bool_]:
        """The latest observation's mask, under the name that sb3-contrib asks for."""
        return np.array(self._batch.masks[0], np.bool_)

    @property
    def game(self) -> Game:
        """The episode so far, with every hidden card."""
        if not self._is_reset:
            raise ResetNeeded("There is no game yet. Call reset() first.")
        return self._batch.game(0)

    def render(self) -> Any:
        """The table with every hand open: returned in mode `ansi`, and printed in mode `human`."""
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def _run(self, order: int) -> tuple[Seen, dict[str, Any]]:
        batch = self._batch
        batch.run(order)
        info = {"seat": int(batch.seats[0]), "idiot": int(batch.idiots[0])}
        self._is_over = info["idiot"] >= 0
        if self.render_mode == "human":
            self.render()
        return self._seen(), info

    def _seen(self) -> Seen:
        batch = self._batch
        return {"observation": batch.observations[0].copy(), "action_mask": batch.masks[0].copy()}
