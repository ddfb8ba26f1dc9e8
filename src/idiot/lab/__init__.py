"""For research: simulations, tournaments, and the PettingZoo environment."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, SupportsIndex

from idiot.bots import Bot
from idiot.engine.rules import DEFAULT_RULES
from idiot.lab.arguments import RulesGiven, rules_from
from idiot.lab.results import Lengths, Results, Standing
from idiot.lab.simulation import compare, simulate
from idiot.lab.tournaments import Pair, Rating, Tournament, tournament

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from idiot.lab.environment import Environment

__all__ = [
    "Lengths", "Pair", "Rating", "Results", "Standing", "Tournament",
    "compare", "env", "figure", "policy_bot", "simulate", "tournament",
]  # fmt: skip


def env(
    players: int = 2, rules: RulesGiven = DEFAULT_RULES, render_mode: str | None = None
) -> "Environment":
    """A PettingZoo AEC environment. It needs the `lab` extra."""
    with _extra_for("env"):
        from idiot.lab.environment import Environment
    return Environment(players, rules_from(rules), render_mode)


def policy_bot(policy: Callable[[dict[str, Any]], SupportsIndex]) -> Bot:
    """A bot from a function that is given the environment's observation, and returns an action."""
    with _extra_for("policy_bot"):
        from idiot.lab.encoding import PolicyBot
    return PolicyBot(policy)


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
