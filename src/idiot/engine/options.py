"""Every house rule, declared once.

An option's checks, its entry in the catalogue, its type in messages and in the page, and its field
in the kernel all follow from its line in `Options`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import reduce
from operator import or_
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypedDict,
    get_args,
    get_origin,
)

from idiot.engine.errors import RulesError, nearest, shown, whole_number

Value = bool | int | str
ByRank = Mapping[str, str | Sequence[str]] | Mapping[int, str | Sequence[str]]


@dataclass(frozen=True, kw_only=True, repr=False)
class Options:
    """Each field is a house rule. A new one's default must leave stored games as they were."""

    packs: Literal["auto", "fewest"] | Annotated[int, range(1, 10)] = "auto"
    jokers: Annotated[int, range(3)] = 0
    hand_size: Annotated[int, range(2, 8)] = 3
    stacks: Annotated[int, range(7)] = 3
    swap: bool = True
    opening: Literal["call", "lowest", "left", "stock", "face_up"] = "call"
    two: Literal["follow", "declare", "reset"] = "follow"
    after_burn: Literal["next", "same", "same_on_card"] = "next"
    run_to_burn: Annotated[int, (0, *range(3, 9))] = 4
    sixes_to_burn: Annotated[int, (0, *range(3, 9))] = 3
    burn_on_lower: bool = True
    drawn_match: bool = True
    last_card_match: bool = True
    pickup: Literal["any", "stuck"] = "any"
    pickup_takes_face_up: bool | Literal["one", "lowest"] = False
    try_stock: bool | Literal["always"] = False
    finish_on_power: bool = True
    jump_in: bool | Literal["any"] = False
    # The upper limit is the largest whole number that JSON carries exactly.
    move_limit: Annotated[int, range(1000, 2**53)] = 10_000
    powers: ByRank = field(default_factory=lambda: {"2": "wild reset", "10": "wild burn"})
    ending: Literal["last", "first"] = "last"
    private_swap: bool = False
    stack_face_up: Literal[False, "own", "any"] = False
    wild_opens: bool = True
    deal_all: bool = False
    after_pickup: Literal["next", "previous", "same"] = "next"
    set_on_anything: bool = False
    runs_see_through: bool = False
    follows: ByRank = field(default_factory=dict)
    face_up_to_hand: bool = False
    lone_see_through: Literal["open", "own_rank"] = "open"
    give_to: Literal["next", "chosen"] = "next"


class Option(NamedTuple):
    values: tuple[Value, ...] | range
    default: Value

    def checked(self, name: str, given: object) -> Value:
        number = whole_number(given)
        value = given if number is None else number
        if isinstance(self.values, range):
            if number is not None and number in self.values:
                return number
            # A limit is passed as text, so that no language puts a separator in it.
            least, most = str(self.values[0]), str(self.values[-1])
            if number is not None and number > self.values[-1]:
                raise RulesError("above_range", option=name, given=shown(value), most=most)
            raise RulesError("below_range", option=name, given=shown(value), least=least)
        for ok in self.values:
            # Python has True == 1, so a value's type must match as well.
            if type(value) is type(ok) and value == ok:
                return ok
        allowed = ", ".join(str(ok).lower() for ok in self.values)
        words = [str(ok).lower() for ok in self.values if type(ok) is not int]
        if isinstance(value, str) and words:
            meant = nearest(value, words)
            raise RulesError(
                "unknown_value", option=name, given=value[:60], nearest=meant, allowed=allowed
            )
        raise RulesError("bad_value", option=name, given=shown(value), allowed=allowed)


def _values(kind: Any) -> tuple[Value, ...] | range:
    if kind is bool:
        return False, True
    if get_origin(kind) is Literal:
        return get_args(kind)
    if get_origin(kind) is Annotated:
        numbers: tuple[int, ...] | range = get_args(kind)[1]
        return tuple(numbers) if numbers[-1] < 100 else numbers
    return tuple(value for part in get_args(kind) for value in _values(part))


NAMES = tuple(each.name for each in fields(Options))
BY_RANK = tuple(each.name for each in fields(Options) if each.type is ByRank)
OPTIONS: dict[str, Option] = {
    each.name: Option(_values(each.type), getattr(Options, each.name))
    for each in fields(Options)
    if each.name not in BY_RANK
}


def _written_type(name: str) -> Any:
    if name not in OPTIONS:
        return dict[str, str]
    values = OPTIONS[name].values
    some = (values[0],) if isinstance(values, range) else values
    words: Any = tuple(value for value in some if isinstance(value, str))
    kinds = [Literal[words] if isinstance(value, str) else type(value) for value in some]
    return reduce(or_, kinds)


if TYPE_CHECKING:
    RulesData = dict[str, Any]
else:
    RulesData = TypedDict("RulesData", {name: _written_type(name) for name in NAMES})
