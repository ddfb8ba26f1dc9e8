"""uvicorn's protocols, mended where one client could hold up the rest."""

from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from idiot.server.http.socket import ABORT

DISCARDED_BYTES_A_SECOND = 30_000_000


class SlowDiscardProtocol(HttpToolsProtocol):
    """The rest of a refused upload is read, or its sender might never see the refusal. uvicorn
    would read it as fast as it came, so here all such uploads share one pace."""

    _discarded_until = 0.0

    def on_body(self, body: bytes) -> None:
        if self.cycle.response_complete:
            start = max(self.loop.time(), self._discarded_until)
            SlowDiscardProtocol._discarded_until = start + len(body) / DISCARDED_BYTES_A_SECOND
            self.flow.pause_reading()
            self.loop.call_at(self._discarded_until, self.flow.resume_reading)
        super().on_body(body)


class AbortableProtocol(WebSocketsSansIOProtocol):
    """uvicorn closes a connection only once all is sent, which is never if nobody is reading."""

    async def run_asgi(self) -> None:
        cast(dict[str, Any], self.scope["extensions"])[ABORT] = self.transport.abort
        await super().run_asgi()

    def keepalive_timeout(self) -> None:
        self.transport.abort()
