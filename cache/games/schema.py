"""The tables. A change here, or in the shape of an event, needs a migration and a new entry in REVISIONS."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

REVISIONS = ("0001",)
"""Oldest first."""

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(22), primary_key=True),
    Column("token_hash", String(64), nullable=False),
    Column("version", Integer, nullable=False),
    Column("changed_at", Double, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("body", Text, nullable=False),
)

receipts = Table(
    "receipts",
    metadata,
    Column("key_hash", String(64), primary_key=True),
    Column("body_hash", String(64), nullable=False),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("salt", String(32), nullable=False),
    Column("expires_at", Double, index=True),
)
