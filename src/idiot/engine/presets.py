"""Sets of house rules that have names."""

from collections.abc import Mapping
from typing import Any

from idiot.engine.errors import RulesError, nearest, shown
from idiot.engine.names import preset_named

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
_PUB = _SHED | {
    "powers": {
        "2": "wild reset",
        "3": "wild see_through",
        "7": "lower",
        "8": "skip",
        "10": "wild burn",
    },
    "burn_on_lower": False,
    "jump_in": True,
}
_VANDTIA = _PALACE | {"try_stock": True, "pickup": "stuck", "finish_on_power": False}
_BICYCLE = _PALACE | {
    "packs": 2,
    "private_swap": True,
    "opening": "stock",
    "pickup": "stuck",
    "after_burn": "same_on_card",
    "set_on_anything": True,
    "ending": "first",
}
_ZWEEDS_PESTEN = _PALACE | {
    "powers": {"2": "wild reset", "3": "wild burn", "7": "below", "10": "wild see_through"},
    "private_swap": True,
    "opening": "left",
    "burn_on_lower": False,
    "last_card_match": True,
    "runs_see_through": True,
}

PRESETS: dict[str, Mapping[str, Any]] = {
    "idiot": {},
    "quick": {"packs": "fewest"},
    "shed": _SHED,
    "pub": _PUB,
    "palace": _PALACE,
    "vandtia": _VANDTIA,
    "pagat": _SHED | {"opening": "face_up", "pickup_takes_face_up": "one"},
    "bicycle": _BICYCLE,
    "zweeds_pesten": _ZWEEDS_PESTEN,
    "vandtia_stacking": _VANDTIA | {"stack_face_up": "any", "ending": "first"},
}


def preset_options(name: object) -> Mapping[str, Any]:
    key = preset_named(name) if isinstance(name, str) else shown(name)
    if key not in PRESETS:
        given = key.strip().lower()
        raise RulesError("unknown_preset", given=given[:60], nearest=nearest(given, PRESETS))
    return PRESETS[key]
