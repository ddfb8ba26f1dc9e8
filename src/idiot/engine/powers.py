"""The powers that a rank can have, and the two house rules that are given by rank.

To add a power, name it in its group, and give it its effect: in `pile.py` if it changes what fits,
or in `transition.py` if it changes what happens next. The tests then require its words in each
language, and its copy in the search kernel.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, get_args

from idiot.engine.cards import JOKER, RANK_NAMES, Card
from idiot.engine.errors import RulesError, nearest, shown

_OnThePile = Literal["reset", "burn", "see_through", "mirror", "lower", "below", "give"]
_OnTheTurn = Literal["skip", "again", "choose"]
Power = Literal["wild", _OnThePile, _OnTheTurn, "reverse", "any_rank"]
POWERS: tuple[Power, ...] = get_args(Power)
# A rank has at most one power from each of these groups.
EXCLUSIVE: tuple[tuple[Power, ...], ...] = (get_args(_OnThePile), get_args(_OnTheTurn))
SEE_THROUGH: frozenset[Power] = frozenset({"see_through", "mirror"})
NOT_FOR_JOKER: frozenset[Power] = frozenset({"lower", "below"})
# A joker with one of these has no other power, not even `wild`.
ONLY_FOR_JOKER: frozenset[Power] = frozenset({"any_rank"})
UNLISTED_JOKER: frozenset[Power] = frozenset({"wild", "see_through"})

_EXAMPLES = {"powers": '{"7": "lower", "8": "skip"}', "follows": '{"J": "J Q"}'}


def read_powers(by_rank: object) -> dict[int, frozenset[Power]]:
    """Read the option `powers`, which gives each rank's powers as words or a list."""
    return {rank: _powers(rank, words) for rank, words in _rows("powers", by_rank)}


def write_powers(powers: Mapping[int, frozenset[Power]]) -> dict[str, str]:
    """The canonical form of the option `powers`, so that equal rules compare equal."""
    return {
        RANK_NAMES[rank]: " ".join(power for power in POWERS if power in held)
        for rank, held in sorted(powers.items())
        if held and (rank, held) != (JOKER, UNLISTED_JOKER)
    }


def read_follows(by_rank: object) -> dict[int, frozenset[int]]:
    """Read the option `follows`, which lists the only ranks that may go on each rank."""
    return {rank: frozenset(map(_rank, words.split())) for rank, words in _rows("follows", by_rank)}


def write_follows(follows: Mapping[int, frozenset[int]]) -> dict[str, str]:
    return {
        RANK_NAMES[rank]: " ".join(RANK_NAMES[each] for each in sorted(following))
        for rank, following in sorted(follows.items())
    }


def _rows(option: str, by_rank: object) -> Iterator[tuple[int, str]]:
    def bad(given: object) -> RulesError:
        return RulesError("bad_value", option=option, given=shown(given), allowed=_EXAMPLES[option])

    if not isinstance(by_rank, Mapping):
        raise bad(by_rank)
    word = str | int if option == "follows" else str
    seen = set()
    for key, given in by_rank.items():
        rank = _rank(str(key))
        if rank in seen:
            raise RulesError("given_twice", given=RANK_NAMES[rank])
        seen.add(rank)
        words = given if isinstance(given, list | tuple) else [given]
        if not all(isinstance(each, word) for each in words):
            raise bad(given)
        yield rank, " ".join(map(str, words)).replace(",", " ")


def _rank(text: str) -> int:
    try:
        card = Card(text)
    except ValueError:
        raise RulesError("unknown_rank", given=text[:60]) from None
    if card.suit:
        raise RulesError("suit_given", given=str(card), rank=RANK_NAMES[card.rank])
    return card.rank


def _powers(rank: int, words: str) -> frozenset[Power]:
    named = re.sub(r"(?<=see)[-\s](?=through)|(?<=any)[-\s](?=rank)", "_", words.lower()).split()
    for word in named:
        if word not in POWERS:
            raise RulesError("unknown_power", given=word[:60], nearest=nearest(word, POWERS))
    held = frozenset(power for power in POWERS if power in named)
    for group in EXCLUSIVE:
        clash = [power for power in group if power in held]
        if len(clash) > 1:
            raise RulesError("powers_clash", rank=RANK_NAMES[rank], first=clash[0], second=clash[1])
    if rank == JOKER:
        return _joker_powers(held)
    if held & ONLY_FOR_JOKER:
        raise RulesError("only_for_joker", rank=RANK_NAMES[rank])
    return held


def _joker_powers(held: frozenset[Power]) -> frozenset[Power]:
    if held & NOT_FOR_JOKER:
        raise RulesError("lower_joker")
    if not held & ONLY_FOR_JOKER:
        return held | {"wild"}
    first, *others = (power for power in POWERS if power in held and power != "wild")
    if others:
        raise RulesError("powers_clash", rank=RANK_NAMES[JOKER], first=first, second=others[0])
    return frozenset({first})
