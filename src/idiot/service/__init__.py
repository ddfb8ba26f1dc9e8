"""Everything that a room's server does, with no transport, database or thread.

A `Service` is handed a `Context`, and is then given requests and sockets by the server, by the
browser's worker or by the terminal.
"""

from idiot.service.clock import Clock
from idiot.service.context import Context, Options
from idiot.service.in_process import InProcessSocket
from idiot.service.memory_store import MemoryStore
from idiot.service.randomness import Randomness
from idiot.service.requests import Caller, Request, Response
from idiot.service.service import Service
from idiot.service.work import Searcher

__all__ = [
    "Caller", "Clock", "Context", "InProcessSocket", "MemoryStore", "Options", "Randomness",
    "Request", "Response", "Searcher", "Service",
]  # fmt: skip
