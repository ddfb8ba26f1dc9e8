"""All that a service is handed."""

from collections.abc import Callable
from dataclasses import dataclass, field

from idiot.game.say import Say
from idiot.service.chance import Chance
from idiot.service.clock import Clock
from idiot.service.metrics import Metrics
from idiot.service.peers import Peers
from idiot.service.store import Store
from idiot.service.work import Searcher, Work


@dataclass(frozen=True, kw_only=True)
class Options:
    # Multiplies every pause before a bot's move or a forced pass.
    bot_delay: float = 1.0
    rooms_per_hour: int = 120
    # Seconds for which an absent host stays host.
    host_grace: float = 30
    # How long an unused room is kept. None is for good.
    idle_days: float | None = None
    # Seconds of rest after each step of long work. A move needs many turns of the event loop and of
    # the store's thread, and without a rest would wait for a step at each.
    rest: float = 0


@dataclass
class Context:
    store: Store
    searcher: Searcher
    words: Callable[[str], Say]
    """Given a language tag or an Accept-Language header, the nearest language that there is."""
    options: Options = field(default_factory=Options)
    clock: Clock = field(default_factory=Clock)
    chance: Chance = field(default_factory=Chance)
    peers: Peers = field(default_factory=Peers)
    metrics: Metrics = field(default_factory=Metrics)

    def __post_init__(self) -> None:
        self.work = Work(self.searcher, self.options.rest)
