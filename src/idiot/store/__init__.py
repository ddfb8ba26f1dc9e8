"""Rooms in SQLite or PostgreSQL. The store keeps bytes, and knows nothing of the game."""

from idiot.store.database import CannotOpen, Unavailable
from idiot.store.rooms import Company, LogRow, Saved, Store
from idiot.store.signals import Signal

__all__ = ["CannotOpen", "Company", "LogRow", "Saved", "Signal", "Store", "Unavailable"]
