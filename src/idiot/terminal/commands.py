"""Every command that can be typed besides a move, and which of them are available now.

To add a command, put its function and entry in `game_commands.py` or `room_commands.py`, its word
in `phrases.WORDS`, and its spellings and help in terminal.ftl.
"""

from collections.abc import Iterator, Mapping

from idiot.engine.rules import can_aim, jokers_take_ranks
from idiot.terminal import lookups
from idiot.terminal.command import Command, always
from idiot.terminal.game_commands import GAME_COMMANDS
from idiot.terminal.phrases import word_for
from idiot.terminal.room_commands import ROOM_COMMANDS
from idiot.terminal.session import Session
from idiot.terminal.typed_moves import write_move


def available_words(session: Session) -> list[str]:
    """The words of the moves and commands that are available now."""
    view = session.room.decision
    moves = [move.kind for move in view.moves] if view else []
    offered = _offered(session, COMMANDS)
    return [*dict.fromkeys(moves), *["all"] * ("play" in moves), *offered, "quit"]


def completions(session: Session, typed: str) -> Iterator[str]:
    words, room = session.output.words, session.room
    if view := room.decision:
        yield from (write_move(words, move, room.names) for move in view.moves)
    for word, command in COMMANDS.items():
        if command.offered(session):
            yield word_for(words, word)
            arguments = command.arguments(session) if " " in typed else []
            yield from (f"{word_for(words, word)} {each}" for each in arguments)
    yield word_for(words, "quit")


async def _help(session: Session, rest: str) -> None:
    """Show the help. In an online room it has two pages, so that each fits 24 lines."""
    room, rules, topics = session.room, session.room.rules, []
    if room.playing and room.seats:
        allowed = {
            "cards": True, "several": True, "pickup": True, "flip": rules.stacks,
            "swap": rules.swap and rules.stacks, "stack": rules.stack_face_up,
            "pass": rules.opening == "call" or rules.drawn_match,
            "call": rules.two == "declare", "try": rules.try_stock,
            "joker": rules.jokers and jokers_take_ranks(rules), "seat": can_aim(rules),
        }  # fmt: skip
        topics = [topic for topic, applies in allowed.items() if applies]
    of_game, of_room = (_offered(session, group) for group in (GAME_COMMANDS, ROOM_COMMANDS))
    if session.local:
        topics += [*of_game, *of_room, "quit"]
    elif rest:
        topics = of_room
    elif room.playing and room.seats:
        topics += [*of_game, "more", "step-away"]
    else:
        first = [word for word in of_room if word in ("bot", "start", "allow", "refuse", "cancel")]
        topics += [*of_game, *first, *["more"] * (first != of_room), "step-away"]
    lookups.show_help(session.output, topics)


def _offered(session: Session, group: Mapping[str, Command]) -> list[str]:
    return [word for word, command in group.items() if command.offered(session)]


COMMANDS = {"help": Command(_help, always), **GAME_COMMANDS, **ROOM_COMMANDS}
