"""The typed text, and how much it says."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from verifier.names.spelling import Spelling, core
from verifier.names.vocabulary import is_everyday, vocabulary


@dataclass(frozen=True)
class Typed:
    words: Spelling
    latin: bool
    bearers: Mapping[str, int] = field(default_factory=dict)
    """How many known people bear each word."""

    @cached_property
    def core(self) -> Spelling:
        return core(self.words)

    @cached_property
    def joined(self) -> str:
        return "".join(self.words)

    @cached_property
    def everyday(self) -> bool:
        """It reads as plain English."""
        has_initials = any(len(word) == 1 and word not in "ai" for word in self.words)
        return self.latin and all(map(is_everyday, self.core)) and not has_initials

    @cached_property
    def is_commonplace(self) -> bool:
        """A common first name with a common surname."""
        is_plain = len(self.words) == 2 and vocabulary().minor.isdisjoint(self.words)
        return is_plain and min(self.bearers.get(word, 0) for word in self.words) >= 8

    @cached_property
    def is_plain_name(self) -> bool:
        """A usual first name, and a surname that is a name or a word in its own right."""
        if len(self.words) != 2 or self.core != self.words:
            return False
        first, last = self.words
        return self.bearers.get(first, 0) >= 5 and (self.bearers.get(last, 0) > 0 or is_everyday(last))

    def rarity(self, word: str) -> float:
        """How unlikely it is that a stranger's name holds this word: long words that few people bear say most."""
        return max(1.0, min(1.5 + 0.5 * len(word), 6.0) - 0.45 * math.log1p(self.bearers.get(word, 0)))

    def meant_as_typed(self, word: str) -> float:
        """The odds against a typo when the word is a name in its own right."""
        count = self.bearers.get(word, 0)
        return 0.6 + 0.35 * math.log(count) if count else 0.0
