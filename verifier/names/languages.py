"""What the resolver knows about a language in another script. Each has a file in `data/languages/`."""

import re
from functools import cache, cached_property
from importlib.resources import files
from typing import Literal

import regex
from pydantic import Field

from verifier.knowledge.files import data_file
from verifier.model import Frozen
from verifier.names.vocabulary import vocabulary
from verifier.text import fold

Script = Literal["latin", "cyrillic", "other"]
"""Foreign names are filed by script, so that a table pays only for the scripts in which it types."""

_CYRILLIC = regex.compile(r"\p{Cyrillic}")
_OTHER_SCRIPT = regex.compile(r"[\p{L}--\p{Latin}--\p{Lm}]", regex.V1)
_LATIN_WORD = regex.compile(r"\p{Latin}(?<![IVXivx])")
_TOKEN = regex.compile(r"[\w'’]+")
_STRESS = str.maketrans("", "", "\u0301\u0300")


class Keyboard(Frozen):
    keys: str
    shares: tuple[int, ...]
    telltale: str
    unheard_of: str


class Transcription(Frozen):
    silent: str
    silent_end: str
    letters: dict[str, str]


class Language(Frozen):
    """The fields are explained in `ru.toml`."""

    code: str
    script: Script
    alphabet: str
    has_dictionary: bool = False
    same_letters: dict[str, str] = Field(default_factory=dict)
    home: frozenset[str] = frozenset()
    conjunctions: str = ""
    groups: str = ""
    origin: str = ""
    prepositions: str = ""
    chatter: str = ""
    common_surnames: str = ""
    number_ending: str = ""
    counting: tuple[str, ...] = ()
    first_names: tuple[str, ...] = ()
    keyboard: Keyboard | None = None
    phrases: dict[str, str] = Field(default_factory=dict)
    titles: dict[str, str] = Field(default_factory=dict)
    generations: dict[str, str] = Field(default_factory=dict)
    meanings: dict[str, str] = Field(default_factory=dict)
    likely_spellings: dict[str, str] = Field(default_factory=dict)
    transcription: Transcription = Transcription(silent="", silent_end="", letters={})

    def plain(self, text: str) -> str:
        return text.lower().translate(self._same_letters)

    def tokens(self, text: str) -> list[str]:
        """The plain words of a name, still in their own script."""
        text = self.plain(text)
        for pattern, replacement in self._phrases:
            text = pattern.sub(replacement, text)
        return _TOKEN.findall(text)

    def with_english_titles(self, name: str) -> str:
        """Titles, numbers and generations become the English ones, and initials come first, each as one letter."""
        tokens = self.tokens(name)
        for _ in tokens:
            if self._is_initial(tokens[-1]):
                tokens.insert(0, tokens.pop())
        said = []
        for place, token in enumerate(tokens):
            is_last = place == len(tokens) - 1
            after_a_name = self._after_a_name.get(token) if place else None
            title = self.titles.get(token) if not (is_last and place) else None
            said.append(after_a_name or title or (fold(token)[:1] if self._is_initial(token) else token))
        return " ".join(said)

    def writes(self, name: str) -> bool:
        """Whether the name has no letter of a neighbour's alphabet."""
        return all(letter in self.alphabet or letter.isascii() or not letter.isalpha() for letter in name.lower())

    def other_forms(self, first_name: str) -> set[str]:
        """The folded full names of a short one, and the short forms of a full one."""
        return self._forms.get(first_name, set())

    @cached_property
    def surnames(self) -> frozenset[str]:
        """The commonest, folded."""
        return frozenset(fold(self.common_surnames).split())

    def _is_initial(self, token: str) -> bool:
        return len(token) == 1 and token in self.alphabet

    @cached_property
    def _same_letters(self) -> dict[int, str | int | None]:
        return {**_STRESS, **str.maketrans(self.same_letters)}

    @cached_property
    def _phrases(self) -> list[tuple[re.Pattern[str], str]]:
        return [(re.compile(pattern), said) for pattern, said in {self.number_ending: "", **self.phrases}.items()]

    @cached_property
    def _after_a_name(self) -> dict[str, str]:
        numbered = (zip(line.split(), vocabulary().numerals_in_order, strict=False) for line in self.counting)
        return {word: numeral for pairs in numbered for word, numeral in pairs} | self.generations

    @cached_property
    def _forms(self) -> dict[str, set[str]]:
        forms: dict[str, set[str]] = {}
        for full, *shorts in (fold(line).split() for line in self.first_names):
            forms.setdefault(full, set()).update(shorts)
            for short in shorts:
                forms.setdefault(short, set()).add(full)
        return forms


@cache
def languages() -> dict[str, Language]:
    """By code."""
    codes = sorted(file.name.removesuffix(".toml") for file in (files("verifier.names") / "data/languages").iterdir())
    return {code: Language(code=code, **data_file("verifier.names", f"languages/{code}")) for code in codes}


def is_latin(name: str) -> bool:
    return name.isascii() or _LATIN_WORD.search(name) is not None or _OTHER_SCRIPT.search(name) is None


def script_of(name: str) -> Script:
    return "latin" if is_latin(name) else "cyrillic" if _CYRILLIC.search(name) else "other"


def language_of(text: str) -> Language | None:
    """The language whose alphabet the text uses, unless that is Latin."""
    if (script := script_of(text)) == "latin":
        return None
    letters = set(text.lower())
    return next((each for each in languages().values() if each.script == script and letters & set(each.alphabet)), None)
