"""Other processes that serve the same rooms. The default has none, and a server overrides it."""

from typing import NamedTuple


class Connected(NamedTuple):
    """Who has a socket open in a room."""

    devices: frozenset[str] = frozenset()
    watchers: int = 0


class Peers:
    def report(self, code: str, here: Connected) -> None:
        """Tell the other processes who is connected through this one."""

    async def connected(self, code: str) -> Connected:
        """Who is connected through the other processes."""
        return Connected()

    async def lease(self, code: str, version: int) -> bool:
        """Claim the duty that is due at this version. False if another process has claimed it."""
        return True

    async def relay(self, code: str, message: str) -> None:
        """Have the other processes send this message to everyone in the room."""
