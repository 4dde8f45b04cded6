"""The tables. A change here, or in the shape of an event, needs a migration and a new entry in REVISIONS."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

REVISIONS = ("0001", "0002")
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

houses = Table(
    "houses",
    metadata,
    Column("id", String(22), primary_key=True),
    Column("token_hash", String(64), nullable=False),
    Column("request_key", String(64), index=True),
    Column("salt", String(32), nullable=False),
    Column("made_at", Double, nullable=False),
    Column("played_at", Double, nullable=False),
)

rulings = Table(
    "rulings",
    metadata,
    Column("id", String(22), primary_key=True),
    Column("house_id", ForeignKey("houses.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("body", Text, nullable=False),
)

ruling_keys = Table(
    "ruling_keys",
    metadata,
    Column("house_id", String(22), primary_key=True),
    Column("key", Text, primary_key=True),
    Column("ruling_id", ForeignKey("rulings.id", ondelete="CASCADE"), primary_key=True, index=True),
)
