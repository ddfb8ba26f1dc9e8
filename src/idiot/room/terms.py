"""The old name of `types`."""

from idiot.room.types import *  # noqa: F403
