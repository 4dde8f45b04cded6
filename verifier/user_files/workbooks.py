"""The sheets of an .xlsx workbook, as tab-separated text with a line for each row."""

import csv
import io
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing

from verifier.errors import InvalidInputError
from verifier.user_files.tables import Sheet


class _TooLargeError(Exception):
    pass


def is_workbook(raw: bytes) -> bool:
    """A zip archive, or the container of .xls files and of workbooks with a password."""
    return raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_sheets(
    raw: bytes, subject: str, limit: int, limit_in_words: str, tell: Callable[[str], None]
) -> tuple[Sheet, ...]:
    try:
        # openpyxl warns of styles and extensions that it lacks, which say nothing about the cells.
        with warnings.catch_warnings(action="ignore"):
            sheets = list(_sheets(io.BytesIO(raw), limit))
    except _TooLargeError as error:
        raise InvalidInputError(f"{subject} is larger than the limit of {limit_in_words} once unpacked.") from error
    except Exception as error:  # A damaged workbook can raise nearly anything.
        raise InvalidInputError(
            f"{subject} is not text, and no .xlsx workbook that can be read: it is damaged, has a password or is of "
            "another format. Save it as .xlsx or as “CSV UTF-8”."
        ) from error
    for sheet, is_shown in sheets:
        if sheet.text.strip() and not is_shown:
            tell(f"Passed over the hidden sheet “{sheet.name}”.")
    return tuple(sheet for sheet, is_shown in sheets if sheet.text.strip() and is_shown)


def _sheets(file: io.BytesIO, room: int) -> Iterator[tuple[Sheet, bool]]:
    import openpyxl  # Slow to import, and seldom needed.

    with zipfile.ZipFile(file) as archive:
        if sum(part.file_size for part in archive.infolist()) > room:
            raise _TooLargeError
    with closing(openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)) as workbook:
        for page in workbook.worksheets:
            page.reset_dimensions()  # The stated size is often wrong.
            text = _as_text(page.iter_rows(values_only=True), room)
            room -= len(text)
            yield Sheet(text, page.title, "\t"), page.sheet_state == "visible"


def _as_text(rows: Iterable[Iterable[object]], room: int) -> str:
    """A small file can name a far cell, or one long text in many cells."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for row in rows:
        cells = ["" if value is None else str(value) for value in row]
        room -= sum(map(len, cells)) + max(len(cells), 1)
        if room < 0:
            raise _TooLargeError
        writer.writerow([" ".join(cell.split()) for cell in cells] if any(cells) else [])
    return text.getvalue()
