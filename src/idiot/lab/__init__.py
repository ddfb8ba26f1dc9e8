"""For research: simulation, and the PettingZoo environment."""

from typing import TYPE_CHECKING

from idiot.engine.rules import DEFAULT_RULES, Rules
from idiot.lab.simulation import Results, Standing, simulate

if TYPE_CHECKING:
    from idiot.lab.environment import Environment

__all__ = ["Results", "Standing", "env", "simulate"]


def env(
    players: int = 2, rules: Rules = DEFAULT_RULES, render_mode: str | None = None
) -> "Environment":
    """A PettingZoo AEC environment. It needs the `lab` extra."""
    try:
        from idiot.lab.environment import Environment
    except ModuleNotFoundError as missing:
        advice = f"idiot.lab.env needs {missing.name}. Install Idiot with the extra 'lab'."
        raise ModuleNotFoundError(advice, name=missing.name) from None
    return Environment(players, rules, render_mode)
