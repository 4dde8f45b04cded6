"""Opening a text file or a workbook within its limit."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import regex

from verifier.errors import InvalidInputError
from verifier.user_files.decoding import UNICODE, Known, encoding_of
from verifier.user_files.tables import Sheet
from verifier.user_files.workbooks import is_workbook, read_sheets

MEGABYTE = 1_000_000
NAME_THE_ENCODING = "name its encoding with --encoding (such as windows-1251 or windows-1252), or save it as UTF-8"

Tell = Callable[[str], None]
"""Takes a remark for whoever gave the file."""

_TERMINAL_COLOUR = regex.compile(r"\x1b\[[0-9;]*m")
_BEYOND_ASCII = regex.compile(r"\w{0,20}[^\x00-\x7f]\w{0,20}")


@dataclass(frozen=True)
class UserFile:
    sheets: tuple[Sheet, ...]
    """A text file is one sheet without a name."""
    guess: str | None = None
    """The encoding, if nothing but a guess speaks for it."""


def open_user_file(
    path: Path, what: str, megabytes: int, encoding: str | None, tell: Tell, known: Known = frozenset
) -> UserFile:
    """`what` names the file in errors: "deck file"."""
    subject, limit = f"The {what} {path}", megabytes * MEGABYTE
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise InvalidInputError(f"{subject} cannot be read: {error.strerror}.") from error
    if len(raw) > limit:
        raise InvalidInputError(f"{subject} is larger than the limit of {megabytes} MB.")
    if is_workbook(raw):
        return UserFile(read_sheets(raw, subject, limit, f"{megabytes} MB", tell))
    used = encoding or encoding_of(raw, known)
    text = _text(raw, used, subject)
    sample = None if encoding or used.lower() in UNICODE else _BEYOND_ASCII.search(text)
    if sample:
        tell(f"{subject} was read as {used}, a guess that gives “{sample[0]}”. If that is wrong, {NAME_THE_ENCODING}.")
    return UserFile((Sheet(text),), used if sample else None)


def _text(raw: bytes, encoding: str, subject: str) -> str:
    advice = f"Save it as .xlsx or CSV; if it is text, {NAME_THE_ENCODING}."
    try:
        text = raw.decode(encoding)
    except UnicodeError as error:
        raise InvalidInputError(f"{subject} is not text in {encoding}. {advice}") from error
    except (LookupError, ValueError) as error:
        raise InvalidInputError(f"“{encoding}” is not a known encoding, such as utf-8 or windows-1251.") from error
    if "\x00" in text:
        raise InvalidInputError(f"{subject} is not text in {encoding}. {advice}")
    text = _TERMINAL_COLOUR.sub("", text)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
