"""Why a move is not among the legal ones.

This only words a refusal; `legal.py` decides it. It works from the mover's own view, so a refusal
cannot give a hidden card away.
"""

from typing import TYPE_CHECKING

from idiot.engine.cards import RANK_NAMES, Card
from idiot.engine.errors import Details
from idiot.engine.moves import PICKUP, Move
from idiot.engine.pile import fits
from idiot.engine.rules import ranks_in_play

if TYPE_CHECKING:
    from idiot.engine.view import View

Reason = tuple[str, Details]


def why_not(view: "View", move: Move) -> Reason:
    assert view.seat is not None
    return _wrong_moment(view, view.seat, move) or _wrong_move(view, view.seat, move)


def reasons(view: "View") -> dict[str, Reason]:
    """Why each thing in front of the viewer cannot go, for a page that knows no rules."""
    if view.seat is None or view.phase in ("swap", "over"):
        return {}
    me = view.seats[view.seat]
    plays = [move.cards for move in view.moves if move.kind == "play"]
    from_hand = {cards[0].rank for cards in plays}
    from_up = {cards[0].rank for cards in plays if len(cards) > len(view.hand)}
    found: dict[str, Reason] = {}
    for zone, cards, playable in ("hand", view.hand, from_hand), ("up", me.up, from_up):
        for rank in sorted({card.rank for card in cards} - playable):
            name = RANK_NAMES[rank]
            if zone == "up" and view.hand and view.seat == view.turn:
                found[f"up {name}"] = "hand_first", {}
            else:
                found[f"{zone} {name}"] = why_not(view, Move("play", (Card(name),)))
    kinds = {move.kind for move in view.moves}
    for move in Move("flip", place=1), PICKUP:
        if move.kind not in kinds:
            found[move.kind] = why_not(view, move)
    return found


def _wrong_moment(view: "View", seat: int, move: Move) -> Reason | None:
    me, phase = view.seats[seat], view.phase
    if phase == "over":
        return "game_over", {}
    if phase == "swap":
        if me.ready:
            return "already_ready", {}
        return _not_held(move) if move.kind == "swap" else ("swap_or_ready", {})
    if not (me.hand_count or me.up or me.down_count):
        return "already_out", {}
    if seat != view.turn:
        return "not_your_turn", {}
    if move.kind in ("swap", "ready"):
        return "swap_over", {}
    ranks = {card.rank for card in move.cards} if move.kind == "play" else set()
    if phase == "opening" and view.calling is not None and ranks != {view.calling}:
        must = all(legal.kind == "play" for legal in view.moves)
        return "must_open" if must else "not_called", {"rank": RANK_NAMES[view.calling]}
    if phase == "declare":
        return "must_declare", {}
    if phase == "add":
        top = view.pile[-1].rank
        return ("not_drawn", {}) if ranks == {top} else ("add_or_pass", {"rank": RANK_NAMES[top]})
    if phase == "cover" and move.kind not in ("play", "flip"):
        return "must_cover", {"rank": RANK_NAMES[view.pile[-1].rank]}
    return None


def _wrong_move(view: "View", seat: int, move: Move) -> Reason:
    me = view.seats[seat]
    match move.kind:
        case "play":
            return _wrong_cards(view, seat, move)
        case "flip" if view.hand or me.up:
            return "hand_first" if view.hand else "face_up_first", {}
        case "flip":
            return "no_such_flip", {"count": me.down_count}
        case "pass":
            return "cannot_pass", {}
        case "call":
            return "nothing_to_declare", {}
        case "try" if not (view.rules.try_stock and view.stock_count and view.pile):
            return "cannot_try", {}
    pickups = [legal for legal in view.moves if legal.kind == "pickup"]
    if not pickups:
        return "not_stuck" if view.pile else "empty_pile", {}
    if pickups[0].cards:
        return "take_face_up", {"cards": " ".join(pickups[0].cards)}
    return "face_up_stays", {}


def _wrong_cards(view: "View", seat: int, move: Move) -> Reason:
    rules, rank, target = view.rules, move.cards[0].rank, view.to_beat
    if any(card.rank != rank for card in move.cards):
        return "mixed_ranks", {}
    in_hand = sum(card.rank == rank for card in view.hand)
    face_up = sum(card.rank == rank for card in view.seats[seat].up)
    if len(move.cards) > in_hand + face_up:
        return _not_held(move)
    if target is None or fits(rules, rank, target) or (view.hand and not in_hand):
        return "hand_first", {}
    wild = [
        RANK_NAMES[other]
        for other in ranks_in_play(rules)
        if "wild" in rules.powers_of(other) and fits(rules, other, target)
    ]
    return "too_high" if target.lower else "too_low", {
        "rank": RANK_NAMES[rank],
        "top": RANK_NAMES[target.rank],
        "wild": ", ".join(wild) or "none",
        "pickup": "yes" if any(legal.kind == "pickup" for legal in view.moves) else "no",
    }


def _not_held(move: Move) -> Reason:
    return "not_held", {"cards": " ".join(move.cards)}
