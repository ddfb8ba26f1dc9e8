"""Idiot as a PettingZoo AEC environment."""

from collections import Counter
from operator import index
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from idiot.bots.outside import MOST_SWAPS
from idiot.engine import Move, Rules, View, new_pack
from idiot.engine.errors import shown
from idiot.engine.rules import DEFAULT_RULES
from idiot.game import Game
from idiot.lab.encoding import action_count, action_of, observation_of


class Environment(AECEnv):  # type: ignore[misc]
    """One episode is one game. The idiot's reward is -1, and everyone else's is 0."""

    def __init__(
        self, players: int = 2, rules: Rules = DEFAULT_RULES, render_mode: str | None = None
    ) -> None:
        super().__init__()
        self._game = Game(players, rules)
        if rules.jump_in:
            raise ValueError(
                "The environment cannot play jump_in, because its agents act only in turn. "
                "Use dataclasses.replace(rules, jump_in=False)."
            )
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be 'ansi' or None, not {shown(render_mode)}.")
        self.metadata = {"name": "idiot_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._random = Random()
        self._actions = action_count(rules, players)
        shape, cards = observation_of(self._game.view(0)).shape, len(new_pack(rules, players))
        self.action_spaces = {
            agent: spaces.Discrete(self._actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, cards, shape, np.float32),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal, with a dealer drawn by lot. A seed fixes this deal and all that follow."""
        if seed is not None:
            self._random = Random(index(seed))
        self.agents = self.possible_agents.copy()
        players, deal = len(self.agents), self._random.getrandbits(64)
        self._game = Game(players, self._game.rules, deal, self._random.randrange(players))
        self._swaps: Counter[int] = Counter()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._game.turn]

    def view(self, agent: str) -> View:
        """What `agent` can see, so that an ordinary bot can play its seat."""
        return self._game.view(self.possible_agents.index(agent))

    def action(self, move: Move | str) -> int:
        """The action that stands for a move."""
        return action_of(Move.parse(str(move)))

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        mask = np.zeros(self._actions, np.int8)
        if view.seat == view.turn:
            mask[[action_of(move) for move in view.moves]] = 1
        return {"observation": observation_of(view), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """An action that the mask rules out raises `ValueError`, and changes nothing."""
        game = self._game
        if game.idiot is not None:
            self._was_dead_step(action)
            return
        legal = {action_of(move): move for move in game.legal_moves()}
        move = None if action is None else legal.get(index(action))
        if move is None:
            choices = ", ".join(f"{number} ({move})" for number, move in legal.items())
            raise ValueError(f"{self.agent_selection} can't take action {action}. Use {choices}.")
        game.play(move)
        if move.kind == "swap":
            self._swaps[game.turn] += 1
            if self._swaps[game.turn] == MOST_SWAPS:
                game.play("ready")
        self.agent_selection = self.agents[game.turn]
        if game.phase == "over":
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards[self.agent_selection] = -1.0
            self._accumulate_rewards()

    def render(self) -> str | None:
        """With `render_mode="ansi"`: the whole position, as Python that makes it again."""
        return repr(self._game) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""
