"""What may go into a request: checked ids, and words that hold no syntax."""

import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

import regex

_ITEM = re.compile(r"Q[1-9][0-9]{0,9}")
_LARGEST_ID = 2**31 - 1
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:'[\p{L}\p{M}]+)*")
_LONGEST_SEARCH = 200

T = TypeVar("T")


def is_item(text: str) -> bool:
    """One id that fails this would fail a whole batch."""
    return _ITEM.fullmatch(text) is not None and int(text[1:]) <= _LARGEST_ID


def search_words(text: str) -> str:
    """Bare words. In lower case, OR and NOT are words too."""
    return " ".join(_WORD.findall(text.lower()))[:_LONGEST_SEARCH]


def batches(things: Iterable[T], size: int) -> Iterator[list[T]]:
    """Each thing once, in order."""
    distinct = list(dict.fromkeys(things))
    return (distinct[start : start + size] for start in range(0, len(distinct), size))
