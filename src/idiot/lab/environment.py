"""Idiot as a PettingZoo AEC environment."""

from collections import Counter
from collections.abc import Mapping
from operator import index
from os import PathLike
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from idiot.bots.outside import MOST_SWAPS
from idiot.engine import Move, Rules, View, new_pack, read_position
from idiot.engine.rules import DEFAULT_RULES
from idiot.game import Game, record_of
from idiot.lab.arguments import RENDER_MODES, check_render_mode
from idiot.lab.encoding import Actions, chosen, observation_of, state_of
from idiot.lab.matches import mover

_SET_BY_RESET = (
    *("_game", "_mover", "game", "agents", "num_agents", "agent_selection"),
    *("rewards", "_cumulative_rewards", "terminations", "truncations", "infos"),
)


class Environment(AECEnv):  # type: ignore[misc]
    """One episode is one game. The idiot's reward is -1, and everyone else's is 0."""

    def __init__(
        self, players: int = 2, rules: Rules = DEFAULT_RULES, render_mode: str | None = None
    ) -> None:
        super().__init__()
        example = Game(players, rules)
        self._rules, players = rules, len(example.names)
        self.metadata = {
            "name": "idiot_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = check_render_mode(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._random = Random()
        self._actions = Actions(rules, players)
        shape, cards = observation_of(example.view(0)).shape, len(new_pack(rules, players))
        self._cards = cards
        self.state_space = spaces.Box(
            0, cards, state_of(record_of(example).start, cards).shape, np.float32
        )
        self.action_spaces = {
            agent: spaces.Discrete(self._actions.count) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, cards, shape, np.float32),
                action_mask=spaces.Box(0, 1, (self._actions.count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def __getattr__(self, name: str) -> Any:
        if name in _SET_BY_RESET:
            raise AttributeError("There is no game yet. Call reset() first.")
        raise AttributeError(f"The environment has no attribute {name!r}.")

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal, with a random dealer. A seed fixes this deal and all that follow.

        With `options={"position": ...}`, start from what `Game.from_position` takes instead.
        """
        if seed is not None:
            self._random = Random(index(seed))
        players, position = len(self.possible_agents), (options or {}).get("position")
        if position is None:
            deal = self._random.getrandbits(64)
            self._game = Game(players, self._rules, deal, self._random.randrange(players))
        else:
            self._game = self._game_at(position)
        self.agents = self.possible_agents.copy()
        self._swaps: Counter[int] = Counter()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()
        if self.render_mode == "human":
            self.render()

    @property
    def game(self) -> Game:
        """A copy of the episode so far, with every hidden card."""
        return self._game.copy()

    def save(self, path: str | PathLike[str]) -> None:
        """Write the episode so far as a record, for `idiot replay` and `idiot review`."""
        self._game.save(path)

    def view(self, agent: str) -> View:
        """What `agent` can see, so that an ordinary bot can play its seat."""
        return self._game.view(self.possible_agents.index(agent))

    def action(self, move: Move | str) -> int:
        """The action that stands for a move of the agent whose turn it is."""
        parsed = Move.parse(str(move))
        names_a_seat = parsed.onto is not None or parsed.seat is not None
        return self._actions.number(parsed, self._mover if names_a_seat else 0)

    def move(self, action: SupportsIndex) -> Move:
        """The move that an action stands for. It has its suits if it is legal now."""
        game = vars(self).get("_game")
        legal = self._actions.legal(game.view(self._mover)) if game else {}
        return legal.get(index(action)) or self._actions.move(
            index(action), self._mover if game else 0
        )

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        legal = self._actions.legal(view) if view.seat == self._mover else {}
        return {"observation": observation_of(view), "action_mask": self._actions.mask(legal)}

    def state(self) -> NDArray[np.float32]:
        """The whole position, hidden cards too, for a central critic. No agent may act on it."""
        return state_of(read_position(self._game.position(), self._rules), self._cards)

    def step(self, action: SupportsIndex | None) -> None:
        """An action that the mask rules out raises `ValueError`, and changes nothing."""
        game = self._game
        if game.idiot is not None:
            self._was_dead_step(action)
            return
        seat = None if self._mover == game.turn else self._mover
        legal = {self._actions.number(move, self._mover): move for move in game.legal_moves(seat)}
        move = chosen(legal, action, self.agent_selection)
        events = game.play(move, seat)
        if move.kind == "swap":
            self._swaps[game.turn] += 1
            if self._swaps[game.turn] == MOST_SWAPS:
                game.play("ready")
        self._select()
        if game.phase == "over":
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards[self.agent_selection] = -1.0
            self._accumulate_rewards()
        if self.render_mode == "human":
            print("", *events, sep="\n")
            self.render()

    def render(self) -> str | None:
        """The table with every hand open: returned in mode `ansi`, and printed in mode `human`."""
        table = str(self._game)
        if self.render_mode == "human":
            print(table)
        return table if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _select(self) -> None:
        self._mover = mover(self._game)
        self.agent_selection = self.agents[self._mover]

    def _game_at(self, position: Mapping[str, Any]) -> Game:
        game, players = Game.from_position(position, self._rules), len(self.possible_agents)
        if len(game.names) != players:
            raise ValueError(f"This position has {len(game.names)} seats, for {players} agents.")
        if game.idiot is not None:
            raise ValueError("This position's game is over.")
        return game
