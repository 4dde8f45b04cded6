"""Cards from a spreadsheet: a row per card under `deck` and `text`, a column per deck, or a sheet per deck."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz import fuzz

from verifier.cards.deck_files.entries import THE_DECKS, Entry, Faults, deck_named, headings, quoted
from verifier.text import fold, tidy
from verifier.user_files import Tell
from verifier.user_files.tables import DELIMITERS, Row, Sheet, Table, find_table
from verifier.verdicts import DECKS, Deck

_ROWS_ABOVE_THE_HEADER = 50
_NEARLY = 70
_FIELDS = ("deck", "text", "id", "counts")
_ERROR_CELL = re.compile(r"#(?:NAME\?|REF!|VALUE!|N/A|DIV/0!|NUM!|NULL!|ERROR!|ИМЯ\?|ССЫЛКА!|ЗНАЧ!|Н/Д|ДЕЛ/0!|ЧИСЛО!)")

_Rows = Iterator[tuple[str, list[str]]]


def sheet_entries(sheets: Sequence[Sheet], faults: Faults, tell: Tell) -> Iterator[Entry]:
    tables = [find_table(sheet, _worth, _ROWS_ABOVE_THE_HEADER) or _table_of_one_deck(sheet) for sheet in sheets]
    if not any(tables) and any(sheet.text.strip() for sheet in sheets):
        faults.refuse(f"no row is a header with the columns “deck” and “text”, or with one for each deck ({THE_DECKS})")
    for sheet, table in zip(sheets, tables, strict=True):
        if table:
            yield from _entries(table, faults, tell)
        elif sheet.name:
            tell(f"Passed over the sheet {quoted(sheet.name)}, which has no header and no deck's name.")


def _worth(cells: Sequence[str]) -> int:
    """A header of `deck` and `text` wins, and then the one with the most decks."""
    roles = [headings().role(cell) for cell in cells if fold(cell)]
    decks = sum(role in DECKS for role in roles)
    if "deck" in roles and ("text" in roles or ("id" in roles and decks < 2)):
        return 100
    if any(sign in cell and not headings().role(cell) for cell in cells for sign in DELIMITERS):
        return 0
    # "activity,Chef" is a row of a table without a header, and not a header with a column of remarks.
    if decks > 1 or (decks and len(roles) - roles.count("aside") == 1):
        return 2 * decks
    return int("deck" in roles and len(roles) > 1)


def _table_of_one_deck(sheet: Sheet) -> Table | None:
    """The sheet's name says which deck it is."""
    if not deck_named(sheet.name):
        return None
    if table := find_table(sheet, lambda cells: "text" in headings().places(cells), _ROWS_ABOVE_THE_HEADER):
        return table
    first = sheet.row(next(sheet.filled(), (1, ""))[0], "\t").cells
    place = next((place for place, cell in enumerate(first) if any(map(str.isalpha, cell))), 0)
    return Table(sheet, Row(0, [*[""] * place, "text"]), "\t")


def _entries(table: Table, faults: Faults, tell: Tell) -> Iterator[Entry]:
    header, where = table.header.cells, _where(table, table.header)
    places = headings().places(header)
    for role, (best, *others) in places.items():
        if role != "aside" and any(fold(header[other]) == fold(header[best]) for other in others):
            faults.add(where, f"the column “{role}” is there twice")
    decks = {deck: places[deck][0] for deck in DECKS if deck in places}
    fields = {name: places[name][0] for name in _FIELDS if name in places}
    if decks and not ("deck" in fields and (len(decks) < 2 or "text" in fields) and len(fields) > 1):
        _find_misspelt_decks(table, decks, faults)
        yield from _by_column(_rows(table, faults), decks, faults)
        used = set(decks.values())
    else:
        if "text" not in fields and "id" not in fields:
            faults.refuse(f"the header in {where} has no column “text”")
        yield from _by_row(_rows(table, faults), fields, table.sheet.name, faults)
        used = set(fields.values())
    for remark in table.passed_over(used):
        tell(f"{remark} If it holds a deck, head it {THE_DECKS}." if decks else remark)


def _where(table: Table, row: Row) -> str:
    return f"sheet {quoted(table.sheet.name)}, row {row.number}" if table.sheet.name else f"row {row.number}"


def _rows(table: Table, faults: Faults) -> _Rows:
    for row in table.rows():
        where, cells = _where(table, row), [tidy(cell) for cell in row.cells]
        if row.is_unclosed or any(cell.count("\n") > 1 and table.delimiter in cell for cell in row.cells):
            faults.add(where, "a quotation mark is opened and not closed")
        elif errors := list(filter(_ERROR_CELL.fullmatch, cells)):
            faults.add(where, f"{errors[0]} is a spreadsheet's error, not a card")
        elif any(cells[len(table.header.cells) :]) and not table.sheet.name:
            cause = f"it has more cells than the header; put a text that has “{table.delimiter}” in quotation marks"
            faults.add(where, cause)
        else:
            yield where, cells + [""] * len(table.header.cells)


def _by_row(rows: _Rows, places: Mapping[str, int], sheet_name: str, faults: Faults) -> Iterator[Entry]:
    for where, cells in rows:
        if not (fields := {name: cells[place] for name, place in places.items() if cells[place]}):
            continue
        named = fields.pop("deck", "")
        if deck := deck_named(named or sheet_name):
            yield Entry(where, deck, fields)
        else:
            cause = f"{quoted(named)} is not a deck" if named else "the deck is missing"
            faults.add(where, f"{cause}; write {THE_DECKS}")


def _by_column(rows: _Rows, places: Mapping[Deck, int], faults: Faults) -> Iterator[Entry]:
    for where, cells in rows:
        for deck, place in places.items():
            if deck_named(cell := cells[place]):
                faults.add(where, f"{quoted(cell)} is a deck's name; give each deck a column of its own")
            elif cell:
                yield Entry(f"{where}, column {deck}", deck, {"text": cell})


def _find_misspelt_decks(table: Table, decks: Mapping[Deck, int], faults: Faults) -> None:
    missing = set(DECKS) - set(decks)
    for cell in table.header.cells:
        if not headings().role(cell) and any(fuzz.ratio(fold(cell), name) >= _NEARLY for name in missing):
            faults.add(_where(table, table.header), f"the column {quoted(cell)} is not a deck; write {THE_DECKS}")
