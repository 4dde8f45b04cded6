"""Cards from a spreadsheet: a row per card under `deck` and `text`, or a column per deck."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from rapidfuzz import fuzz

from verifier.cards.deck_files.entries import THE_DECKS, Entry, Faults, deck_named, quoted
from verifier.text import fold, tidy
from verifier.verdicts import DECKS

_DELIMITERS = ",;\t|"
_ROWS_ABOVE_THE_HEADER = 50
_NEARLY = 70
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_COLUMNS = {
    "deck": "deck", "deck name": "deck", "category": "deck",
    "text": "text", "card": "text", "card text": "text",
    "id": "id", "card id": "id",
    "counts": "counts",
}  # fmt: skip
_ERROR_CELL = re.compile(r"#(?:NAME\?|REF!|VALUE!|N/A|DIV/0!|NUM!|NULL!|ERROR!)")

_Rows = Iterator[tuple[int, list[str]]]


def csv_entries(text: str, faults: Faults) -> Iterator[Entry]:
    # A spreadsheet shows no row for this line, so it is not counted.
    if stated := _SEPARATOR_LINE.match(text):
        text = text[stated.end() :]
    for delimiter in stated[1] if stated else sorted(_DELIMITERS, key=lambda sign: -text.count(sign)):
        start = _header_row(text, delimiter)
        if start is None:
            continue
        rows = _rows(text, delimiter, faults)
        number, header = next(row for row in rows if row[0] == start)
        names = [_COLUMNS.get(fold(cell)) or deck_named(cell) for cell in header]
        for name in {name for name in names if name and names.count(name) > 1}:
            faults.add(f"row {number}", f"the column “{name}” is there twice")
        if "deck" in names and "text" not in names and "id" not in names:
            faults.refuse(f"the header in row {number} has no column “text”")
        body = _without_strays(rows, header, delimiter, faults)
        yield from _by_row(body, names, faults) if "deck" in names else _by_column(body, number, header, faults)
        return
    if text.strip():
        faults.refuse(f"no row is a header with the columns “deck” and “text”, or with one for each deck ({THE_DECKS})")


def _header_row(text: str, delimiter: str) -> int | None:
    """A title may be a deck's name, so a header of `deck` and `text` wins, and then the one with the most decks."""
    best, most = None, 0
    lines = (line for line in enumerate(io.StringIO(text), start=1) if line[1].strip(f"{_DELIMITERS} \n"))
    for number, line in islice(lines, _ROWS_ABOVE_THE_HEADER):
        cells = next(csv.reader([line[:2000]], delimiter=delimiter, skipinitialspace=delimiter != "\t"), [])
        columns = {_COLUMNS.get(fold(cell)) for cell in cells}
        if {"deck", "text"} <= columns or ("deck" in columns and sum(map(bool, cells)) > 1):
            return number
        filled = [cell for cell in cells if fold(cell) not in ("", "no", "number")]
        decks = sum(deck_named(cell) is not None for cell in filled)
        # "activity,Chef" is a row of a table without a header, and not a header with a column of remarks.
        if decks > most and (decks > 1 or len(filled) == 1) and not any(_is_joined(cell) for cell in filled):
            best, most = number, decks
    return best


def _is_joined(cell: str) -> bool:
    return any(sign in cell for sign in _DELIMITERS)


def _rows(text: str, delimiter: str, faults: Faults) -> _Rows:
    """Numbered by the line on which each starts, which is a spreadsheet's row unless a cell has line breaks."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    number = 1
    try:
        for cells in reader:
            if any(cell.count("\n") > 1 and delimiter in cell for cell in cells) or _is_unclosed(cells, text):
                faults.add(f"row {number}", "a quotation mark is opened and not closed")
            elif any(tidied := [tidy(cell) for cell in cells]):
                yield number, tidied
            number = reader.line_num + 1
    except csv.Error as error:
        faults.add(f"row {number}", f"it is not CSV ({error}); is a quotation mark not closed?")
        faults.raise_any()


def _is_unclosed(cells: list[str], text: str) -> bool:
    return bool(cells) and "\n" in cells[-1] and text.endswith(f'"{cells[-1]}')


def _without_strays(rows: _Rows, header: list[str], delimiter: str, faults: Faults) -> _Rows:
    for number, cells in rows:
        is_comment = cells[0].startswith("# ")
        if is_comment or list(map(fold, cells)) == list(map(fold, header)):
            continue
        if errors := list(filter(_ERROR_CELL.fullmatch, cells)):
            faults.add(f"row {number}", f"{errors[0]} is a spreadsheet's error, not a card")
        elif any(cells[len(header) :]):
            cause = f"it has more cells than the header; put a text that has “{delimiter}” in quotation marks"
            faults.add(f"row {number}", cause)
        else:
            yield number, cells


def _by_row(rows: _Rows, names: list[str | None], faults: Faults) -> Iterator[Entry]:
    for number, cells in rows:
        fields = {name: cell for name, cell in zip(names, cells, strict=False) if name in _COLUMNS and name and cell}
        if not fields:
            continue
        named = fields.pop("deck", "")
        if deck := deck_named(named):
            yield Entry(f"row {number}", deck, fields)
        else:
            cause = f"{quoted(named)} is not a deck" if named else "the deck is missing"
            faults.add(f"row {number}", f"{cause}; write {THE_DECKS}")


def _by_column(rows: _Rows, header_row: int, header: list[str], faults: Faults) -> Iterator[Entry]:
    decks = [deck_named(cell) for cell in header]
    # Other columns hold remarks, but a misspelt deck must not be lost as one.
    for deck, cell in zip(decks, header, strict=True):
        if deck is None and any(fuzz.ratio(fold(cell), name) >= _NEARLY for name in set(DECKS) - set(decks)):
            faults.add(f"row {header_row}", f"the column {quoted(cell)} is not a deck; write {THE_DECKS}")
    for number, cells in rows:
        for deck, cell in zip(decks, cells, strict=False):
            if deck and deck_named(cell):
                faults.add(f"row {number}", f"{quoted(cell)} is a deck's name; give each deck a column of its own")
            elif deck and cell:
                yield Entry(f"row {number}, column {deck}", deck, {"text": cell})
