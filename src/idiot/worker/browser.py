"""The JavaScript object that `web/src/connection/worker/python.worker.ts` gives the worker."""

from collections.abc import Awaitable
from typing import Protocol


class JsBytes(Protocol):
    """A Uint8Array."""

    def to_bytes(self) -> bytes: ...


class Browser(Protocol):
    """Structured values are passed as JSON, so that neither side must free the other's objects."""

    def post(self, message: str) -> None:
        """Send the page a `FromWorker` of `web/src/connection/worker/messages.ts`."""

    def database(self, operation: str, arguments: str) -> Awaitable[str]:
        """Run one transaction of the worker's `database.ts`. Raises whatever IndexedDB does."""

    def search(self, request: bytes) -> Awaitable[JsBytes]:
        """One call of the kernel, in a worker of its own."""

    def say(self, language: str, message: str, arguments: str) -> str:
        """A sentence from the page's own Fluent, in the nearest language that there is."""
