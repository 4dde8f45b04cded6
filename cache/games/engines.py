"""Connecting to SQLite or PostgreSQL."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from verifier.errors import InvalidInputError, StorageError

WAIT_SECONDS = 10


def sqlite_engine(path: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        # The driver begins no transaction by itself, so a read takes no lock and a write can begin IMMEDIATE.
        connect_args={"isolation_level": None, "timeout": WAIT_SECONDS},
        pool_size=8,
        max_overflow=-1,
        pool_use_lifo=True,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def postgres_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    # The text may hold a password, so no message repeats it.
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise InvalidInputError("REFEREE_DATABASE_URL must look like postgresql://user:password@host/database.")
    return url.set(drivername="postgresql+psycopg", query={"connect_timeout": "5", **url.query})


def postgres_engine(url: URL) -> Engine:
    try:
        return create_engine(
            url,
            isolation_level="READ COMMITTED",
            pool_size=8,
            pool_timeout=WAIT_SECONDS,
            pool_pre_ping=True,
            hide_parameters=True,
        )
    except ImportError as error:
        raise StorageError('PostgreSQL needs the postgres extra: pip install ".[postgres]".') from error
