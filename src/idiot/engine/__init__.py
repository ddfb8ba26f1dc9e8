"""The rules of Idiot: a frozen `State` and a pure `apply`. Standard library only, and no I/O."""

from idiot.engine.cards import JOKER, RANK_NAMES, RANKS, Card, Cards, read_cards
from idiot.engine.choice import resolve
from idiot.engine.errors import IllegalMove, RulesError
from idiot.engine.events import Event, EventData
from idiot.engine.legal import legal_moves
from idiot.engine.moves import Move, MoveData
from idiot.engine.names import bot_named
from idiot.engine.opening import deal
from idiot.engine.options import OPTIONS, RulesData
from idiot.engine.pile import ToBeat
from idiot.engine.position import Position, read_position, write_position
from idiot.engine.powers import POWERS, Power
from idiot.engine.presets import PRESETS
from idiot.engine.refusals import warnings
from idiot.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules, new_pack
from idiot.engine.sampling import sample
from idiot.engine.state import Phase, Seat, State
from idiot.engine.transition import apply, apply_legal, call_game
from idiot.engine.view import View, ViewData, view_of, views_of
from idiot.engine.visible import SeatView

__all__ = [
    "JOKER", "MAX_PLAYERS", "MIN_PLAYERS", "OPTIONS", "POWERS", "PRESETS", "RANKS", "RANK_NAMES",
    "Card", "Cards", "Event", "EventData", "IllegalMove", "Move", "MoveData", "Phase", "Position",
    "Power", "Rules", "RulesData", "RulesError", "Seat", "SeatView", "State", "ToBeat", "View",
    "ViewData", "apply", "apply_legal", "bot_named", "call_game", "deal", "legal_moves", "new_pack",
    "read_cards", "read_position", "resolve", "sample", "view_of", "views_of", "warnings",
    "write_position",
]  # fmt: skip
