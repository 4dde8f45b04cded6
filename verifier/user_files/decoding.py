"""Turning bytes into text."""

from collections.abc import Sequence

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# Each further candidate costs right guesses on short texts, above all one that has Latin letters.
WINDOWS = ("cp1252", "cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949")
OF_FILES = (*WINDOWS, "cp1250", "koi8-r", "cp866")


def encoding_of(raw: bytes, code_pages: Sequence[str] = OF_FILES) -> str:
    import chardet  # Its models take 30 MB, which a server without a deck file need not pay.

    return chardet.detect(raw, include_encodings=(*UNICODE, *code_pages), max_bytes=len(raw) + 1)["encoding"] or "utf-8"
