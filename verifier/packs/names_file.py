"""A list of people, as somebody typed it or a spreadsheet saved it."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from verifier.errors import InvalidInputError
from verifier.packs.columns import refs_in_table, worth_as_a_header
from verifier.packs.person_refs import PersonRef
from verifier.packs.plain_lists import named_lines, refs_in_list
from verifier.text import checked_text
from verifier.user_files import Tell, open_user_file
from verifier.user_files.decoding import Known
from verifier.user_files.tables import Sheet, find_table

MEGABYTES = 10
MOST_NAMES = 20_000
LONGEST_LINE = 10_000

_ROWS_ABOVE_THE_HEADER = 5
_MARKUP = re.compile(r"</?[a-zA-Z][a-z0-9]*(?: [^<>\n]*)?/?>|\*\*")
_ENTITY = re.compile(r"&#?\w{2,8};")


def read_names(path: Path, encoding: str | None, tell: Tell, known: Known = frozenset) -> list[PersonRef]:
    """Each person once, in the file's order. `tell` hears of all that might hold a name and was not used."""
    refs = names_in(open_user_file(path, "names file", MEGABYTES, encoding, tell, known).sheets, tell)
    if not refs:
        raise InvalidInputError(f"The names file {path} holds no names. Write one name on each line.")
    return refs


def names_in(sheets: Sequence[Sheet], tell: Tell) -> list[PersonRef]:
    refs: dict[str, PersonRef] = {}
    for ref in _refs([_cleaned(sheet) for sheet in sheets], tell):
        try:
            checked_text(ref.text, f"The name on line {ref.line}")
        except InvalidInputError as error:
            tell(f"Passed over. {error}")
        else:
            refs.setdefault(ref.key, ref)
        if len(refs) > MOST_NAMES:
            raise InvalidInputError(
                f"The names file holds more than {MOST_NAMES:,} names. Split it into several packs."
            )
    return list(refs.values())


def _cleaned(sheet: Sheet) -> Sheet:
    """Without what is left of a web page that the names were copied from."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _MARKUP.sub("", sheet.text))
    sheet = replace(sheet, text="\n".join(text.splitlines()) + "\n")
    if long := next((number for number, line in enumerate(sheet.lines, 1) if len(line) > LONGEST_LINE), None):
        raise InvalidInputError(
            f"Line {long} of the names file is longer than the limit of {LONGEST_LINE:,} characters."
        )
    return sheet


def _refs(sheets: Sequence[Sheet], tell: Tell) -> Iterator[PersonRef]:
    """Of a workbook, the sheets with a header are read, or else the first."""
    tables = [find_table(sheet, worth_as_a_header, _ROWS_ABOVE_THE_HEADER + 1) for sheet in sheets]
    for sheet, table in zip(sheets, tables, strict=True):
        if table:
            for number, line in named_lines(Sheet("\n".join(sheet.lines[: table.header.number - 1]))):
                tell(f"Passed over. Line {number} is above the header: {line}")
            is_list = len(table.header.cells) == 1
            yield from refs_in_list(sheet, table.header.number, tell) if is_list else refs_in_table(table, tell)
        elif sheet is sheets[0] and not any(tables):
            yield from refs_in_list(sheet, 0, tell)
        else:
            tell(f"Passed over the sheet “{sheet.name}”. To have it read, head its column “Name”.")
