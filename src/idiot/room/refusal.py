"""The exception by which a room or its server refuses a request."""


class Refusal(Exception):
    """Its text is the Fluent message `refused-<code>`, with `details` as the arguments."""

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
