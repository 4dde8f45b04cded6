"""Mending slips of the finger, without turning one real word into another: a baker is no banker."""

import gzip
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import islice, product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from verifier.cards.reading.words import respelt

MOST_GUESSES = 16
_SHORTEST_WORD = 3
_LONG_WORD = 8


class Speller:
    def __init__(self, vocabulary: Iterable[str]) -> None:
        self._known = frozenset(vocabulary)
        self._targets = sorted(word for word in self._known if len(word) >= _SHORTEST_WORD)

    def guesses(self, words: str, *, trust_english: bool = True) -> Iterator[str]:
        """What may have been meant by the words that are not ours."""
        choices = [self._corrections(word, trust_english) or [word] for word in words.split()]
        for choice in islice(product(*choices), MOST_GUESSES):
            if (guess := " ".join(choice)) != words:
                yield respelt(guess)

    def _corrections(self, word: str, trust_english: bool) -> list[str]:
        if word in self._known or len(word) < _SHORTEST_WORD or not word.isalpha():
            return []
        slips = 2 if len(word) >= _LONG_WORD else 1
        near = process.extract(word, self._targets, scorer=OSA.distance, score_cutoff=slips, limit=None)
        # A wrong first letter mostly makes another word: "unmarried" is two slips from "remarried".
        near = [match for match in near if match[0][0] == word[0] or match[1] == 1]
        if near and _is_english(word):
            near = [] if trust_english else [match for match in near if match[1] == 1]
        return [target for target, distance, _ in near if distance == near[0][1]]


def _is_english(word: str) -> bool:
    return f'"{word}"'.encode() in _dictionary()


@cache
def _dictionary() -> bytes:
    # Kept as the JSON's bytes, which take 3 MB. Parsed, they would take ten times that.
    return gzip.decompress((files("spellchecker") / "resources" / "en.json.gz").read_bytes())
