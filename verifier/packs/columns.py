"""The cells of a names file, and which of them name the person."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from verifier.knowledge.files import data_file
from verifier.packs.wishes import Wish, reference_in, wish_in
from verifier.text import fold

DELIMITERS = "\t;|,"
LINES_IN_A_ROW = 20

# "Curie, Marie" and a link to "Diana,_Princess_of_Wales" are one cell each, quoted or not.
_OWN_COMMA = re.compile(r'(?<!"),(?= +[^\s"]|_)')
_MASK = "\0"


def cells_of(lines: Sequence[str], delimiter: str, *, spaced: bool = False) -> tuple[list[str], int]:
    """The first row's cells, and how many lines it takes. `spaced` lets a comma with a space after it part cells."""
    masked = lines if spaced or delimiter != "," else [_OWN_COMMA.sub(_MASK, line) for line in lines]
    padded = delimiter != "\t"
    reader = csv.reader((f"{line}\n" for line in masked), delimiter=delimiter, skipinitialspace=padded, strict=True)
    try:
        cells, taken = next(reader), reader.line_num
    except csv.Error:  # A nickname in quotes, or a stray quote, which must not swallow the next lines.
        cells, taken = masked[0].split(delimiter), 1
        cells = [cell.replace('"', "") if cell.count('"') % 2 else cell for cell in cells]
    return [cell.replace(_MASK, ",").strip() for cell in cells], taken


@dataclass(frozen=True)
class Header:
    delimiter: str
    headings: tuple[str, ...]

    @classmethod
    def of(cls, line: str) -> "Header | None":
        delimiter = max(DELIMITERS, key=line.count)
        cells, _ = cells_of([line], delimiter, spaced=True)
        header = cls(delimiter, tuple(map(fold, cells)))
        is_split = header._places("given") and header._places("family")
        return header if is_split or header._places("name", "reference") else None

    @property
    def is_table(self) -> bool:
        return len(self.headings) > 1

    def fits(self, line: str) -> bool:
        return len(self.row([line])[0]) == len(self.headings)

    def row(self, lines: Sequence[str]) -> tuple[list[str], int]:
        """A cell too many may come from the comma in a name that was not quoted."""
        plain = cells_of(lines, self.delimiter, spaced=True)
        if len(plain[0]) <= len(self.headings):
            return plain
        joined = cells_of(lines, self.delimiter)
        return joined if len(joined[0]) >= len(self.headings) else plain

    def wish(self, cells: Sequence[str], line: int) -> Wish | None:
        def filled(kind: str) -> list[str]:
            return [cells[place] for place in self._places(kind) if place < len(cells) and cells[place]]

        if reference := next(filter(None, (reference_in(cell, line) for cell in filled("reference"))), None):
            return reference
        names = filled("name")
        if self._places("given") and self._places("family"):
            names = [" ".join(filled("given")[:1] + filled("family")[:1]), *names]
        elif self._places("given") or self._places("family"):  # Beside one of them, "name" is the other.
            names = [" ".join(_without_repeats(filled("given")[:1] + names[:1] + filled("family")[:1]))]
        elif not self._places("name"):
            names = filled("reference") + list(cells)
        return next(filter(None, (wish_in(name, line) for name in names[: 1 if self._places("name") else None])), None)

    def _places(self, *kinds: str) -> list[int]:
        known = (heading for kind in kinds for heading in _headings()[kind])
        return [self.headings.index(heading) for heading in known if heading in self.headings]


def _without_repeats(parts: list[str]) -> list[str]:
    return [part for part in parts if not any(part != other and part in other for other in parts)]


@cache
def _headings() -> dict[str, list[str]]:
    return data_file("verifier.packs", "headings")
