"""The log of every game, on SQLite or PostgreSQL."""

from cache.games.database import Database
from cache.games.store import SqlGameStore

__all__ = ["Database", "SqlGameStore"]
