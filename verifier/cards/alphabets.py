"""Which language judges a letter, and how that language begins a name that is written in English."""

from functools import cache

from rapidfuzz import fuzz

from verifier.cards.name_parts import initial
from verifier.cards.rules.base import CardData
from verifier.knowledge.files import data_file
from verifier.text import fold

_ALIKE = 45


class Alphabet(CardData):
    letters: str
    starts: dict[str, str]
    """By the first letters of a word, the initials that transcriptions give it. The longest match decides."""
    names: dict[str, str]
    """The same for whole names that are often translated, or spelt against the rules."""
    epithets: dict[str, str]
    """The initials of the usual translations of a nickname's words."""

    def initials(self, word: str) -> str:
        """Every letter that a usual transcription may start with: all of them, for a word that we cannot place."""
        plain = fold(word).replace(" ", "")
        starts = (self.starts.get(plain[:length]) for length in range(4, 0, -1))
        return self.names.get(plain) or next(filter(None, starts), self.letters)

    def writes(self, english: str, word: str) -> bool:
        """Whether `word` is the English word in this alphabet."""
        if initial(word) not in self.initials(english):
            return False
        return fold(english) in self.names or fuzz.ratio(fold(english), fold(word)) >= _ALIKE


class _Alphabets(CardData):
    alphabets: dict[str, Alphabet]
    further_letters: dict[str, str]


@cache
def _data() -> _Alphabets:
    return _Alphabets.model_validate(data_file("verifier.cards", "alphabets"))


def alphabet_with(letter: str) -> tuple[str, Alphabet] | None:
    """The language whose names alone decide this letter."""
    return next((entry for entry in _data().alphabets.items() if letter in entry[1].letters), None)


def languages_with(letter: str) -> list[str]:
    """Those that have a letter which the main language of its script lacks. Empty for other scripts."""
    return [language for language, letters in _data().further_letters.items() if letter in letters]
