"""Keeps built data in the user's cache folder, under a hash of the data and of the code that builds it."""

import gc
import hashlib
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import platformdirs
import pyoxigraph

from . import database, entities, files, rdf

_HERE = Path(__file__).parent
SAMPLE = _HERE.parent / "sample"


def prepare(folder: Path) -> Path:
    """The folder that holds `rdf/` and `api.sqlite` for this data, built now if need be."""
    root = Path(os.environ.get("STANDIN_CACHE_DIR") or platformdirs.user_cache_dir("wikimedia-standin"))
    built = root / _fingerprint(folder)
    if not built.is_dir():
        root.mkdir(parents=True, exist_ok=True)
        with _lock(built.with_suffix(".lock")):
            if not built.is_dir():
                _build(folder, built)
    return built


def _fingerprint(folder: Path) -> str:
    data = [path for name in files.NAMES if (path := files.find(folder, name))]
    if not data:
        raise ValueError(f"no data in {folder}: expected some of {', '.join(files.NAMES)}, plain or .gz")
    digest = hashlib.sha256(pyoxigraph.__version__.encode())
    for path in (*data, *sorted(_HERE.glob("*.py")), _HERE.parent / "text.py"):
        with path.open("rb") as file:
            digest.update(path.name.encode() + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:20]


@contextmanager
def _lock(path: Path) -> Iterator[None]:
    """Wait for any other builder. SQLite's lock works on every platform and dies with its process."""
    with closing(sqlite3.connect(path, timeout=3600, isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


def _build(folder: Path, built: Path) -> None:
    for abandoned in built.parent.glob(f"{built.name}.building-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=f"{built.name}.building-", dir=built.parent) as scratch:
        result, turtle = Path(scratch, "result"), Path(scratch, "data.ttl")
        result.mkdir()
        with _without_gc():
            records, merged = entities.read(folder)
            database.build(result / "api.sqlite", folder, records, merged)
            with turtle.open("w", encoding="utf-8") as file:
                file.writelines(rdf.turtle(records, merged))
            del records
        store = pyoxigraph.Store(result / "rdf")
        store.bulk_load(path=turtle, format=pyoxigraph.RdfFormat.TURTLE, lenient=True)
        store.optimize()
        del store  # closes it
        result.rename(built)


@contextmanager
def _without_gc() -> Iterator[None]:
    """Millions of small objects without cycles only slow the collector down."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
