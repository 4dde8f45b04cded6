"""Bringing a word of an inflected language to the one form under which its lexicon knows it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from verifier.cards.reading.spelling import nearest
from verifier.language.morphology import analyzer

_DONE_TO = "*"


class Lemmas:
    def __init__(self, language: str, words: Iterable[str], uninflected: Iterable[str]) -> None:
        """`words` are the lexicon's, in any form. The `uninflected` are told apart from their other forms."""
        self._analyzer = analyzer(language)
        self._listed = {word: next(self._readings(word), word) for word in sorted(set(words))}
        self._listed |= {word: word.upper() for word in uninflected}
        self._known = frozenset(self._listed.values())
        self._spelt = {key: key for key in sorted(self._known) if key.isalpha() and key.islower()} | self._listed
        self.of = lru_cache(maxsize=4096)(self._of)

    def _of(self, word: str) -> str:
        if word in self._listed:
            return self._listed[word]
        readings = list(self._readings(word))
        if self._analyzer.word_is_known(word) or word.isascii():
            return next((key for key in readings if key in self._known), word)
        return self._mended(word, readings) or word

    def _readings(self, word: str) -> Iterator[str]:
        """The likeliest first. Whoever "was killed", or whom "they killed", is not one who "killed"."""
        for form in () if word.isascii() else self._analyzer.parse(word):
            if "COMP" in form.tag:
                yield word
            elif "pssv" in form.tag or {"VERB", "plur", "tran"} in form.tag:
                yield form.normal_form + _DONE_TO
            else:
                if "PRTF" in form.tag and (noun := form.inflect({"masc", "sing", "nomn"})):
                    yield noun.word
                yield form.normal_form

    def _mended(self, word: str, guesses: list[str]) -> str | None:
        """Only a word that the dictionary lacks is taken for a slip, and only if one reading is nearest."""
        if known := next((key for key in guesses if key in self._known), None):
            return known
        for form in dict.fromkeys((word, *guesses[:2])):
            if near := nearest(form, self._spelt.keys()):
                # A letter left out is the commonest slip.
                meant = {self._spelt[other] for other in near if len(other) == max(map(len, near))}
                return meant.pop() if len(meant) == 1 else None
        return None
