"""Rooms in SQLite or PostgreSQL. The store keeps bytes, and knows nothing of the game."""

from idiot.store.database import CannotOpen, sqlite_url
from idiot.store.rooms import SqlStore
from idiot.store.signals import Signal

__all__ = ["CannotOpen", "Signal", "SqlStore", "sqlite_url"]
