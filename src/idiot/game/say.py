"""How code that needs sentences gets them, without choosing an implementation of Fluent."""

from typing import Protocol


class Say(Protocol):
    """One language's messages. `idiot.locales.Words` is one, and the page's Fluent is another."""

    def __call__(self, message: str, /, **args: object) -> str: ...
