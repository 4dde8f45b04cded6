"""Games, their events, and the receipts of repeatable writes."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        Column("id", String(22), primary_key=True),
        Column("token_hash", String(64), nullable=False),
        Column("version", Integer, nullable=False),
        Column("changed_at", Double, nullable=False),
    )
    op.create_table(
        "events",
        Column("game_id", String(22), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "receipts",
        Column("key_hash", String(64), primary_key=True),
        Column("body_hash", String(64), nullable=False),
        Column("game_id", String(22), ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("version", Integer, nullable=False),
        Column("salt", String(32), nullable=False),
        Column("expires_at", Double, index=True),
    )
