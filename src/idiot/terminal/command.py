"""What a typed command is. `commands.py` gathers them all."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from idiot.room import commands
from idiot.terminal.session import Session

Handler = Callable[[Session, str], Awaitable[object]]


class Command(NamedTuple):
    run: Handler
    """The handler, which is given the rest of the line. It may raise `Refusal`."""
    offered: Callable[[Session], object]
    """Whether it can be done now, and so belongs in the help, suggestions and completions."""
    explains: bool = False
    """True to run it even when it is not offered, because its refusal says why not."""
    arguments: Callable[[Session], list[str]] = lambda _: []
    """The arguments that completion offers."""


def sending(kind: type[commands.Command], **fields: object) -> Handler:
    return lambda session, _rest: session.send(kind, **fields)


def always(_session: Session) -> bool:
    return True
