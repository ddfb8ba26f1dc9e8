"""Other processes that serve the same rooms. This one has none; the server's may."""

from typing import NamedTuple


class Connected(NamedTuple):
    """Who has a socket open in a room."""

    devices: frozenset[str] = frozenset()
    watchers: int = 0


class Peers:
    def report(self, code: str, here: Connected) -> None:
        """Tell them who is connected through this process."""

    async def connected(self, code: str) -> Connected:
        """Who is connected through them."""
        return Connected()

    async def lease(self, code: str, version: int) -> bool:
        """Claim the work that is due at this version. False if one of them has."""
        return True

    async def relay(self, code: str, message: str) -> None:
        """Have them send this to everyone in the room."""
