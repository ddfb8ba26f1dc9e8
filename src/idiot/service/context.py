"""The dependencies and options that a service is given."""

from collections.abc import Callable
from dataclasses import dataclass, field

from idiot.game.say import Say
from idiot.service.clock import Clock
from idiot.service.metrics import Metrics
from idiot.service.peers import Peers
from idiot.service.randomness import Randomness
from idiot.service.store import Store
from idiot.service.work import Searcher, Work


@dataclass(frozen=True, kw_only=True)
class Options:
    # Every pause before a bot's move or a forced pass is multiplied by this.
    bot_delay: float = 1.0
    rooms_per_hour: int = 120
    # Seconds after the owner has gone before the others may deal.
    host_grace: float = 30
    # Days for which an unused room is kept. With None, one that has had a game is kept for ever.
    idle_days: float | None = None
    # Seconds to sleep after each step of a job. A move needs many turns of the event loop and of
    # the store's thread, and without the sleep each of those turns would wait for a step.
    rest: float = 0
    # True on a phone, which cannot tell guests who have gone from guests whom it cannot reach.
    on_a_phone: bool = False


@dataclass
class Context:
    store: Store
    searcher: Searcher
    words: Callable[[str], Say]
    """Returns the translator that best matches a language tag or an Accept-Language header."""
    options: Options = field(default_factory=Options)
    clock: Clock = field(default_factory=Clock)
    randomness: Randomness = field(default_factory=Randomness)
    peers: Peers = field(default_factory=Peers)
    metrics: Metrics = field(default_factory=Metrics)

    def __post_init__(self) -> None:
        self.work = Work(self.searcher, self.options.rest)
