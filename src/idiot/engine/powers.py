"""The powers that a rank can have, and which of them make sense together.

To add one, name it here and give it its effect: in `pile.py` if it changes what fits, or in
`transition.py` if it changes what happens next. The tests then ask for its words in each language,
and for its twin in the search kernel.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from idiot.engine.cards import JOKER, RANK_NAMES, read_rank
from idiot.engine.errors import RulesError, nearest, shown

Power = Literal["wild", "reset", "burn", "see_through", "lower", "give", "skip", "again", "reverse"]
POWERS: tuple[Power, ...] = get_args(Power)
# A rank has at most one power from each of these groups.
EXCLUSIVE: tuple[tuple[Power, ...], ...] = (
    ("reset", "burn", "see_through", "lower", "give"),
    ("skip", "again"),
)
UNLISTED_JOKER: frozenset[Power] = frozenset({"wild", "see_through"})

PowersGiven = Mapping[str, str | Sequence[str]] | Mapping[int, str | Sequence[str]]


def read_powers(table: object) -> dict[int, frozenset[Power]]:
    """Check a table of powers, given for each rank as words or a list."""
    if not isinstance(table, Mapping):
        raise _not_a_table(table)
    powers: dict[int, frozenset[Power]] = {}
    for key, words in table.items():
        try:
            rank = read_rank(str(key))
        except ValueError:
            raise RulesError("unknown_rank", given=str(key)[:60]) from None
        if rank in powers:
            raise RulesError("given_twice", given=RANK_NAMES[rank])
        powers[rank] = _read_rank_powers(rank, words)
    return powers


def write_powers(powers: Mapping[int, frozenset[Power]]) -> dict[str, str]:
    """The one spelling of a table, so that equal rules compare equal."""
    return {
        RANK_NAMES[rank]: " ".join(power for power in POWERS if power in held)
        for rank, held in sorted(powers.items())
        if held and (rank, held) != (JOKER, UNLISTED_JOKER)
    }


def _read_rank_powers(rank: int, words: object) -> frozenset[Power]:
    if isinstance(words, list | tuple) and all(isinstance(word, str) for word in words):
        words = " ".join(words)
    if not isinstance(words, str):
        raise _not_a_table(words)
    named = re.sub(r"see[-\s]through", "see_through", words.lower()).replace(",", " ").split()
    for word in named:
        if word not in POWERS:
            raise RulesError("unknown_power", given=word[:60], nearest=nearest(word, POWERS))
    held = frozenset(power for power in POWERS if power in named)
    for group in EXCLUSIVE:
        clash = [power for power in group if power in held]
        if len(clash) > 1:
            raise RulesError("powers_clash", rank=RANK_NAMES[rank], first=clash[0], second=clash[1])
    if rank != JOKER:
        return held
    if "lower" in held:
        raise RulesError("lower_joker")
    return held | {"wild"}


def _not_a_table(given: object) -> RulesError:
    return RulesError(
        "bad_value", option="powers", given=shown(given), allowed='{"7": "lower", "8": "skip"}'
    )
