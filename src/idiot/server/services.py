"""What all the rooms of a process share."""

from typing import NamedTuple

from idiot.server.chance import Chance
from idiot.server.config import Config
from idiot.server.thinking import Thinking
from idiot.store import Store


class Services(NamedTuple):
    config: Config
    store: Store
    thinking: Thinking
    chance: Chance
