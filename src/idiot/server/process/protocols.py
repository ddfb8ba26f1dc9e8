"""uvicorn's protocols, changed so that one client cannot hold up the rest."""

from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from idiot.server.http.socket import ABORT

DISCARDED_BYTES_A_SECOND = 30_000_000


class SlowDiscardProtocol(HttpToolsProtocol):
    """Discards the rest of refused uploads, at one shared and limited rate. They must be read, or
    their senders might never see the refusal, and uvicorn would read them at full speed."""

    _discarded_until = 0.0

    def on_body(self, body: bytes) -> None:
        if self.cycle.response_complete:
            start = max(self.loop.time(), self._discarded_until)
            SlowDiscardProtocol._discarded_until = start + len(body) / DISCARDED_BYTES_A_SECOND
            self.flow.pause_reading()
            self.loop.call_at(self._discarded_until, self.flow.resume_reading)
        super().on_body(body)


class AbortableProtocol(WebSocketsSansIOProtocol):
    """Can abort a socket. uvicorn first sends all that is queued, which a client may never read."""

    async def run_asgi(self) -> None:
        cast(dict[str, Any], self.scope["extensions"])[ABORT] = self.transport.abort
        await super().run_asgi()

    def keepalive_timeout(self) -> None:
        self.transport.abort()
