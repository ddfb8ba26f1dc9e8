"""Reads and writes moves as a player types them. The engine decides whether one is legal."""

from collections.abc import Sequence

from idiot.engine import RANK_NAMES, IllegalMove, Move, View
from idiot.locales import Words
from idiot.terminal.card_words import read_cards, read_number, split_at_as, split_at_onto
from idiot.terminal.phrases import MOVE_WORDS, Phrase, word_for


def write_move(words: Words, move: Move, names: Sequence[str] = ()) -> str:
    """The short way to type `move`: in the player's language, and without suits."""
    ranks = [RANK_NAMES[card.rank] for card in move.cards]
    if move.seat is not None:
        return f"{word_for(words, 'seat')} {names[move.seat] if names else move.seat}"
    if move.stand_ins:
        cards = " ".join(sorted(ranks, key=lambda rank: rank == "X"))
        rank = RANK_NAMES[move.played_rank]
        return words("terminal-listed.as", move=cards, rank=rank) if move.rank else cards
    if move.kind == "play":
        return " ".join(ranks) if len(ranks) <= 3 else f"{ranks[0]}x{len(ranks)}"
    text = " ".join([word_for(words, move.kind), *(ranks or str(move).split()[1:])])
    if move.onto is None:
        return text
    return words("terminal-listed.onto", move=text, name=names[move.onto] if names else move.onto)


def read_move(phrase: Phrase, view: View, names: Sequence[str] = ()) -> Move | None:
    """The move that `phrase` asks for, legal or not; None if it is no move."""
    try:
        return Move.parse(_notation(phrase, view, names))
    except (IllegalMove, ValueError):
        return None


def _notation(phrase: Phrase, view: View, names: Sequence[str]) -> str:
    word, rest = phrase
    kinds = [move.kind for move in view.moves]
    if word == "seat" or (view.phase == "aim" and not word and _seat_named(rest, names) != rest):
        return f"seat {_seat_named(rest, names)}"
    if word == "no" or (word, view.phase) == ("pass", "swap"):
        return "ready" if view.phase == "swap" else "pass"
    if word in ("pass", "ready", "try"):
        return word
    if word == "flip" or (word in ("", "play") and "flip" in kinds and rest):
        place = read_number(rest)
        if place is not None or (word == "flip" and kinds.count("flip") == 1):
            return f"flip {1 if place is None else place}"
    if phrase == Phrase(""):
        return str(view.moves[0]) if len(kinds) == 1 and view.seat == view.turn else ""
    if word in ("yes", "jump", "all") and not rest:
        plays = [move for move in view.moves if move.kind == "play" and not move.stand_ins]
        return str(plays[-1]) if len({move.cards[0].rank for move in plays}) == 1 else ""
    if word == "stack":
        return _stack(rest, view, names)
    if word == "swap" or (not word and view.phase == "swap"):
        return _swap(rest, view)
    if word not in ("", "play", "all", *MOVE_WORDS):
        return ""
    return _with_cards(word, rest, view)


def _with_cards(word: str, rest: str, view: View) -> str:
    rest, stands_for = split_at_as(rest)
    cards, every = read_cards(rest)
    if stands_for:
        [card] = read_cards(stands_for).cards
        cards = cards * view.hand.count("X") if every and "X" in view.hand else cards
        return f"{' '.join(cards)} as {RANK_NAMES[card.rank]}"
    if not word and view.phase == "declare":
        word = "call"
    kind = word if word in MOVE_WORDS else "play"
    if len(cards) == 1:
        card = cards[0]
        mine = () if view.seat is None else (*view.hand, *view.seats[view.seat].up)
        # "7s" is the 7 of spades only to somebody who holds it.
        every |= card.suit == "S" and card not in mine and rest.upper().endswith(card)
        of_kind = (move for move in view.moves if move.kind == kind and move.cards)
        same = [move for move in of_kind if move.cards[0].rank == card.rank and not move.stand_ins]
        if same and (every or word in ("all", "pickup")):
            return str(same[-1])
    return str(Move("play", cards)) if kind == "play" else " ".join((kind, *cards))


def _swap(text: str, view: View) -> str:
    """The hand card comes first in the notation, but may be typed second."""
    named = read_cards(text, pair=True).cards
    if len(named) != 2:
        return " ".join(named)
    legal = [[card.rank for card in move.cards] for move in view.moves]
    ranks = [card.rank for card in named]
    backwards = ranks not in legal and ranks[::-1] in legal
    return " ".join(("swap", *(named[::-1] if backwards else named)))


def _stack(text: str, view: View, names: Sequence[str]) -> str:
    card, name = split_at_onto(text)
    notation = " ".join(("stack", *read_cards(card).cards))
    if not name:
        return notation
    seat = _seat_named(name, names)
    return notation if seat == view.seat else f"{notation} on {seat}"


def _seat_named(name: str, names: Sequence[str]) -> int | str:
    """The seat of the player with this name, or else the text as it is, which may be a number."""
    return next((n for n, each in enumerate(names) if each.casefold() == name.casefold()), name)
