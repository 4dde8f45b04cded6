"""The typed text, and how much it says."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from verifier.names import word_forms
from verifier.names.entries import Entry
from verifier.names.languages import Language, language_of, script_of
from verifier.names.spelling import Spelling, core, spell
from verifier.names.transcription import latin_spellings, likely_spelling
from verifier.names.vocabulary import is_everyday, other_forms, vocabulary
from verifier.text import fold

_LISTED_PER_BEARER = 4
"""The long tail has about so many people for each one in the index."""


@dataclass(frozen=True)
class Typed:
    text: str
    words: Spelling
    latin: bool
    language: Language | None
    """The language of a text in another script, if it has a file."""
    bearers: Mapping[str, int] = field(default_factory=dict)
    """How many known people bear each word."""
    listed: Mapping[str, int] = field(default_factory=dict)
    """The same for the long tail."""

    @classmethod
    def of(cls, text: str) -> "Typed":
        return cls(text, spell(text), script_of(text) == "latin", language_of(text))

    @cached_property
    def core(self) -> Spelling:
        return core(self.words)

    @cached_property
    def joined(self) -> str:
        return "".join(self.words)

    @cached_property
    def written(self) -> dict[str, str]:
        """Each folded word as its language writes it."""
        tokens = self.language.tokens(self.text) if self.language else []
        return {fold(token): token for token in tokens if not token.isascii() and fold(token) in self.words}

    @cached_property
    def meanings(self) -> dict[str, list[str]]:
        """The English words for those that may be an epithet."""
        if not (language := self.language):
            return {}
        found = {
            word: [
                meaning
                for lemma in word_forms.lemmas(written, language.code)
                for meaning in language.meanings.get(lemma, "").split()
            ]
            for word, written in self.written.items()
        }
        return {word: meanings for word, meanings in found.items() if meanings}

    @cached_property
    def guises(self) -> list[Spelling]:
        """The words, and what they may be in an English name."""
        if not (language := self.language):
            return [self.words]
        spelt = {word: fold(likely_spelling(written, language.code)) for word, written in self.written.items()}
        translated = {word: meanings[0] for word, meanings in self.meanings.items()}
        guises = (tuple(changed.get(word) or word for word in self.words) for changed in ({}, spelt, translated))
        return list(dict.fromkeys(guises))

    @cached_property
    def everyday(self) -> bool:
        """It reads as plain words of its language."""
        if language := self.language:
            written = [self.written[word] for word in self.core if word in self.written]
            return self.is_chatter or all(word_forms.is_plain_word(word, language.code) for word in written)
        has_initials = any(len(word) == 1 and word not in "ai" for word in self.words)
        return self.latin and all(map(is_everyday, self.core)) and not has_initials

    @cached_property
    def has_a_title(self) -> bool:
        return not vocabulary().titles.isdisjoint(self.words)

    @cached_property
    def is_chatter(self) -> bool:
        if self.language:
            return set(self.language.chatter.split()).issuperset(self.language.tokens(self.text))
        return vocabulary().chatter.issuperset(self.words)

    @cached_property
    def is_known_in_part(self) -> bool:
        """It has a word or a name of some length in it, so it is no gibberish."""
        return any(len(word) > 3 and (self.meant_as_typed(word) or is_everyday(word)) for word in self.words)

    @cached_property
    def is_well_formed(self) -> bool:
        """Every word is a name that somebody really bears."""
        return len(self.core) > 1 and all(self.bearers.get(word) or self.listed.get(word) for word in self.core)

    @cached_property
    def is_commonplace(self) -> bool:
        """A common first name with a common surname."""
        is_plain = len(self.words) == 2 and vocabulary().minor.isdisjoint(self.words)
        return is_plain and min(map(self.borne_by, self.words)) >= 8

    @cached_property
    def is_plain_name(self) -> bool:
        """A usual first name, and a surname that is a name or a word in its own right."""
        if len(self.words) != 2 or self.core != self.words:
            return False
        first, last = self.words
        return self.bearers.get(first, 0) >= 5 and bool(self.meant_as_typed(last) or is_everyday(last))

    def rarity(self, word: str) -> float:
        """How unlikely it is that a stranger's name holds this word: long words that few people bear say most."""
        return max(1.0, min(1.5 + 0.5 * len(word), 6.0) - 0.45 * math.log1p(self.bearers.get(word, 0)))

    def meant_as_typed(self, word: str) -> float:
        """The odds against a typo when the word is a name in its own right."""
        count = self.borne_by(word)
        return 0.6 + 0.35 * math.log(max(count, 1)) if count else 0.0

    def other_forms(self, first_name: str) -> set[str]:
        return self.language.other_forms(first_name) if self.language else other_forms(first_name)

    def may_transcribe(self, word: str, english: str) -> bool:
        if not self.language or word not in self.written:
            return False
        return latin_spellings(self.written[word], self.language.code).fullmatch(english) is not None

    def knows_by_name(self, entry: Entry) -> bool:
        """The bearer has a name on record in the text's language."""
        return self.language is not None and self.language.code in entry.named_in.split()

    def borne_by(self, word: str) -> float:
        return max(self.bearers.get(word, 0), self.listed.get(word, 0) / _LISTED_PER_BEARER)
