"""A list of people, as somebody typed it or a spreadsheet saved it."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from verifier.errors import InvalidInputError
from verifier.packs.columns import DELIMITERS, LINES_IN_A_ROW, Header, cells_of
from verifier.packs.wishes import Wish, has_letter, reference_in, wish_in
from verifier.text import checked_text, fold
from verifier.user_files import read_text

MEGABYTES = 10
MOST_NAMES = 20_000
LONGEST_LINE = 10_000

_ROWS_ABOVE_THE_HEADER = 5
_SAMPLE = 200
_COMMENT = re.compile(r'\s*"?(?:#(?![0-9]|[A-Z/0]+[?!]|N/A)|//|sep=.)')
_HEADING = re.compile(r'[^:,;\t]*:[\s,;"]*$')
_MARKERS = re.compile(
    r"\s*(?:(?:[-*+>–—]+\s|-(?=\w)|[•·‣◦▪●○■□☐☑✓✔\uf0b7]|\[[ xX]?\]|#[0-9]+[.:)]?\s|\(?[0-9]+\)|[a-z]\)\s"
    r"|[0-9]+(?:[.:](?![0-9])|\s[-–]\s))\s*)*"
)
_MARKUP = re.compile(r"</?[a-zA-Z][a-z0-9]*(?: [^<>\n]*)?/?>|\x1b\[[0-9;]*m")
_ENTITY = re.compile(r"&#?\w{2,8};")
_BARE_NUMBER = re.compile(r"^\s*[0-9]+ +(?=\w)")


@dataclass
class NamesFile:
    wishes: list[Wish] = field(default_factory=list)
    """Each once, in the file's order."""
    passed_over: list[str] = field(default_factory=list)
    """Why a line that might hold a name was not used."""


def read_names(path: Path) -> NamesFile:
    names = parse_names(read_text(path, "names file", MEGABYTES))
    if not names.wishes:
        causes = "".join(f" {cause}" for cause in names.passed_over[:3])
        raise InvalidInputError(f"The names file {path} holds no names. Write one name on each line.{causes}")
    return names


def parse_names(text: str) -> NamesFile:
    names, lines = NamesFile(), _without_markup(text).splitlines()
    if long := next((number for number, line in enumerate(lines, 1) if len(line) > LONGEST_LINE), None):
        raise InvalidInputError(
            f"Line {long} of the names file is longer than the limit of {LONGEST_LINE:,} characters."
        )
    start, header = _header(lines)
    names.passed_over += [f"Line {number} is above the header: {line}" for number, line in _filled(lines[:start][:-1])]
    wishes: dict[str, Wish] = {}
    for wish in _from_table(lines, start, header) if header and header.is_table else _from_list(lines, start, header):
        try:
            checked_text(wish.text, f"The name on line {wish.line}")
        except InvalidInputError as error:
            names.passed_over.append(str(error))
        else:
            wishes.setdefault(wish.key, wish)
        if len(wishes) > MOST_NAMES:
            raise InvalidInputError(
                f"The names file holds more than {MOST_NAMES:,} names. Split it into several packs."
            )
    names.wishes = list(wishes.values())
    return names


def _without_markup(text: str) -> str:
    """What is left of a web page or a terminal that the names were copied from."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _MARKUP.sub("", text))


def _filled(lines: Sequence[str], start: int = 0) -> Iterator[tuple[int, str]]:
    """The numbered lines after `start`, but for comments, headings, repeats and those without a letter."""
    seen: set[str] = set()
    for number, line in enumerate(islice(lines, start, None), start + 1):
        if line not in seen:
            seen.add(line)
            if has_letter(line) and not (_COMMENT.match(line) or _HEADING.match(line)):
                yield number, line


def _header(lines: Sequence[str]) -> tuple[int, Header | None]:
    """Its line's number. A title may read like a header, so the widest wins."""
    top = list(islice(_filled(lines), _ROWS_ABOVE_THE_HEADER + 1))
    found = [(number, header) for number, line in top if (header := Header.of(line))]
    if top and top[0][0] > 1:
        # A comment is a header only if the rows below it have its columns.
        above = top[0][0] - 1
        header = Header.of(lines[above - 1])
        if header and header.is_table and all(header.fits(line) for _, line in top):
            found.append((above, header))
    return max(found, key=lambda pair: sum(map(bool, pair[1].headings)), default=(0, None))


def _from_table(lines: Sequence[str], start: int, header: Header) -> Iterator[Wish]:
    place, taken = start, dict[str, int]()
    while place < len(lines):
        line = lines[place]
        ahead = lines[place : place + (LINES_IN_A_ROW if line.count('"') % 2 else 1)]
        if (text := "\n".join(ahead)) not in taken:  # A row that is repeated is read once.
            cells, taken[text] = header.row(ahead) if has_letter(text) and not _COMMENT.match(line) else ([], 1)
            if cells and tuple(map(fold, cells)) != header.headings and (wish := header.wish(cells, place + 1)):
                yield wish
        place += taken[text]


def _from_list(lines: Sequence[str], start: int, header: Header | None) -> Iterator[Wish]:
    sample = [line for _, line in islice(_filled(lines, start), _SAMPLE)]
    # One "50 Cent" is a name, but a number on most lines is a count.
    is_counted = len(sample) > 1 and _most([bool(_BARE_NUMBER.match(line)) for line in sample])

    def named_cells(line: str) -> list[str]:
        line = _without_markers(_BARE_NUMBER.sub("", line, count=1) if is_counted else line)
        delimiter = next((sign for sign in DELIMITERS if sign in line), ",")
        return [_without_markers(cell) for cell in cells_of([line], delimiter)[0] if has_letter(cell)] or [""]

    is_split = _most([_is_split_name(named_cells(line)) for line in sample])
    for number, line in _filled(lines, start):
        cells = named_cells(line)
        if header and (fold(cells[0]),) == header.headings:
            continue
        linked = (reference_in(cell, number) for cell in cells[1:] if "/" in cell)
        if wish := next(filter(None, linked), None) or wish_in(", ".join(cells[: 2 if is_split else 1]), number):
            yield wish


def _is_split_name(cells: Sequence[str]) -> bool:
    """As in a column of surnames beside one of given names."""
    return len(cells) > 1 and " " not in cells[0] and cells[1].istitle() and not reference_in(cells[0], 0)


def _without_markers(text: str) -> str:
    markers = _MARKERS.match(text)
    return text[markers.end() :] if markers else text


def _most(truths: Sequence[bool]) -> bool:
    counts = Counter(truths)
    return counts[True] > counts[False]
