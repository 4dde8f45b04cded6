"""Turning bytes into text."""

import re
from collections.abc import Callable, Set
from itertools import islice

from verifier.text import fold

Known = Callable[[], Set[str]]
"""The `words_in` people's names. It is called only if there is a choice."""

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_LATIN = ("cp1252", "cp1250")
_OTHER_SCRIPTS = ("cp1251", "koi8-r", "cp866", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949")
_WORD_OF_ANOTHER_SCRIPT = re.compile(rb"[\x80-\xff]{3}")
_WORD_BEYOND_ASCII = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,20}")
# chardet takes names from several Western countries for Hungarian.
_ODDS = {"Windows-1250": 0.5}


def words_in(text: str) -> set[str]:
    """With their accents and without. Short ones are left out, since nonsense spells them too."""
    return {word for word in (*text.lower().split(), *fold(text).split()) if len(word) > 3}


def encoding_of(raw: bytes, known: Known = frozenset) -> str:
    """Of chardet's likely candidates, the one that spells the most known names, or else the likeliest.

    Its first choice alone would misread many Western lists: "Moličre", "Niccolς".
    """
    import chardet  # Its models take 30 MB, which a server without a deck file need not pay.

    allowed = (*UNICODE, *_LATIN, *(_OTHER_SCRIPTS if _WORD_OF_ANOTHER_SCRIPT.search(raw) else ()))
    found = chardet.detect_all(raw, ignore_threshold=True, include_encodings=allowed, max_bytes=len(raw) + 1)
    confidence = {guess["encoding"] or "utf-8": guess["confidence"] for guess in found}
    rivals = [encoding for encoding in confidence if confidence[encoding] >= found[0]["confidence"] / 4]
    if len(rivals) == 1:
        return rivals[0]
    sample = b" ".join(word[0] for word in islice(_WORD_BEYOND_ASCII.finditer(raw), 200))

    def worth(encoding: str) -> tuple[int, float]:
        names = words_in(sample.decode(encoding, "replace")) & known()
        return len(names), confidence[encoding] * _ODDS.get(encoding, 1)

    return max(rivals, key=worth)
