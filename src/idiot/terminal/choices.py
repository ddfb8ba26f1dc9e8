"""Shows a player what they must decide, and what they may type."""

from collections.abc import Sequence

from idiot.bots.simple import lowest_move
from idiot.engine import RANK_NAMES, Move, View, warnings
from idiot.engine.refusals import TAKE_FACE_UP
from idiot.locales import Words
from idiot.terminal.output import Output
from idiot.terminal.table_view import may_jump_in
from idiot.terminal.typed_moves import write_move

_MOST_LISTED_IN_FULL = 10


def offer(output: Output, view: View, names: Sequence[str]) -> None:
    words, moves = output.words, [move for move in view.moves if not move.stand_ins]
    plays = [move for move in moves if move.kind == "play"]
    for code, args in dict(warnings(view).values()).items():
        output.say(f"warning-{code}", "bold yellow", **args)
    if question := _question(words, view):
        output.show(output.text(question))
    if view.phase == "swap":
        if stacks := [write_move(words, move, names) for move in moves if move.kind == "stack"]:
            _list(output, "terminal-ask.stack", stacks)
        return
    if view.phase == "aim":
        listed = [write_move(words, move, names) for move in moves]
    elif view.phase == "declare":
        listed = [RANK_NAMES[move.rank] for move in moves if move.rank]
    elif len(plays) > _MOST_LISTED_IN_FULL:
        most = {RANK_NAMES[move.cards[0].rank]: len(move.cards) for move in plays}
        listed = [f"{rank}x{count}" if count > 1 else rank for rank, count in most.items()]
        listed += [_listed(words, view, move) for move in moves if move.kind != "play"]
        singly = [RANK_NAMES[move.cards[0].rank] for move in plays if len(move.cards) == 1]
        if singly and most[rank := max(singly, key=most.__getitem__)] > 1:
            output.say("terminal-ask.fewer", "dim", card=rank, count=most[rank])
    else:
        listed = [_listed(words, view, move) for move in moves]
    _list(output, "terminal-ask.moves", [*_joker_examples(output, view), *listed])


def _joker_examples(output: Output, view: View) -> list[str]:
    """Say what a joker can stand for, and give one play of each kind in place of them all."""
    alone = [move for move in view.moves if move.stand_ins == len(move.cards) == 1]
    mixed = [move for move in view.moves if 0 < move.stand_ins < len(move.cards)]
    if alone:
        ranks = ", ".join(RANK_NAMES[move.played_rank] for move in alone)
        output.say("terminal-ask.joker", ranks=ranks)
    return [write_move(output.words, move) for move in (*alone[-1:], *mixed[:1])]


def _question(words: Words, view: View) -> str:
    first = view.moves[0]
    rank = RANK_NAMES[view.calling or first.played_rank] if first.cards else ""
    if may_jump_in(view):
        return words("terminal-ask.jump", rank=rank)
    if view.phase == "swap":
        if (example := lowest_move(view)).kind == "swap":
            return words("terminal-ask.swap", example=write_move(words, example))
        return words("terminal-ask.ready")
    if view.phase == "cover":
        return words("refused-must_cover", rank=RANK_NAMES[view.ranked_pile[-1].rank])
    if view.phase == "add":
        return words("terminal-ask.add", rank=rank)
    if view.phase == "declare":
        return words("terminal-ask.call-joker" if view.joker_waits else "refused-must_declare")
    if view.aim:
        return words(f"terminal-ask.{view.aim}")
    if len(view.moves) == 1:
        return words("terminal-ask.only")
    if view.phase == "opening":
        return words("terminal-ask.open", rank=rank)
    if joined := [m for m in view.moves if m.kind == "play" and len(m.cards) > len(view.hand) > 0]:
        return words("terminal-ask.join", rank=RANK_NAMES[joined[0].cards[-1].rank])
    if any(move.kind == "pickup" and move.cards for move in view.moves):
        return words(f"refused-{TAKE_FACE_UP[view.rules.pickup_takes_face_up]}")
    return ""


def _listed(words: Words, view: View, move: Move) -> str:
    if move.kind == "pickup":
        count = len(view.pile) + len(move.cards)
        return words("terminal-listed.pickup", move=write_move(words, move), count=count)
    if move.kind == "try":
        return words("terminal-listed.try", move=write_move(words, move))
    return write_move(words, move)


def _list(output: Output, message: str, listed: Sequence[str]) -> None:
    heading = output.message(message)
    if output.plain:
        output.show(heading + output.text(" " + "; ".join(listed)))
        return
    keys = [
        output.text(f" {move} ", "bold reverse") if output.colour else output.text(f"[{move}]")
        for move in listed
    ]
    for row in output.rows([heading, *keys], output.width):
        output.show(row)
