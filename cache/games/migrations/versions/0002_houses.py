"""Houses, their rulings, and the keys under which a ruling is found."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, String, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "houses",
        Column("id", String(22), primary_key=True),
        Column("token_hash", String(64), nullable=False),
        Column("request_key", String(64), index=True),
        Column("salt", String(32), nullable=False),
        Column("made_at", Double, nullable=False),
        Column("played_at", Double, nullable=False),
    )
    op.create_table(
        "rulings",
        Column("id", String(22), primary_key=True),
        Column("house_id", String(22), ForeignKey("houses.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("name", Text, nullable=False),
        Column("made_at", Double, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "ruling_keys",
        Column("house_id", String(22), primary_key=True),
        Column("key", Text, primary_key=True),
        Column("ruling_id", String(22), ForeignKey("rulings.id", ondelete="CASCADE"), primary_key=True, index=True),
    )
