"""Reads the files of a data folder. Each may be plain, gzipped or absent."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

from ..reply import Json

NAMES = (
    "statements.tsv",
    "labels.tsv",
    "aliases.tsv",
    "pages.tsv",
    "entities.jsonl",
    "extracts.jsonl",
    "categories.tsv",
    "redirects.tsv",
    "disambiguations.tsv",
    "merged.tsv",
)


def find(folder: Path, name: str) -> Path | None:
    return next((path for path in (folder / name, folder / f"{name}.gz") if path.is_file()), None)


def lines(folder: Path, name: str) -> Iterator[str]:
    path = find(folder, name)
    if path is None:
        return
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="\n") as file:
        yield from (line.rstrip("\r\n") for line in file if line.strip())


def rows(folder: Path, name: str, *columns: str) -> Iterator[list[str]]:
    """The named columns of a TSV file. Cells that a row or the header lacks are empty."""
    source = lines(folder, name)
    header = next(source, "").split("\t")
    if header != [""] and columns[0] not in header:
        raise ValueError(f"{name} needs a header line with the columns {', '.join(columns)}")
    places = [header.index(column) if column in header else -1 for column in columns]
    for line in source:
        cells = line.split("\t")
        yield [cells[place] if 0 <= place < len(cells) else "" for place in places]


def objects(folder: Path, name: str) -> Iterator[Json]:
    return map(json.loads, lines(folder, name))
