"""The regular expressions of card data: whole words, any case, with shared pieces in braces."""

import re
from functools import cache, lru_cache
from typing import Annotated

import regex
from pydantic import AfterValidator

from verifier.knowledge.countries import atlas
from verifier.knowledge.files import data_file

_PIECE = re.compile(r"\{([a-z_]+)\}")
# A deck of one's own may hold a pattern that backtracks without end.
_SECONDS_PER_SEARCH = 0.5
_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]])*\]|\{(?P<count>\d+)(?:,\d*)?\}|(?P<piece>\{[a-z_]+\})|.", re.DOTALL)
_LARGEST_UNROLLED = 200_000
_SIZE_OF_A_PIECE = 1000


@cache
def pieces() -> dict[str, str]:
    lands = atlas()
    states = {name for country in lands.countries.values() for name in country.names} | set(lands.former)
    states |= {name.partition(" of ")[2] for name in lands.former if name.startswith(("Kingdom of", "Empire of"))}
    peoples = {word for country in lands.countries.values() for word in country.people}
    shared: dict[str, str] = data_file("verifier.cards", "language")["pieces"]
    return shared | {"state": any_of(states), "nationality": any_of(peoples)}


def any_of(phrases: set[str]) -> str:
    return "|".join(re.escape(phrase) for phrase in sorted(phrases, key=lambda phrase: (-len(phrase), phrase)))


@lru_cache(maxsize=1024)
def compiled(pattern: str) -> regex.Pattern[str]:
    expanded = pattern
    while any(name in pieces() for name in _PIECE.findall(expanded)):
        expanded = _PIECE.sub(lambda piece: f"(?:{pieces().get(piece[1], piece[0])})", expanded)
    return regex.compile(rf"(?<!\w)(?:{expanded})(?!\w)", regex.IGNORECASE)


def search(pattern: str | None, text: str) -> regex.Match[str] | None:
    if not pattern or not text:
        return None
    try:
        return compiled(pattern).search(text, timeout=_SECONDS_PER_SEARCH)
    except TimeoutError:
        return None


def _checked(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"{pattern!r} is not a regular expression: {error}") from error
    if _unrolled_size(pattern) > _LARGEST_UNROLLED:
        raise ValueError(f"{pattern!r} repeats too much: written out, it passes {_LARGEST_UNROLLED:,} characters")
    return pattern


def _unrolled_size(pattern: str) -> int:
    """The engine writes out every counted repeat when it compiles, so nested counts multiply its memory."""
    groups, last = [0], 0
    for token in _TOKEN.finditer(pattern):
        if token[0] == "(":
            groups.append(0)
        elif token["count"]:
            groups[-1] += last * (max(int(token["count"]), 1) - 1)
            last *= max(int(token["count"]), 1)
        else:
            closes = token[0] == ")" and len(groups) > 1
            last = groups.pop() if closes else _SIZE_OF_A_PIECE if token["piece"] else 1
            groups[-1] += last if closes or token["piece"] else 1
    return sum(groups)


Pattern = Annotated[str, AfterValidator(_checked)]
