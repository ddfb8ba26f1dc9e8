"""Why a move is not among the legal ones, or is not what it seems.

`legal.py` decides what is refused, and this module only explains it. It works from the mover's own
view, so a refusal cannot give a hidden card away.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from idiot.engine.cards import JOKER, RANK_NAMES, Card, rank_of
from idiot.engine.errors import Details
from idiot.engine.moves import PICKUP, Move
from idiot.engine.pile import ToBeat, only_on, ranks_allowed, ranks_on, ranks_that_fit, shown_rank
from idiot.engine.rules import Rules, is_wild, jokers_take_ranks, ranks_in_play
from idiot.engine.visible import Visible

Reason = tuple[str, Details]

TAKE_FACE_UP = {True: "take_face_up", "one": "take_one_face_up", "lowest": "take_lowest_face_up"}


def why_not(view: Visible, move: Move) -> Reason:
    assert view.seat is not None
    return _wrong_moment(view, view.seat, move) or _wrong_move(view, view.seat, move)


def reasons(view: Visible) -> dict[str, Reason]:
    """Why each of the viewer's cards and actions is not allowed, for a page that knows no rules."""
    if view.seat is None or view.phase in ("swap", "over"):
        return {}
    me = view.seats[view.seat]
    if view.seat != view.turn and not view.moves:
        waiting = why_not(view, PICKUP)
        zones = ("hand", view.hand), ("up", sorted(me.up, key=rank_of))
        things = [f"{zone} {RANK_NAMES[card.rank]}" for zone, cards in zones for card in cards]
        return dict.fromkeys((*things, "flip", "pickup"), waiting)
    plays = [move.cards for move in view.moves if move.kind == "play"]
    from_hand = {card.rank for cards in plays for card in cards[: len(view.hand)]}
    from_up = {card.rank for cards in plays for card in cards[len(view.hand) :]}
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


def warnings(view: Visible) -> dict[str, Reason]:
    """The legal moves that will not do what they seem to, by their notation."""
    rules = view.rules
    if view.seat is None or rules.finish_on_power or view.stock_count:
        return {}
    if all(rules.powers_of(card.rank) for card in view.ranked_pile):
        return {}
    me = view.seats[view.seat]
    return {
        str(move): ("power_finish", {"rank": RANK_NAMES[move.played_rank]})
        for move in view.moves
        if (move.kind == "play" or view.joker_waits)
        and len(move.cards) == me.hand_count + len(me.up) + me.down_count
        and rules.powers_of(move.played_rank)
    }


def _wrong_moment(view: Visible, seat: int, move: Move) -> Reason | None:
    me, phase = view.seats[seat], view.phase
    if phase == "over":
        return "game_over", {}
    if phase == "swap":
        return ("already_ready", {}) if me.ready else _wrong_in_swap(view, seat, move)
    if seat != view.turn:
        return "already_out" if seat in view.places else "not_your_turn", {}
    if move.kind in ("swap", "stack", "ready"):
        return "swap_over", {}
    ranks = {card.rank for card in move.cards} if move.kind == "play" else set()
    if phase == "opening" and view.calling is not None and not _answers_call(view, ranks):
        must = all(legal.kind == "play" for legal in view.moves)
        return "must_open" if must else "not_called", {"rank": RANK_NAMES[view.calling]}
    if phase == "aim":
        return "must_aim", {"seat": str(view.moves[0].seat)}
    if view.joker_waits:
        return "must_call_joker", {"allowed": _listed(call.played_rank for call in view.moves)}
    if phase == "declare":
        return "must_declare", {}
    if phase == "add":
        top = view.ranked_pile[-1].rank
        return ("not_drawn", {}) if ranks == {top} else ("add_or_pass", {"rank": RANK_NAMES[top]})
    if phase == "cover" and move.kind not in ("play", "flip"):
        return "must_cover", {"rank": RANK_NAMES[view.ranked_pile[-1].rank]}
    return None


def _answers_call(view: Visible, ranks: set[int]) -> bool:
    return ranks == {view.calling} or (
        jokers_take_ranks(view.rules) and ranks - {JOKER} == {view.calling}
    )


def _wrong_in_swap(view: Visible, seat: int, move: Move) -> Reason:
    if move.kind not in ("swap", "stack"):
        return "swap_or_ready", {}
    if move.kind == "stack" and not view.rules.stack_face_up:
        return "no_stacking", {}
    if all(card.rank != move.cards[0].rank for card in view.hand):
        return _not_held(move)
    if move.kind == "swap":
        shows_it = any(card.rank == move.cards[1].rank for card in view.seats[seat].up)
        return ("swap_stacked", {}) if shows_it else _not_held(move)
    if move.onto is not None and view.rules.stack_face_up == "own":
        return "stack_own_only", {}
    if move.onto is not None and move.onto >= len(view.seats):
        return "no_such_seat", {"seat": str(move.onto)}
    if view.stock_count < 2:
        return "stack_needs_stock", {}
    return "stack_no_match", {"rank": RANK_NAMES[move.cards[0].rank]}


def _wrong_move(view: Visible, seat: int, move: Move) -> Reason:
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
        case "seat":
            return "nobody_to_aim_at", {}
        case "try" if not (view.rules.try_stock and view.stock_count and view.pile):
            return "cannot_try", {}
    pickups = [legal for legal in view.moves if legal.kind == "pickup"]
    if not pickups:
        return "not_stuck" if view.pile else "empty_pile", {}
    if pickups[0].cards:
        code = TAKE_FACE_UP[view.rules.pickup_takes_face_up]
        return code, {"cards": " ".join(pickups[0].cards)}
    return "face_up_stays", {}


def _wrong_cards(view: Visible, seat: int, move: Move) -> Reason:
    rank, any_rank = move.played_rank, jokers_take_ranks(view.rules)
    if move.rank and not any_rank:
        return "joker_stays_joker", {}
    wanted, in_hand = Counter(map(rank_of, move.cards)), Counter(map(rank_of, view.hand))
    if wanted.keys() - {rank, JOKER if any_rank else rank}:
        return "mixed_ranks", {}
    if wanted - in_hand - Counter(map(rank_of, view.seats[seat].up)):
        return _not_held(move)
    if view.hand and not wanted & in_hand:
        return "hand_first", {}
    if rank == JOKER and (named := [legal.rank for legal in view.moves if legal.rank]):
        return "joker_needs_rank", {"rank": RANK_NAMES[named[-1]]}
    if view.phase == "cover" or rank in ranks_allowed(view.rules, view.ranked_pile, view.declared):
        return "hand_first", {}
    top = view.declared or shown_rank(view.rules, view.ranked_pile)
    assert top
    code, advice = _what_would_fit(view.rules, top, called=view.declared is not None)
    pickup = "yes" if any(legal.kind == "pickup" for legal in view.moves) else "no"
    return code, {"rank": RANK_NAMES[rank], "top": RANK_NAMES[top], **advice, "pickup": pickup}


@lru_cache(maxsize=4096)
def _what_would_fit(rules: Rules, top: int, called: bool) -> Reason:
    if not called and (only := only_on(rules, top)) is not None:
        return "cannot_follow", {"allowed": _listed(only)}
    allowed = ranks_that_fit(rules, ToBeat(top)) if called else ranks_on(rules, top)
    wild = [r for r in ranks_in_play(rules) if r in allowed and is_wild(rules, r)]
    powers = frozenset() if called else rules.powers_of(top)
    code = "not_below" if "below" in powers else "too_high" if "lower" in powers else "too_low"
    return code, {"wild": _listed(wild)}


def _listed(ranks: Iterable[int]) -> str:
    return ", ".join(RANK_NAMES[rank] for rank in ranks) or "none"


def _not_held(move: Move) -> Reason:
    return "not_held", {"cards": " ".join(move.cards)}
