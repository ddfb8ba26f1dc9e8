"""Recognising the rules files that the two releases before 2.0.0 wrote.

Those releases took a power away by leaving its rank out of `[powers]`. A person who types a file
leaves a rank out to keep its power, so only a file that is just as it was written is read that way.
"""

import json
from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from idiot.engine import RANKS, Rules
from idiot.engine.options import NAMES
from idiot.engine.rules import changes


class _Release(NamedTuple):
    presets: str
    words: str
    """The options and powers that it knew."""
    ranks_apart: Callable[[int], int]
    """How much it counted towards a preset's distance that so many ranks had other powers."""


_FIRST = _Release(
    "idiot quick shed pub palace vandtia",
    "packs jokers hand_size stacks swap opening two after_burn run_to_burn sixes_to_burn "
    "burn_on_lower drawn_match last_card_match pickup pickup_takes_face_up try_stock "
    "finish_on_power jump_in move_limit powers "
    "wild reset burn see_through lower give skip again reverse",
    lambda ranks: min(ranks, 1),
)
_SECOND = _Release(
    f"{_FIRST.presets} pagat bicycle zweeds_pesten vandtia_stacking",
    f"{_FIRST.words} ending private_swap stack_face_up wild_opens deal_all after_pickup "
    "set_on_anything runs_see_through follows mirror below",
    lambda ranks: ranks,
)


def is_as_released(text: str, rules: Rules, preset: Rules) -> bool:
    """Whether a release wrote `text`, which reads as `rules` if its table replaces `preset`'s."""
    lines = [line.strip() for line in text.strip().splitlines()]
    # The first chose its preset with little regard to powers. So what it wrote for a table with
    # none of the preset's ranks is just what a person types to add a power, and stays ambiguous.
    only_adds = bool(rules.powers) and rules.powers.keys().isdisjoint(preset.powers)
    releases = [_SECOND] if only_adds else [_FIRST, _SECOND]
    return any(lines == list(_lines(release, rules)) for release in releases)


def is_released_starter(keys: Collection[str]) -> bool:
    """Whether these are the keys that `idiot rules --toml` wrote in the second release."""
    return set(keys) == set(_SECOND.words.split()) & set(NAMES)


def _lines(release: _Release, rules: Rules) -> Iterator[str]:
    """The file that `release` wrote for `rules`, or nothing if it did not know them."""
    powers = {power for rank in RANKS for power in rules.powers_of(rank)}
    if not {*changes(rules), *powers} <= set(release.words.split()):
        return

    def distance(name: str) -> int:
        preset = Rules.preset(name)
        ranks = sum(rules.powers_of(rank) != preset.powers_of(rank) for rank in RANKS)
        return len(changes(rules, preset).keys() - {"powers"}) + release.ranks_apart(ranks)

    preset = min(release.presets.split(), key=distance)
    options: dict[str, Any] = {"preset": preset} | changes(rules, Rules.preset(preset))
    tables = {name: options.pop(name) for name in ("powers", "follows") if name in options}
    yield from (f"{name} = {json.dumps(value)}" for name, value in options.items())
    for name, rows in tables.items():
        yield from ("", f"[{name}]", *(f'{rank} = "{words}"' for rank, words in rows.items()))
