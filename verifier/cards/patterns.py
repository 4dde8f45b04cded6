"""The regular expressions of card data: whole words, any case, with shared pieces in braces."""

import re
from functools import cache, lru_cache
from itertools import accumulate
from re import _parser  # type: ignore[attr-defined]
from typing import Annotated

import regex
from pydantic import AfterValidator

from verifier.knowledge.countries import atlas
from verifier.knowledge.files import data_file

_PIECE = re.compile(r"\{([a-z_]+)\}")
# A deck of one's own may hold a pattern that backtracks without end.
_SECONDS_PER_SEARCH = 0.5
_MOST_UNROLLED = 50_000
_DEEPEST = 50
_AS_LARGE_AS_A_PIECE = "(?:.{1000})"
_SPACED_COUNT = re.compile(r"\{[\d,\s]+\}")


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
    if (
        max(accumulate((sign == "(") - (sign == ")") for sign in re.findall(r"\\.|[()]", pattern)), default=0)
        > _DEEPEST
    ):
        raise ValueError(f"{pattern[:100]!r} is nested too deeply: the limit is {_DEEPEST} brackets")
    # Unlike this parser, the engine takes "{1 000}" for a count in a verbose pattern.
    plain = _SPACED_COUNT.sub(lambda count: "".join(count[0].split()), pattern)
    try:
        size = _unrolled_size(_parser.parse(_PIECE.sub(_AS_LARGE_AS_A_PIECE, plain)))
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"{pattern[:100]!r} is not a regular expression: {error}") from error
    if size - len(pattern) > _MOST_UNROLLED:
        raise ValueError(
            f"{pattern[:100]!r} repeats too much: written out, it grows by over {_MOST_UNROLLED:,} characters"
        )
    return pattern


def _unrolled_size(node: object) -> int:
    """The engine writes out each repeat's least count when it compiles, so nested repeats multiply its memory."""
    match node:
        case _parser.SubPattern():
            return max(_unrolled_size(node.data), 1)
        case (_parser.MAX_REPEAT | _parser.MIN_REPEAT | _parser.POSSESSIVE_REPEAT, (int(least), int(most), repeated)):
            return _unrolled_size(repeated) * max(least + (most > least), 1)
        case list() | tuple():
            return isinstance(node, tuple) + sum(_unrolled_size(part) for part in node)
    return 0


Pattern = Annotated[str, AfterValidator(_checked)]
