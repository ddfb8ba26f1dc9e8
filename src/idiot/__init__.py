"""Idiot, the card game. The names here, in `idiot.bots` and in `idiot.lab` are public."""

from idiot import bots
from idiot.engine import Card, Event, IllegalMove, Move, Rules, SeatView, ToBeat, View
from idiot.game import Game, load_rules

__all__ = [
    "Card",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Rules",
    "SeatView",
    "ToBeat",
    "View",
    "bots",
    "load_rules",
]
