"""Mending slips of the finger, without turning one real word into another: a baker is no banker."""

import gzip
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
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
        self._stems = self._known | {word[:-1] for word in self._known}
        self._corrections = lru_cache(maxsize=4096)(self._nearest)
        self._targets = sorted(word for word in self._known if len(word) >= _SHORTEST_WORD)

    def guesses(self, words: str, *, trust_english: bool = True) -> Iterator[str]:
        """What may have been meant by the words that are not ours."""
        choices: list[list[str]] = []
        for word in words.split():
            choices.append(self._corrections(word, trust_english) or [word])
            # One word that no reader knows spoils every guess.
            if not self._could_be_ours(choices[-1][0]):
                return
        for choice in islice(product(*choices), MOST_GUESSES):
            if (guess := " ".join(choice)) != words:
                yield respelt(guess)

    def _could_be_ours(self, word: str) -> bool:
        """The vocabulary lacks some endings."""
        return not word.isalpha() or len(word) < _SHORTEST_WORD or word[:-1] in self._stems or word in self._stems

    def _nearest(self, word: str, trust_english: bool) -> list[str]:
        if word in self._known:
            return []
        near = nearest(word, self._targets)
        if near and _is_english(word):
            return [] if trust_english else [target for target in near if OSA.distance(word, target) == 1]
        return near


def nearest(word: str, targets: Collection[str]) -> list[str]:
    """Those that the fewest slips turn into the word: one slip at most, or two in a long word."""
    if len(word) < _SHORTEST_WORD or not word.isalpha():
        return []
    slips = 2 if len(word) >= _LONG_WORD else 1
    near = process.extract(word, list(targets), scorer=OSA.distance, score_cutoff=slips, limit=None)
    # A wrong first letter mostly makes another word: "unmarried" is two slips from "remarried".
    near = [match for match in near if match[0][0] == word[0] or match[1] == 1]
    return [target for target, distance, _ in near if distance == near[0][1]]


@lru_cache(maxsize=4096)
def _is_english(word: str) -> bool:
    return f'"{word}"'.encode() in _dictionary()


@cache
def _dictionary() -> bytes:
    # Kept as the JSON's bytes, which take 3 MB. Parsed, they would take ten times that.
    return gzip.decompress((files("spellchecker") / "resources" / "en.json.gz").read_bytes())
