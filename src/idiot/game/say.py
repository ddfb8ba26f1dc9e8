"""The interface to translated sentences, so that callers need no particular Fluent library."""

from typing import Protocol


class Say(Protocol):
    """One language's messages. `idiot.locales.Words` is one, and the page's Fluent is another."""

    def __call__(self, message: str, /, **args: object) -> str: ...
