"""How a room, or its server, says no."""


class Refusal(Exception):
    """The Fluent message `refused-<code>`, given `details`, words it."""

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
