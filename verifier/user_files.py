"""Reading text as people, Windows and spreadsheets really save it."""

import codecs
from pathlib import Path

from charset_normalizer import from_bytes

from verifier.errors import InvalidInputError

MEGABYTE = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949"]


def read_text(path: Path, what: str, megabytes: int) -> str:
    """`what` names the file in errors: "deck file"."""
    try:
        with path.open("rb") as file:
            raw = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise InvalidInputError(f"The {what} {path} cannot be read: {error.strerror}.") from error
    if len(raw) > megabytes * MEGABYTE:
        raise InvalidInputError(f"The {what} {path} is larger than the limit of {megabytes} MB.")
    text = decode(raw)
    if text is None or "\x00" in text:
        raise InvalidInputError(f"The {what} {path} is not text. Save it as UTF-8 text or as CSV.")
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def decode(raw: bytes) -> str | None:
    """UTF-8, UTF-16 and UTF-32 with or without a mark, else a Windows code page; None if it is none of them."""
    try:
        return raw.decode(_unicode_encoding(raw)).lstrip("\ufeff")
    except UnicodeDecodeError:
        pass
    # Western text has a few accents among ASCII letters; other scripts have long runs of high bytes.
    if any(min(raw[start : start + 4]) > 127 for start in range(min(len(raw), 100_000) - 3)):
        guess = from_bytes(raw, cp_isolation=_OTHER_SCRIPTS).best()
        return None if guess is None else str(guess)
    try:
        return raw.decode("cp1252")
    except UnicodeDecodeError:
        return None


def _unicode_encoding(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    if raw[1:4:2] == b"\0\0" and raw[:1] != b"\0":
        return "utf-16-le"
    if raw[0:3:2] == b"\0\0" and raw[1:2] != b"\0":
        return "utf-16-be"
    return "utf-8"
