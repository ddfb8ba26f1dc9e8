"""For research: simulations, tournaments, and environments for PettingZoo and Gymnasium."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from os import PathLike
from typing import TYPE_CHECKING, Any, SupportsIndex

from idiot.bots import Bot
from idiot.engine.rules import DEFAULT_RULES
from idiot.lab.anchors import LADDER_RATINGS
from idiot.lab.arguments import OpponentsGiven, RulesGiven, count_from, rules_from
from idiot.lab.results import Lengths, Results, Standing
from idiot.lab.simulation import compare, simulate
from idiot.lab.tournaments import Pair, Rating, Tournament, tournament

if TYPE_CHECKING:
    from gymnasium.vector import AutoresetMode
    from matplotlib.figure import Figure
    from numpy.typing import NDArray

    from idiot.lab.environment import Environment
    from idiot.lab.vector_environment import VectorEnvironment

__all__ = [
    "LADDER_RATINGS", "Lengths", "Pair", "Rating", "Results", "Standing", "Tournament",
    "compare", "dataset", "env", "figure", "policy_bot", "simulate", "tournament", "vector_env",
]  # fmt: skip

# Gymnasium finds an environment only if importing its package has registered it.
with suppress(ImportError):
    import gymnasium

    gymnasium.register(
        "idiot/Idiot-v0",
        entry_point="idiot.lab.single_environment:SingleEnvironment",
        vector_entry_point="idiot.lab:vector_env",
    )


def env(
    players: int = 2, rules: RulesGiven = DEFAULT_RULES, render_mode: str | None = None
) -> "Environment":
    """A PettingZoo AEC environment. It needs the `lab` extra."""
    with _extra_for("env"):
        from idiot.lab.environment import Environment
    return Environment(players, rules_from(rules), render_mode)


def vector_env(
    num_envs: int,
    players: int = 2,
    rules: RulesGiven = DEFAULT_RULES,
    opponents: OpponentsGiven = "easy",
    *,
    swap: str | None = None,
    playouts: int | None = None,
    autoreset_mode: "AutoresetMode | str" = "NextStep",
    record: bool = False,
) -> "VectorEnvironment":
    """A Gymnasium vector environment, with `env`'s observations and actions.

    `opponents` is a built-in bot's name, None for self-play, or one of those for each seat from
    the learner's left. The built-in bot `swap` makes the learner's swap. With `record`, the moves
    are kept for `game(index)`. It needs the `lab` extra.

    A game that ends before the learner's first move is dealt again. A seed fixes each game's
    deals, whatever is played and however many games there are.
    """
    with _extra_for("vector_env"):
        from idiot.lab.learning import batch_from
        from idiot.lab.vector_environment import VectorEnvironment
    count = count_from("num_envs", num_envs)
    batch = batch_from(count, players, rules, opponents, swap, playouts, record)
    return VectorEnvironment(batch, autoreset_mode)


def policy_bot(policy: Callable[[dict[str, Any]], SupportsIndex], swap: str | None = None) -> Bot:
    """A bot from a function that is given the environment's observation, and returns an action.

    The built-in bot `swap` makes its swap.
    """
    with _extra_for("policy_bot"):
        from idiot.lab.encoding import PolicyBot
    return PolicyBot(policy, swap)


def dataset(folder: str | PathLike[str], name: str | None = None) -> "dict[str, NDArray[Any]]":
    """A folder of records as arrays, with a row for each move, or each of the player `name`.

    They are `observation`, `action_mask`, `action`, `outcome`, `game` and `seat`.
    """
    with _extra_for("dataset"):
        from idiot.lab.datasets import arrays_of
    return arrays_of(folder, name)


def figure(results: Results | Tournament | Mapping[str, Results]) -> "Figure":
    """What `simulate`, `tournament` or `compare` found, drawn by Matplotlib."""
    with _extra_for("figure"):
        from idiot.lab import plot
    if isinstance(results, Tournament):
        return plot.tournament_figure(results)
    return plot.simulation_figure({"Losses": results} if isinstance(results, Results) else results)


@contextmanager
def _extra_for(name: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as missing:
        advice = f"idiot.lab.{name} needs {missing.name}. Install Idiot with the extra 'lab'."
        raise ModuleNotFoundError(advice, name=missing.name) from None
