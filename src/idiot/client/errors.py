"""The two ways in which a request fails."""

from collections.abc import Mapping
from typing import Any


class Refusal(Exception):
    """The server refused. Its text is the Fluent message `refused-<code>`, given `details`."""

    def __init__(self, code: str, message: str = "", details: Mapping[str, Any] | None = None):
        super().__init__(message or code)
        self.code = code
        self.details = dict(details or {})


class Unreachable(Exception):
    """No Idiot server answered at `url`."""

    def __init__(self, url: str, cause: str) -> None:
        super().__init__(f"No Idiot server answered at {url}: {cause}")
        self.url = url
        self.cause = cause
