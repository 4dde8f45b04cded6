"""Opening the games' database, and its transactions. Nothing is touched before the first use."""

import logging
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import Connection, Engine, func, inspect, select
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from cache.files import private_folder
from cache.games.engines import WAIT_SECONDS, postgres_engine, postgres_url, sqlite_engine
from cache.games.schema import REVISIONS
from verifier.errors import StorageError

FILE_NAME = "games.sqlite3"

_DAMAGED = "is damaged and was left as it is. Restore a backup with `games restore`, or move it away to start afresh"
_FULL = "cannot be written because the disk is full. Nothing was changed; free some space and try again"
_LOCKED = "is locked by another program. Nothing was changed; try again"
_SQLITE_CAUSES = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "cannot be read or written: the disk is full or failing. Free some space and try again",
    sqlite3.SQLITE_BUSY: _LOCKED,
}
_POSTGRES_CAUSES = {"53100": _FULL, "55P03": _LOCKED, "XX001": _DAMAGED}

_log = logging.getLogger(__name__)


class Database:
    def __init__(self, data_dir: Path, url: str | None = None) -> None:
        self._path = data_dir / FILE_NAME
        self._url = postgres_url(url) if url else None
        self._name = "The games' database" if url else f"The game file {FILE_NAME} in the data folder"
        self._engine: Engine | None = None
        self._opening = threading.Lock()
        self._writer = threading.Lock()

    def open(self) -> Engine:
        """Connect, and bring the tables up to date. A failure is tried again at the next use."""
        with self._opening, self._explained():
            if self._engine is None:
                engine = postgres_engine(self._url) if self._url else sqlite_engine(self._path)
                prepare = self._prepare_postgres if self._url else self._prepare_sqlite
                try:
                    prepare(engine)
                except BaseException:
                    engine.dispose()
                    raise
                self._engine = engine
            return self._engine

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._explained(), (self._engine or self.open()).connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        engine = self._engine or self.open()
        if self._url:
            with self._explained(), engine.begin() as connection:
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{WAIT_SECONDS}s'")
                yield connection
            return
        # SQLite's own waiting sleeps and polls, so this process's writers queue on a lock.
        if not self._writer.acquire(timeout=WAIT_SECONDS):
            raise StorageError(f"{self._name} {_LOCKED}.")
        try:
            with self._explained(), engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        finally:
            self._writer.release()

    def first_row(self, sql: str, value: str) -> Sequence[Any] | None:
        """For the query of every poll, which has one `?`. It goes straight to the driver, at a quarter of the cost."""
        engine = self._engine or self.open()
        if self._url:
            with self.reading() as connection:
                return connection.exec_driver_sql(sql.replace("?", "%s"), (value,)).first()
        with self._explained(), closing(engine.raw_connection()) as driver:
            cursor = driver.cursor()
            cursor.execute(sql, (value,))
            return next(iter(cursor.fetchall()), None)

    def take_turn(self, connection: Connection, number: int) -> None:
        """Until this transaction ends, others that ask for the same number wait. On SQLite all writers do."""
        if self._url:
            connection.execute(select(func.pg_advisory_xact_lock(number)))

    def _prepare_postgres(self, engine: Engine) -> None:
        with engine.begin() as connection:
            self.take_turn(connection, 0)
            if self._revision(connection) != REVISIONS[-1]:
                _migrate(connection)

    def _prepare_sqlite(self, engine: Engine) -> None:
        private_folder(self._path.parent)
        # Switching to WAL fails at once, without waiting, when two processes try it together.
        with FileLock(f"{self._path}.lock", timeout=6 * WAIT_SECONDS), engine.begin() as connection:
            revision = self._revision(connection)
            foreign = revision is None and inspect(connection).get_table_names()
            if foreign or connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise StorageError(f"{self._name} {_DAMAGED}.")
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
            if revision != REVISIONS[-1]:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                _migrate(connection)

    def _revision(self, connection: Connection) -> str | None:
        if not inspect(connection).has_table("alembic_version"):
            return None
        revision: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        if revision not in (None, *REVISIONS):
            raise StorageError(f"{self._name} comes from a newer version and was left as it is. Upgrade the referee.")
        return revision

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            raise StorageError(f"{self._name} {_cause(error.orig)}.") from error
        except sqlite3.Error as error:
            raise StorageError(f"{self._name} {_cause(error)}.") from error
        except SQLAlchemyError as error:
            raise StorageError(f"{self._name} is too busy or cannot be used. Try again.") from error
        except OSError as error:
            raise StorageError(f"{self._name} cannot be opened: {error.strerror or 'it is locked'}.") from error


def _cause(error: BaseException | None) -> str:
    if isinstance(error, sqlite3.Error):
        return _SQLITE_CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, f"cannot be used: {error}")
    # PostgreSQL's own words name hosts and users, which is not for players to read.
    _log.error("PostgreSQL: %r", str(error).partition("\n")[0])
    return _POSTGRES_CAUSES.get(getattr(error, "sqlstate", ""), "cannot be reached or used; the referee's log says why")


def _migrate(connection: Connection) -> None:
    # Importing Alembic takes longer than all the rest of opening.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
