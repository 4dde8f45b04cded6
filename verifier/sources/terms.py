"""What may go into a request: checked ids, possible titles, and words that hold no syntax."""

import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

import regex
from rapidfuzz import fuzz

from verifier.language import ENGLISH
from verifier.names.languages import language_of
from verifier.names.vocabulary import vocabulary
from verifier.text import fold

_ITEM = re.compile(r"Q[1-9][0-9]{0,9}")
_LARGEST_ID = 2**31 - 1
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:'[\p{L}\p{M}]+)*")
_LONGEST_SEARCH = 200
_ALIKE = 80

T = TypeVar("T")


def is_item(text: str) -> bool:
    """One id that fails this would fail a whole batch."""
    return _ITEM.fullmatch(text) is not None and int(text[1:]) <= _LARGEST_ID


def search_words(text: str) -> str:
    """Bare words. In lower case, OR and NOT are words too."""
    return " ".join(_WORD.findall(text.lower()))[:_LONGEST_SEARCH]


def written_in(text: str) -> str:
    """The code of our language that has the text's script. English for Latin letters, and for a script that we lack."""
    return language.code if (language := language_of(text)) else ENGLISH


def titles_for(name: str) -> list[str]:
    """The titles under which the article on somebody of this name may stand, the likeliest first."""
    text = name.title() if name.islower() or name.isupper() else name
    surname, *rest = text.split(", ")
    turned = [" ".join([rest[0], surname, *rest[1:]]), " ".join([surname, *rest])] if rest else []
    first, *words = text.split(" ")
    particles = " ".join([first, *(word.lower() if word.lower() in vocabulary().links else word for word in words)])
    return list(dict.fromkeys([text, particles, *turned]))


def has_word(text: str, word: str) -> bool:
    """Whether the text has this folded word, or a long one much like it."""
    return any(fuzz.ratio(word, other) >= _ALIKE and (len(word) > 4 or word == other) for other in fold(text).split())


def batches(things: Iterable[T], size: int) -> Iterator[list[T]]:
    """Each thing once, in order."""
    distinct = list(dict.fromkeys(things))
    return (distinct[start : start + size] for start in range(0, len(distinct), size))
