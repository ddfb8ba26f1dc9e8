"""House rules, as frozen data, and what follows from them before any card is dealt."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from types import MappingProxyType
from typing import Any

from idiot.engine.cards import JOKER, PACK, RANKS, Card, Cards
from idiot.engine.errors import RulesError, nearest, shown, whole_number
from idiot.engine.options import BY_RANK, NAMES, OPTIONS, Options, RulesData
from idiot.engine.powers import (
    UNLISTED_JOKER,
    Power,
    read_follows,
    read_powers,
    write_follows,
    write_powers,
)
from idiot.engine.presets import preset_options

MIN_PLAYERS, MAX_PLAYERS = 2, 18


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Options):
    """The rules of a game. `Rules()` is plain Idiot, and each field is a house rule."""

    def __post_init__(self) -> None:
        tidy: dict[str, object] = {
            name: option.checked(name, getattr(self, name)) for name, option in OPTIONS.items()
        }
        tidy["powers"] = MappingProxyType(write_powers(read_powers(self.powers)))
        tidy["follows"] = MappingProxyType(write_follows(read_follows(self.follows)))
        for name, value in tidy.items():
            object.__setattr__(self, name, value)
        if self.two == "declare" and all(is_wild(self, rank) for rank in RANKS):
            raise RulesError("all_wild")
        if self.stack_face_up == "any" and self.private_swap:
            raise RulesError("private_stack")

    @classmethod
    def preset(cls, name: str) -> "Rules":
        """Named rules, such as `pub` or `palace`. The names that the page shows will do too."""
        return cls(**preset_options(name))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Rules":
        """The inverse of `to_dict`. What is left out follows the key `preset`, or the default."""
        if not isinstance(data, Mapping):
            raise RulesError("rules_unreadable", fault="foreign", cause=shown(data))
        known = (*NAMES, "preset")
        for key in data:
            if key not in known:
                given = str(key)[:60]
                raise RulesError("unknown_option", given=given, nearest=nearest(given, known))
        options = dict(data)
        base = preset_options(options.pop("preset")) if "preset" in options else {}
        return cls(**{**base, **options})

    def to_dict(self) -> RulesData:
        return self._values | {name: dict(self._values[name]) for name in BY_RANK}

    def powers_of(self, rank: int) -> frozenset[Power]:
        """The powers of a `Card.rank`, such as `{"wild", "burn"}`; empty for a plain rank."""
        return self._powers[rank]

    @cached_property
    def _values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in NAMES}

    @cached_property
    def _powers(self) -> dict[int, frozenset[Power]]:
        plain: dict[int, frozenset[Power]] = dict.fromkeys(RANKS, frozenset())
        return plain | {JOKER: UNLISTED_JOKER} | read_powers(self.powers)

    @cached_property
    def _hash(self) -> int:
        return hash(repr(self))

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        changed = ", ".join(f"{name}={value!r}" for name, value in changes(self).items())
        return f"Rules({changed})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules.from_dict, (self.to_dict(),)


DEFAULT_RULES = Rules()


def changes(rules: Rules, base: Rules = DEFAULT_RULES) -> dict[str, Any]:
    """The options in which `rules` differ from `base`."""
    before = base.to_dict()
    return {name: value for name, value in rules.to_dict().items() if value != before[name]}


def has_swap(rules: Rules) -> bool:
    return rules.swap and rules.stacks > 0


def jokers_take_ranks(rules: Rules) -> bool:
    return "any_rank" in rules.powers_of(JOKER)


def is_wild(rules: Rules, rank: int) -> bool:
    """True for a `wild` rank, and for the joker, which is either that or `any_rank`."""
    return rank == JOKER or "wild" in rules.powers_of(rank)


def can_aim(rules: Rules) -> bool:
    """True if some card in play has its player name another."""
    powers = {power for rank in ranks_in_play(rules) for power in rules.powers_of(rank)}
    return "choose" in powers or ("give" in powers and rules.give_to == "chosen")


def ranks_in_play(rules: Rules) -> tuple[int, ...]:
    return RANKS if rules.jokers else RANKS[:-1]


def calling_order(rules: Rules) -> tuple[int, ...]:
    order = (*range(3, 15), 2, JOKER) if rules.jokers else (*range(3, 15), 2)
    if rules.wild_opens:
        return order
    return tuple(sorted(order, key=lambda rank: is_wild(rules, rank)))


def run_needed(rules: Rules, rank: int) -> int:
    """How many of `rank` must lie together to burn the pile; 0 if no run of them does."""
    return rules.sixes_to_burn if rank == 6 and rules.sixes_to_burn else rules.run_to_burn


def check_players(players: int) -> int:
    """Check the number of players, and return it as a plain `int`."""
    count = whole_number(players)
    if count is None or not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise RulesError("player_count", players=shown(players if count is None else count))
    return count


def pack_count(rules: Rules, players: int) -> int:
    if rules.packs == "auto":
        return ceil(players / 3)
    if rules.packs == "fewest":
        return ceil(_cards_dealt(rules, players) / (len(PACK) + rules.jokers))
    return rules.packs


def all_cards(rules: Rules, players: int) -> Cards:
    return (*PACK, *[Card("X")] * rules.jokers) * pack_count(rules, check_players(players))


def new_pack(rules: Rules, players: int) -> list[Card]:
    """Every card of a game, unshuffled. Raises `RulesError` if there are too few to deal."""
    players = check_players(players)
    cards, needed = all_cards(rules, players), _cards_dealt(rules, players)
    if len(cards) < needed:
        raise RulesError("too_few_cards", players=players, needed=needed, cards=len(cards))
    return list(cards)


def _cards_dealt(rules: Rules, players: int) -> int:
    turned_up = rules.opening == "stock" and not rules.deal_all
    return players * (rules.hand_size + 2 * rules.stacks) + turned_up
