"""A short key for what a viewer knows, for tables and caches. People store these keys."""

import json
from functools import lru_cache
from hashlib import sha256

from idiot.engine.cards import Cards
from idiot.engine.rules import Rules, changes
from idiot.engine.visible import Visible

_LENGTH = 20


def key_of(view: Visible) -> str:
    """The legal moves follow from the rest. Only the pile's cards are in an order that matters."""
    seats = [
        (seat.hand_count, _ranks(seat.up), seat.down_count, _ranks(seat.known), seat.ready)
        for seat in view.seats
    ]
    parts: list[object] = [
        *(view.seat, view.phase, view.turn, view.dealer, view.direction, view.stock_count, seats),
        *(_ranks(view.hand), _ranks(view.burnt), [card.rank for card in view.pile]),
    ]
    # A field is named, and left out while it says nothing, so that a new one changes no old key.
    seldom = {
        "calling": view.calling, "forced": view.forced, "declared": view.declared,
        "drawn": _ranks(view.drawn), "turned": view.turned, **view.effects._asdict(),
        "places": view.places, "hidden_up": view.hidden_up, "joker_ranks": view.joker_ranks,
        "covering": view.covering, "giving": view.giving, "choosing": view.choosing,
    }  # fmt: skip
    parts.append({name: value for name, value in seldom.items() if value})
    return sha256((_rules_text(view.rules) + json.dumps(parts)).encode()).hexdigest()[:_LENGTH]


def _ranks(cards: Cards) -> list[int]:
    return sorted([card.rank for card in cards])


@lru_cache(maxsize=64)
def _rules_text(rules: Rules) -> str:
    return json.dumps(changes(rules), sort_keys=True)
