"""Reading "a, b or c", where the items may share their first or last words."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

T = TypeVar("T")

MOST_SHARED_WORDS = 5
_SEPARATOR = re.compile(r"(?: (?:,|or|and|nor)(?= ))+ ")


def split(words: str) -> list[str]:
    return _SEPARATOR.split(words)


def read_names(words: str, look_up: Callable[[str], T | None]) -> list[T] | None:
    """Every item must be known, alone or with words of its neighbours: "South and Southeast Asia"."""
    items = split(words)
    found: list[T] = []
    at = 0
    while at < len(items):
        # A name may hold an "and" of its own.
        joined = ((size, " and ".join(items[at : at + size])) for size in (3, 2, 1) if at + size <= len(items))
        borrowed = ((1, name) for name in _with_neighbours(items, at))
        tries = ((size, look_up(name)) for names in (joined, borrowed) for size, name in names)
        size, item = next(((size, item) for size, item in tries if item is not None), (0, None))
        if item is None:
            return None
        found.append(item)
        at += size
    return found


def read_clauses(words: str, read: Callable[[str], T | None]) -> list[T] | None:
    """Shares as many words as can be shared: in "born or died in Italy" both happen in Italy."""
    items = split(words)
    if len(items) < 2:
        return None
    shares = [(start, end) for start in _starts(items[0]) for end in _ends(items[-1])]
    for start, end in sorted(shares, key=lambda share: -len(share[0]) - len(share[1])):
        found: list[T] = []
        for at, item in enumerate(items):
            clause = read(" ".join([*(start if at else ()), item, *(end if at < len(items) - 1 else ())]))
            if clause is None:
                break
            found.append(clause)
        else:
            return found
    return None


def _with_neighbours(items: list[str], at: int) -> Iterator[str]:
    for later in items[at + 1 : at + 4]:
        yield from (" ".join([items[at], *end]) for end in _ends(later) if end)
    for earlier in items[max(at - 3, 0) : at]:
        yield from (" ".join([*start, items[at]]) for start in _starts(earlier) if start)


def _starts(item: str) -> list[list[str]]:
    words = item.split()
    return [words[:size] for size in range(min(len(words), MOST_SHARED_WORDS + 1))] or [[]]


def _ends(item: str) -> list[list[str]]:
    words = item.split()
    return [words[len(words) - size :] for size in range(min(len(words), MOST_SHARED_WORDS + 1))] or [[]]
