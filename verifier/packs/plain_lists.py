"""Names from lines without a header: a typed list, a bare table, or several people on a line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from verifier.knowledge.countries import atlas
from verifier.knowledge.trades import trades
from verifier.packs.columns import headings
from verifier.packs.person_refs import PersonRef, has_letter, link_in, ref_in
from verifier.user_files import Tell
from verifier.user_files.tables import DELIMITERS, Sheet, is_comment, split_row

_SAMPLE = 200
_HEADING = re.compile(r'[^:,;\t]*:[\s,;"]*$')
_MARKERS = re.compile(
    r"\s*(?:(?:[-*+>–—]+\s|-(?=\w)|[•·‣◦▪●○■□☐☑✓✔\uf0b7]|\[[ xX]?\]|#[0-9]+[.:)]?\s|\(?[0-9]+\)|[a-z]\)\s"
    r"|[0-9]+(?:[.:](?![0-9])|\s[-–]\s))\s*)*"
)
_BARE_NUMBER = re.compile(r"^\s*[0-9]+ +(?=\w)")
_PATRONYMIC = re.compile(r"\w+(?:вич|вна|ична|ьич)", re.IGNORECASE)
_TYPED = re.compile(r"\S[;|] +\w")


class _Line(NamedTuple):
    cells: list[str]
    """Those with a letter."""
    is_typed: bool
    """It has spaces after its delimiters, which no spreadsheet writes."""


def named_lines(sheet: Sheet, start: int = 0) -> Iterator[tuple[int, str]]:
    """The numbered lines after `start`, but for comments, headings, repeats and those without a letter."""
    seen: set[str] = set()
    for number, line in sheet.filled(start):
        if line not in seen:
            seen.add(line)
            if has_letter(line) and not (is_comment(line) or _HEADING.match(line)):
                yield number, line


def refs_in_list(sheet: Sheet, start: int, tell: Tell) -> Iterator[PersonRef]:
    sample = [line for _, line in islice(named_lines(sheet, start), _SAMPLE)]
    # One "50 Cent" is a name, but a number on most lines is a count.
    is_counted = len(sample) > 1 and _most(bool(_BARE_NUMBER.match(line)) for line in sample)
    lines = [_split(line, is_counted) for line in sample]
    is_crowded = _most(_lists_people(line, alone=len(lines) == 1) for line in lines if len(line.cells) > 1)
    is_split = not is_crowded and _most(_is_split_name(line.cells) for line in lines)
    unread: list[tuple[int, str]] = []
    for number, text in named_lines(sheet, start):
        cells = (line := _split(text, is_counted)).cells
        if (role := headings().role(cells[0])) == "total" or (start and role):
            continue
        links = [cell for cell in cells if "/" in cell and link_in(cell, number)]
        if links and not (line.is_typed and len(cells) > 2):
            names, rest = links[-1:], list[str]()
        elif is_crowded or (not is_split and line.is_typed and _lists_people(line, alone=False)):
            names, rest = cells, []
        elif is_split:
            given = 3 if len(cells) > 2 and _PATRONYMIC.fullmatch(cells[2]) else 2
            names, rest = [f"{cells[0]}, {' '.join(cells[1:given])}"], cells[given:]
        else:
            names, rest = cells[:1], cells[1:]
        unread += [(number, cell) for cell in rest[:1]]
        yield from filter(None, (ref_in(name, number) for name in names))
    if unread:
        number, cell = unread[0]
        where = f"line {number}" if len(unread) == 1 else f"{len(unread):,} lines, from line {number} on"
        tell(f"Passed over what follows the name on {where} (“{cell[:60]}”). Give each person a line.")


def _split(line: str, is_counted: bool) -> _Line:
    line = _without_markers(_BARE_NUMBER.sub("", line, count=1) if is_counted else line)
    delimiter = next((sign for sign in DELIMITERS if sign in line), ",")
    cells, is_typed = split_row([line], delimiter, own_commas=True).cells, bool(_TYPED.search(line))
    # Two parts may be "Lloyd Webber, Andrew", but three full names are three people.
    if len(cells) == 1 and sum(map(_is_a_full_name, line.split(", "))) > 2:
        cells, is_typed = cells[0].split(", "), True
    return _Line([_without_markers(cell) for cell in cells if has_letter(cell)] or [""], is_typed)


def _lists_people(line: _Line, *, alone: bool) -> bool:
    """And not one person with their given name, trade or home. `alone` says that it is the file's only line."""
    first, *others = line.cells
    if not _most(_may_be_a_name(cell.title() if first.islower() else cell) for cell in others):
        return False
    if _is_split_name(line.cells) and len(others) == 1:
        return line.is_typed and alone
    return line.is_typed or alone or _most(" " in cell for cell in others)


def _may_be_a_name(cell: str) -> bool:
    is_a_fact = atlas().code_of(cell) or atlas().former_state(cell) or trades().named(cell)
    words = cell.partition(" (")[0].strip("\"'«“ ").split() or [""]
    return not (words[0][:1].islower() or words[-1].islower() or is_a_fact or _PATRONYMIC.fullmatch(cell))


def _is_a_full_name(text: str) -> bool:
    return " " in text and text[0].isupper() and _may_be_a_name(text)


def _is_split_name(cells: Sequence[str]) -> bool:
    """As in a column of surnames beside one of given names."""
    return len(cells) > 1 and " " not in cells[0] and cells[1].istitle() and not link_in(cells[0], 0)


def _without_markers(text: str) -> str:
    markers = _MARKERS.match(text)
    return text[markers.end() :] if markers else text


def _most(truths: Iterable[bool]) -> bool:
    return sum(1 if truth else -1 for truth in truths) > 0
