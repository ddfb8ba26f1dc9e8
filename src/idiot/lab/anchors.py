"""The ladder's fixed ratings, which put different tournaments on one scale."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from idiot.bots.expert import DEFAULT_PLAYOUTS
from idiot.bots.finding import Entrant, is_built_in, name_of
from idiot.engine import Rules
from idiot.engine.rules import DEFAULT_RULES

# These are for two players under the usual rules. benchmarks/ladder_ratings.py measures them.
LADDER_RATINGS: Mapping[str, int] = MappingProxyType(
    {
        "beginner": 1128,
        "burner": 1299,
        "lowest": 1500,
        "hoarder": 1564,
        "tactician": 1648,
        "dozer": 1764,
        "counter": 1929,
        "expert": 2066,
    }
)


def anchors_among(bots: Sequence[Entrant], rules: Rules, playouts: int) -> dict[int, float]:
    """The fixed rating of each bot that has one, by its place in `bots`.

    Other rules change the gaps between the rungs, so under them only the baseline is fixed.
    """
    usual = replace(rules, move_limit=DEFAULT_RULES.move_limit) == DEFAULT_RULES
    fixed = dict(LADDER_RATINGS) if usual else {"lowest": LADDER_RATINGS["lowest"]}
    if playouts != DEFAULT_PLAYOUTS:
        fixed.pop("expert", None)
    levels = {n: name_of(bot) for n, bot in enumerate(bots) if is_built_in(bot)}
    anchors = {n: float(fixed[level]) for n, level in levels.items() if level in fixed}
    if not anchors:
        needed = f"one of {', '.join(fixed)}" if usual else "easy, as these are not the usual rules"
        raise ValueError(f"To anchor the ratings, the bots must include {needed}.")
    return anchors
