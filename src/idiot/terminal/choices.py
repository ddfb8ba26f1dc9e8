"""Putting a decision to a player: what it is, and what they may type."""

from collections.abc import Sequence

from idiot.engine import RANK_NAMES, Move, View
from idiot.locales import Words
from idiot.terminal.orders import word_for
from idiot.terminal.scene import may_jump_in
from idiot.terminal.screen import Screen

_MOST_LISTED_IN_FULL = 10


def typed(words: Words, move: Move) -> str:
    """The short way to type `move`: in the player's language, and without suits."""
    ranks = [RANK_NAMES[card.rank] for card in move.cards]
    if move.kind == "play":
        return " ".join(ranks) if len(ranks) <= 3 else f"{ranks[0]}x{len(ranks)}"
    return " ".join([word_for(words, move.kind), *(ranks or str(move).split()[1:])])


def offer(screen: Screen, view: View) -> None:
    words, moves = screen.words, list(view.moves)
    plays = [move for move in moves if move.kind == "play"]
    if question := _question(words, view):
        screen.show(screen.text(question))
    if view.phase == "swap":
        return
    if view.phase == "declare":
        listed = [RANK_NAMES[move.rank] for move in moves if move.rank]
    elif len(plays) > _MOST_LISTED_IN_FULL:
        most = {RANK_NAMES[move.cards[0].rank]: len(move.cards) for move in plays}
        listed = [f"{rank}x{count}" if count > 1 else rank for rank, count in most.items()]
        listed += [_listed(words, view, move) for move in moves if move.kind != "play"]
        rank = max(most, key=most.__getitem__)
        if most[rank] > 1:
            screen.say("terminal-ask.fewer", "dim", card=rank, count=most[rank])
    else:
        listed = [_listed(words, view, move) for move in moves]
    _list(screen, listed)


def _question(words: Words, view: View) -> str:
    first = view.moves[0]
    rank = RANK_NAMES[first.cards[0].rank] if first.cards else ""
    if may_jump_in(view):
        return words("terminal-ask.jump", rank=rank)
    if view.phase == "swap":
        swaps = (move for move in view.moves if len({card.rank for card in move.cards}) == 2)
        return words("terminal-ask.swap", example=typed(words, next(swaps, first)))
    if view.phase == "cover":
        return words("refused-must_cover", rank=RANK_NAMES[view.pile[-1].rank])
    if view.phase == "add":
        return words("terminal-ask.add", rank=rank)
    if view.phase == "declare":
        return words("refused-must_declare")
    if len(view.moves) == 1:
        return words("terminal-ask.only")
    if view.phase == "opening":
        return words("terminal-ask.open", rank=rank)
    if any(move.kind == "play" and len(move.cards) > len(view.hand) > 0 for move in view.moves):
        return words("terminal-ask.join", rank=rank)
    if any(move.kind == "pickup" and move.cards for move in view.moves):
        return words("refused-take_face_up")
    return ""


def _listed(words: Words, view: View, move: Move) -> str:
    if move.kind == "pickup":
        count = len(view.pile) + len(move.cards)
        return words("terminal-listed.pickup", move=typed(words, move), count=count)
    if move.kind == "try":
        return words("terminal-listed.try", move=typed(words, move))
    return typed(words, move)


def _list(screen: Screen, listed: Sequence[str]) -> None:
    heading = screen.message("terminal-ask.moves")
    if screen.plain:
        screen.show(heading + screen.text(" " + "; ".join(listed)))
        return
    keys = [
        screen.text(f" {move} ", "bold reverse") if screen.colour else screen.text(f"[{move}]")
        for move in listed
    ]
    for row in screen.rows([heading, *keys], screen.width):
        screen.show(row)
