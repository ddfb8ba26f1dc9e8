"""Bots, and the coach. A bot is anything with `choose(view)`: it gets a view and nothing else."""

from idiot.bots.built_in import NAMES, Bot, make
from idiot.bots.coach import Choice, Hint, Mistake, Outlook, Review, hint, review
from idiot.bots.expert import warm_up
from idiot.bots.outside import BotError, load

__all__ = [
    "NAMES", "Bot", "BotError", "Choice", "Hint", "Mistake", "Outlook", "Review",
    "hint", "load", "make", "review", "warm_up",
]  # fmt: skip
