"""The one reader of tables: it finds the header and the delimiter, and gives the rows below."""

import csv
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

DELIMITERS = "\t;|,"
"""The least likely to be part of a cell comes first."""

Worth = Callable[[Sequence[str]], int]
"""How good a header some cells are; 0 if they are none."""

_LINES_IN_A_ROW = 20
_LONGEST_HEADER = 2000
_STATED_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_COMMENT = re.compile(r'\s*"?(?:#(?![0-9]|[A-Z/0]+[?!]|N/A|"?\s*[,;|\t].*\w)|//)')
# "Curie, Marie" and a link to "Diana,_Princess_of_Wales" are one cell each, quoted or not.
_OWN_COMMA = re.compile(r'(?<!"),(?= +[^\s"]|_)')
_PADDING = re.compile(r'" +(?=[,;|\t]|$)')
_MASK = "\0"


class Row(NamedTuple):
    number: int
    """Of the line on which it starts, which is a spreadsheet's row unless a cell has line breaks."""
    cells: list[str]
    lines: int = 1
    is_unclosed: bool = False
    """It has a stray quotation mark, and was read without it."""


@dataclass(frozen=True)
class Sheet:
    text: str
    name: str = ""
    delimiter: str | None = None

    @cached_property
    def lines(self) -> list[str]:
        # A spreadsheet shows no row for the line that states the delimiter, so it is not counted.
        return self.text.split("\n")[1 if _STATED_DELIMITER.match(self.text) else 0 :]

    @cached_property
    def delimiters(self) -> Sequence[str]:
        stated = _STATED_DELIMITER.match(self.text)
        return self.delimiter or (stated[1] if stated else DELIMITERS)

    def filled(self, start: int = 0) -> Iterator[tuple[int, str]]:
        """The numbered lines after `start` that hold more than delimiters."""
        lines = enumerate(islice(self.lines, start, None), start + 1)
        return ((number, line) for number, line in lines if line.strip(f"{DELIMITERS} "))

    def row(self, number: int, delimiter: str, *, own_commas: bool = False) -> Row:
        """With `own_commas`, a comma with a space after it parts no cells."""
        lines = self.lines[number - 1 : number - 1 + (_LINES_IN_A_ROW if '"' in self.lines[number - 1] else 1)]
        return split_row(lines, delimiter, own_commas=own_commas)._replace(number=number)


def split_row(lines: Sequence[str], delimiter: str, *, own_commas: bool = False) -> Row:
    masked = [_OWN_COMMA.sub(_MASK, line) for line in lines] if own_commas and delimiter == "," else lines
    row = _as_csv(masked, delimiter) or _as_csv([_PADDING.sub('"', masked[0])], delimiter)
    if row is None:  # A nickname in quotes, or a stray quote, which must not swallow the next lines.
        cells = [cell.replace('"', "") if cell.count('"') % 2 else cell for cell in masked[0].split(delimiter)]
        row = Row(0, cells, is_unclosed=masked[0].count('"') % 2 == 1)
    return row._replace(cells=[cell.replace(_MASK, ",").strip() for cell in row.cells])


def _as_csv(lines: Sequence[str], delimiter: str) -> Row | None:
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=delimiter not in "\t ", strict=True)
    try:
        return Row(0, next(reader), reader.line_num)
    except csv.Error:
        return None


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line))


@dataclass
class Table:
    sheet: Sheet
    header: Row
    delimiter: str
    _first_words: dict[int, str] = field(default_factory=dict)

    def rows(self, *, lenient: bool = False) -> Iterator[Row]:
        """Without comments and repeats of the header.

        `lenient` drops repeated lines too, and joins a cell too many where a comma has a space after it.
        """
        next_free, header, seen = 0, _comparable(self.header.cells), set[str]()
        for number, line in self.sheet.filled(self.header.number):
            if number < next_free or line in seen or is_comment(line):
                continue
            row = self.sheet.row(number, self.delimiter)
            if lenient and len(row.cells) > len(self.header.cells):
                joined = self.sheet.row(number, self.delimiter, own_commas=True)
                row = joined if len(joined.cells) >= len(self.header.cells) else row
            next_free = number + row.lines
            if lenient and row.lines == 1:
                seen.add(line)
            if _comparable(row.cells) not in (header, []):
                self._note_words(row.cells)
                yield row

    def passed_over(self, used: Collection[int]) -> Iterator[str]:
        """Once the rows are read: the other columns that hold words, and not just numbers."""
        for place, word in sorted(self._first_words.items()):
            if place not in used:
                heading = "".join(self.header.cells[place : place + 1])[:60]
                column = f"the column “{heading}”" if heading else f"the unheaded column {place + 1}"
                sheet = f" of the sheet “{self.sheet.name}”" if self.sheet.name else ""
                yield f"Passed over {column}{sheet} (“{word[:60]}”, …)."

    def _note_words(self, cells: Sequence[str]) -> None:
        for place, cell in enumerate(cells):
            if place not in self._first_words and any(map(str.isalpha, cell)):
                self._first_words[place] = cell


def find_table(sheet: Sheet, worth: Worth, within: int) -> Table | None:
    """The header is the row of most `worth` among the first filled ones, since a title may read like a header."""
    lines = (found for found in sheet.filled() if not is_comment(found[1]) or _is_commented_header(sheet, *found))
    tables = filter(None, (_headed_by(sheet, *found, worth) for found in islice(lines, within)))
    return max(tables, key=lambda table: worth(table.header.cells), default=None)


def _headed_by(sheet: Sheet, number: int, line: str, worth: Worth) -> Table | None:
    # A header of one cell has no delimiter, and its rows are split at tabs alone.
    for delimiter in [sign for sign in sheet.delimiters if sign in line] or sheet.delimiters[:1]:
        header = split_row([line[:_LONGEST_HEADER]], delimiter)._replace(number=number)
        if worth(header.cells):
            return Table(sheet, header, delimiter)
    return None


def _is_commented_header(sheet: Sheet, number: int, line: str) -> bool:
    """A comment may be a header if the rows below it have its columns."""
    delimiter = max(sheet.delimiters, key=line.count)
    below = [row for row in sheet.lines[number : number + 5] if row.strip()]
    return bool(below and delimiter in line and not is_comment(below[0])) and all(
        len(split_row([row], delimiter).cells) == line.count(delimiter) + 1 for row in below
    )


def _comparable(cells: Sequence[str]) -> list[str]:
    return [cell.casefold() for cell in cells if cell]
