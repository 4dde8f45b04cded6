"""The word lists by which an opening sentence is read."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from verifier.knowledge.files import data_file


@cache
def tables() -> dict[str, Any]:
    return data_file("verifier.sources.wikipedia.leads", "words")


@cache
def words(name: str, table: str = "lists") -> tuple[str, ...]:
    return tuple(word.strip() for word in tables()[table][name].split(";"))


def any_of(choices: Iterable[str]) -> str:
    """A pattern for one of these whole words, the longest first."""
    return rf"(?<![\w-])(?:{'|'.join(map(re.escape, sorted(choices, key=len, reverse=True)))})(?![\w-])"
