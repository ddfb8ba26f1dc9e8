"""Every house rule with the values that it may take, and the presets."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from idiot.engine.errors import RulesError, nearest, shown

Value = bool | int | str


class Option(NamedTuple):
    values: tuple[Value, ...] | range
    allowed: str

    def check(self, name: str, value: object) -> None:
        # Python has True == 1, so a value's type must match as well.
        if isinstance(self.values, range):
            if type(value) is int and value in self.values:
                return
        elif any(type(value) is type(ok) and value == ok for ok in self.values):
            return
        elif isinstance(value, str) and (words := self.words()):
            raise RulesError(
                "unknown_value",
                option=name,
                given=value[:60],
                nearest=nearest(value, words),
                allowed=self.allowed,
            )
        raise RulesError("bad_value", option=name, given=shown(value), allowed=self.allowed)

    def words(self) -> list[str]:
        return [str(value).lower() for value in self.values if type(value) is not int]


def _one_of(*values: Value) -> Option:
    return Option(values, ", ".join(str(value).lower() for value in values))


_YES_OR_NO = _one_of(True, False)
_RUN = _one_of(0, *range(3, 9))

OPTIONS: dict[str, Option] = {
    "packs": _one_of("auto", "fewest", *range(1, 10)),
    "jokers": _one_of(0, 1, 2),
    "hand_size": _one_of(*range(2, 6)),
    "stacks": _one_of(*range(1, 6)),
    "swap": _YES_OR_NO,
    "opening": _one_of("call", "lowest", "left", "stock"),
    "two": _one_of("follow", "declare", "reset"),
    "after_burn": _one_of("next", "same"),
    "run_to_burn": _RUN,
    "sixes_to_burn": _RUN,
    "burn_on_lower": _YES_OR_NO,
    "drawn_match": _YES_OR_NO,
    "last_card_match": _YES_OR_NO,
    "pickup": _one_of("any", "stuck"),
    "pickup_takes_face_up": _YES_OR_NO,
    "try_stock": _YES_OR_NO,
    "finish_on_power": _YES_OR_NO,
    "jump_in": _YES_OR_NO,
    # The top is the largest whole number that JSON carries exactly.
    "move_limit": Option(range(1000, 2**53), "1000, 1001, …"),
}

_PALACE = {
    "packs": "fewest",
    "opening": "lowest",
    "two": "reset",
    "after_burn": "same",
    "sixes_to_burn": 0,
    "drawn_match": False,
    "last_card_match": False,
}
_SHED = _PALACE | {"pickup_takes_face_up": True}
_PUB_POWERS = {
    "2": "wild reset",
    "3": "wild see_through",
    "7": "lower",
    "8": "skip",
    "10": "wild burn",
}

PRESETS: dict[str, Mapping[str, Any]] = {
    "idiot": {},
    "quick": {"packs": "fewest"},
    "shed": _SHED,
    "pub": _SHED | {"powers": _PUB_POWERS, "burn_on_lower": False, "jump_in": True},
    "palace": _PALACE,
    "vandtia": _PALACE | {"try_stock": True, "pickup": "stuck", "finish_on_power": False},
}
# Answered to, but never shown or suggested: players are ten and up.
_OTHER_NAMES = {"shithead": "shed"}


def preset_options(name: object) -> Mapping[str, Any]:
    key = name.strip().lower() if isinstance(name, str) else shown(name)
    key = _OTHER_NAMES.get(key, key)
    if key not in PRESETS:
        raise RulesError("unknown_preset", given=key[:60], nearest=nearest(key, PRESETS))
    return PRESETS[key]
