"""Copying the SQLite file of games out and back. A copy is of the whole database, whatever tables it has."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from cache.files import replacing
from cache.folder_lock import no_server_on
from cache.games.database import FILE_NAME
from cache.games.engines import WAIT_SECONDS
from cache.games.schema import REVISIONS
from verifier.errors import InvalidInputError, StorageError

# After a crash the latest moves are in one of these, and SQLite applies it to whichever file has the name.
_COMPANIONS = ("-wal", "-shm", "-journal")
_SQLITE_HEADER = b"SQLite format 3\0"


@dataclass(frozen=True)
class Restored:
    games: int
    kept: Path | None
    """Where the file that was replaced is now."""


def back_up(data_dir: Path, backup: Path) -> int:
    """Safe while servers play. Gives the number of games."""
    live = data_dir / FILE_NAME
    if not live.is_file():
        raise InvalidInputError(f"No game has been stored in {data_dir}. Is it the server's data folder?")
    if backup.exists() and not _may_be_overwritten(backup, live):
        raise InvalidInputError(f"{backup} is there already and is no earlier backup. Choose another name.")
    with replacing(backup) as scratch:
        try:
            return _copy(live, scratch)
        except InvalidInputError as error:
            raise StorageError(f"{error} No backup was written.") from error


def restore(data_dir: Path, backup: Path) -> Restored:
    live = data_dir / FILE_NAME
    if not backup.is_file():
        raise InvalidInputError(f"There is no file {backup}.")
    if live.exists() and backup.samefile(live):
        raise InvalidInputError(f"{backup} is the file in use, not a backup of it.")
    with no_server_on(data_dir), replacing(live) as scratch:
        games = _copy(backup, scratch)
        return Restored(games, _set_aside(live))


def _may_be_overwritten(path: Path, live: Path) -> bool:
    if not path.is_file() or path.samefile(live) or Path(f"{path}-wal").exists():
        return False
    try:
        with path.open("rb") as file:
            return file.read(len(_SQLITE_HEADER)) in (_SQLITE_HEADER, b"")
    except OSError:
        return False


def _copy(source: Path, target: Path) -> int:
    try:
        with _opened(source) as connection:
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            if not {"games", "alembic_version"} <= tables:
                raise InvalidInputError(f"{source} holds no games of this referee.")
            if connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0] not in REVISIONS:
                raise InvalidInputError(f"{source} comes from a newer version. Upgrade the referee.")
            if connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                raise InvalidInputError(f"{source} is damaged.")
            connection.execute("VACUUM INTO ?", [str(target.resolve())])
        with _opened(target) as connection:
            return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise InvalidInputError(f"{source} is damaged, or is no file of games.") from error
        raise StorageError(f"{source} cannot be copied: {error}. Nothing was changed.") from error


def _set_aside(live: Path) -> Path | None:
    if live.exists():
        _fold_in_the_latest_moves(live)
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (live.with_stem(f"games-replaced-{stamp}-{number}") for number in count(1))
    kept = next(name for name in names if not any(name.parent.glob(f"{name.name}*")))
    for ending in ("", *_COMPANIONS):
        if (part := Path(f"{live}{ending}")).exists():
            part.rename(f"{kept}{ending}")
    return kept if kept.exists() else None


def _fold_in_the_latest_moves(live: Path) -> None:
    """Makes the file whole by itself. A damaged one is kept as it is, with its companions."""
    try:
        with _opened(live, wait=0) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise StorageError(f"Another program has {live} open. Stop it first; nothing was changed.") from error


@contextmanager
def _opened(path: Path, wait: float = WAIT_SECONDS) -> Iterator[sqlite3.Connection]:
    uri = f"{path.resolve().as_uri()}?mode=rw"
    with closing(sqlite3.connect(uri, timeout=wait, isolation_level=None, uri=True)) as connection:
        yield connection
