"""One request's read-only view of the SQLite file."""

import json
import sqlite3
import zlib
from dataclasses import dataclass
from typing import Any

from ..load.articles import Section
from ..load.statements import with_triples
from ..reply import Json
from .render import HOSTS

# The data has no revisions, so every page carries these unless its entity says otherwise.
TIMESTAMP = "2026-01-01T00:00:00Z"
REVISION = 1

Row = sqlite3.Row


@dataclass(frozen=True)
class Wiki:
    name: str
    db: sqlite3.Connection

    @property
    def host(self) -> str:
        return HOSTS[self.name]

    def rows(self, sql: str, *values: object) -> list[Row]:
        """Run SQL in which `{wiki}` stands for this wiki's name."""
        return self.db.execute(sql.format(wiki=self.name), values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def page(self, column: str, value: object) -> Row | None:
        return next(iter(self.rows(f"SELECT * FROM {{wiki}}_page WHERE {column} = ?", value)), None)

    def sections(self, pageid: int) -> list[Section]:
        packed = self.name == "wikipedia" and self.value("SELECT sections FROM article WHERE pageid = ?", pageid)
        return json.loads(zlib.decompress(packed)) if packed else [(0, "", "")]

    def entity(self, entity_id: str) -> Json | None:
        packed = self.value("SELECT record FROM entity WHERE id = ?", entity_id)
        return with_triples(*json.loads(zlib.decompress(packed))) if packed else None
