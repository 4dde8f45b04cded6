"""Words in names that are not names: titles, particles and the like."""

from functools import cache

from verifier.knowledge.files import data_file
from verifier.model import Frozen


class Words(Frozen):
    titles: frozenset[str]
    particles: frozenset[str]
    suffixes: frozenset[str]
    fillers: frozenset[str]
    dynasty_words: frozenset[str]
    patronymic_endings: tuple[str, ...]
    two_surnames: frozenset[str]


@cache
def words() -> Words:
    return Words.model_validate(data_file("verifier.names", "words"))
