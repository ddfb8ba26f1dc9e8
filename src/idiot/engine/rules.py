"""House rules, as frozen data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from types import MappingProxyType
from typing import Any, Literal, TypedDict, cast

from idiot.engine.cards import JOKER, PACK, RANKS, Card, Cards
from idiot.engine.errors import RulesError, nearest, shown
from idiot.engine.options import OPTIONS, preset_options
from idiot.engine.powers import UNLISTED_JOKER, Power, PowersGiven, read_powers, write_powers

MIN_PLAYERS, MAX_PLAYERS = 2, 18


class RulesData(TypedDict):
    packs: Literal["auto", "fewest"] | int
    jokers: int
    hand_size: int
    stacks: int
    swap: bool
    opening: Literal["call", "lowest", "left", "stock"]
    two: Literal["follow", "declare", "reset"]
    after_burn: Literal["next", "same"]
    run_to_burn: int
    sixes_to_burn: int
    burn_on_lower: bool
    drawn_match: bool
    last_card_match: bool
    pickup: Literal["any", "stuck"]
    pickup_takes_face_up: bool
    try_stock: bool
    finish_on_power: bool
    jump_in: bool
    move_limit: int
    powers: dict[str, str]


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """The rules of one table. `Rules()` is plain Idiot; each field is a house rule."""

    packs: Literal["auto", "fewest"] | int = "auto"
    jokers: int = 0
    hand_size: int = 3
    stacks: int = 3
    swap: bool = True
    opening: Literal["call", "lowest", "left", "stock"] = "call"
    two: Literal["follow", "declare", "reset"] = "follow"
    after_burn: Literal["next", "same"] = "next"
    run_to_burn: int = 4
    sixes_to_burn: int = 3
    burn_on_lower: bool = True
    drawn_match: bool = True
    last_card_match: bool = True
    pickup: Literal["any", "stuck"] = "any"
    pickup_takes_face_up: bool = False
    try_stock: bool = False
    finish_on_power: bool = True
    jump_in: bool = False
    move_limit: int = 10_000
    powers: PowersGiven = field(default_factory=lambda: {"2": "wild reset", "10": "wild burn"})

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            option.check(name, getattr(self, name))
        object.__setattr__(self, "powers", MappingProxyType(write_powers(read_powers(self.powers))))
        if self.two == "declare" and all("wild" in self._powers[rank] for rank in RANKS):
            raise RulesError("all_wild")

    @classmethod
    def preset(cls, name: str) -> "Rules":
        """One of `idiot`, `quick`, `shed`, `pub`, `palace` and `vandtia`."""
        return cls(**preset_options(name))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Rules":
        """The inverse of `to_dict`. What is left out follows the key `preset`, or the default."""
        if not isinstance(data, Mapping):
            raise RulesError("rules_unreadable", fault="foreign", cause=shown(data))
        known = (*OPTIONS, "powers", "preset")
        for key in data:
            if key not in known:
                given = str(key)[:60]
                raise RulesError("unknown_option", given=given, nearest=nearest(given, known))
        options = dict(data)
        return cls(**{**preset_options(options.pop("preset", "idiot")), **options})

    def to_dict(self) -> RulesData:
        return cast(RulesData, {**self._options, "powers": dict(self.powers.items())})

    def powers_of(self, rank: int) -> frozenset[Power]:
        """The powers of a `Card.rank`, such as `{"wild", "burn"}`; empty for a plain rank."""
        return self._powers[rank]

    @cached_property
    def _options(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in OPTIONS}

    @cached_property
    def _powers(self) -> dict[int, frozenset[Power]]:
        plain: dict[int, frozenset[Power]] = dict.fromkeys(RANKS, frozenset())
        return plain | {JOKER: UNLISTED_JOKER} | read_powers(self.powers)

    @cached_property
    def _hash(self) -> int:
        return hash((*self._options.values(), *self.powers.items()))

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
    before: Mapping[str, object] = base.to_dict()
    return {name: value for name, value in rules.to_dict().items() if value != before[name]}


def ranks_in_play(rules: Rules) -> tuple[int, ...]:
    return RANKS if rules.jokers else RANKS[:-1]


def calling_order(rules: Rules) -> tuple[int, ...]:
    return (*range(3, 15), 2, JOKER) if rules.jokers else (*range(3, 15), 2)


def run_needed(rules: Rules, rank: int) -> int:
    """How many of `rank` must lie together to burn the pile; 0 if no run of them does."""
    return rules.sixes_to_burn if rank == 6 and rules.sixes_to_burn else rules.run_to_burn


def check_players(players: int) -> None:
    if type(players) is not int or not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise RulesError("player_count", players=shown(players))


def pack_count(rules: Rules, players: int) -> int:
    if rules.packs == "auto":
        return ceil(players / 3)
    if rules.packs == "fewest":
        return ceil(_cards_dealt(rules, players) / (len(PACK) + rules.jokers))
    return rules.packs


def all_cards(rules: Rules, players: int) -> Cards:
    check_players(players)
    return (*PACK, *[Card("X")] * rules.jokers) * pack_count(rules, players)


def new_pack(rules: Rules, players: int) -> list[Card]:
    """Every card of a game, unshuffled. Refuses rules that cannot be dealt to this many."""
    cards, needed = all_cards(rules, players), _cards_dealt(rules, players)
    if len(cards) < needed:
        raise RulesError("too_few_cards", players=players, needed=needed, cards=len(cards))
    return list(cards)


def _cards_dealt(rules: Rules, players: int) -> int:
    return players * (rules.hand_size + 2 * rules.stacks) + (rules.opening == "stock")
